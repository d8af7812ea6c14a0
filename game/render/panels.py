"""Lacquered plates and key caps: what the fight's readouts and every menu are made of."""

import pygame

from game.base.caches import cached
from game.body.anatomy import Spot
from game.render.canvas import Canvas
from game.render.palette import GOLD, INK, LACQUER, MIST, NIGHT, PAPER, Colour, mix
from game.render.picture import Picture, Piece, blank, collage, pixels
from game.render.shapes import box, polygon
from game.render.text import lettering

WITH = " + "  # between keys that are held together, where others side by side are a choice
_ARROWS = {"Right": 0, "Down": 90, "Left": 180, "Up": 270}  # degrees clockwise
_ARROW = ((-9, -3), (0, -3), (0, -8.5), (9.5, 0), (0, 8.5), (0, 3), (-9, 3))  # on a cap 36 high
_VEIL: Colour = (8, 4, 26)


@cached(96)
def plate(size: Spot, fill: Colour = NIGHT, edge: Colour = GOLD, cut: float = 12) -> Picture:
    """A plate with its corners cut off, an ink outline and a fine bright edge."""

    def paint(scale: float) -> pygame.Surface:
        surface = blank(pixels(size, scale))
        width, height = surface.size
        line = max(1, round(2 * scale))

        def shape(inset: int) -> list[tuple[int, int]]:
            left, top, right, bottom = inset, inset, width - 1 - inset, height - 1 - inset
            nick = max(1, round(cut * scale - 0.6 * inset))
            return [
                (left + nick, top), (right - nick, top), (right, top + nick), (right, bottom - nick),
                (right - nick, bottom), (left + nick, bottom), (left, bottom - nick), (left, top + nick),
            ]  # fmt: skip

        for inset, colour in ((0, INK), (line, edge), (2 * line, fill)):
            pygame.draw.polygon(surface, colour, shape(inset))
        surface.set_clip((0, height - round(min(12 * scale, height / 4)), width, height))
        pygame.draw.polygon(surface, mix(fill, INK, 0.3), shape(2 * line))
        return surface

    return Picture(*size, paint)


@cached(128)
def key_cap(label: str, height: int = 24) -> Picture:
    if label in _ARROWS:
        corners = (pygame.Vector2(corner).rotate(_ARROWS[label]) * height / 36 for corner in _ARROW)
        face = polygon(tuple((x, y) for x, y in corners), INK)
        width: float = height
    else:
        face = lettering(label, height * 6 // 10, INK, "display")
        width = max(height, face.width + 12)
    return collage(
        (width, height),
        (box((width, height), MIST, 5), (0, 0), "topleft"),
        (box((width, height - 3), PAPER, 5), (0, 0), "topleft"),
        (face, (width / 2, height / 2 - 1.5), "center"),
    )


@cached(128)
def hint(
    keys: tuple[str, ...], words: str, size: int = 16, colour: Colour = PAPER, fit: float = 0
) -> Picture:
    """Some key caps, and what they do."""
    pieces: list[Piece] = []
    x, y = 0.0, size / 2 + 5
    for key in keys:
        cap = lettering("+", size, colour, "bold") if key == WITH else key_cap(key, size + 7)
        pieces.append((cap, (x, y), "midleft"))
        x += cap.width + 3
    label = lettering(words, size, colour, "bold", fit=fit - x - 4 if fit else 0)
    return collage((x + label.width + 7, 2 * y), *pieces, (label, (x + 4, y), "midleft"))


@cached(32)
def bubble(words: str, colour: Colour) -> Picture:
    face = lettering(words, 20, INK, "bold", wrap=340, centred=True)
    width, height = face.width + 30, round(face.height) + 12
    return collage(
        (width, height + 12),
        (polygon(((-11, -8), (11, -8), (0, 7)), INK), (width / 2, height + 4), "center"),
        (plate((width, height), colour, PAPER, cut=9), (0, 0), "topleft"),
        (polygon(((-7, -5), (7, -5), (0, 4)), PAPER), (width / 2, height + 2), "center"),
        (face, (width / 2, height / 2 - 2), "center"),
    )


@cached(16)
def order_tag(words: str) -> Picture:
    """A paper slip with a red seal, which is how an order looks wherever it is obeyed."""
    face = lettering(words, 16, INK, "bold", fit=280)
    width = face.width + 44
    return collage(
        (width, 30),
        (box((width, 30), GOLD, 4, INK), (0, 0), "topleft"),
        (box((16, 16), LACQUER, 3), (16, 15), "center"),
        (face, (31, 14), "midleft"),
    )


def veil(canvas: Canvas, brightness: int = 110) -> None:
    """Darken what is there, so that something can be read over it."""
    canvas.fill(_VEIL, alpha=1 - brightness / 255)
