"""Lettering. Whatever a player types is drawn as plain text, in fonts that have its letters."""

from bisect import bisect_right
from math import ceil
from typing import Any

import pygame

from game.base.caches import cached
from game.body.anatomy import Spot
from game.render.canvas import Canvas
from game.render.fonts import Style, height_of, paint_line, width_of
from game.render.palette import INK, PAPER, Colour
from game.render.picture import Anchor, Picture, blank


@cached(256)
def lettering(
    text: str,
    size: int,
    colour: Colour = PAPER,
    style: Style = "body",
    *,
    outline: int = 0,
    fit: float = 0,
    wrap: float = 0,
    centred: bool = False,
) -> Picture:
    """`fit` shrinks and then shortens a line to a width; `wrap` breaks it at one."""
    if fit and (natural := width_of(text, size, style)) > fit:
        size = max(size * 3 // 4, int(size * fit / natural))
        if width_of(text, size, style) > fit:
            text = text[: _letters_within(fit - width_of("...", size, style), text, size, style)] + "..."
    lines = [
        line for part in text.split("\n") for line in (_broken(part, wrap, size, style) if wrap else [part])
    ]
    width, pitch = ceil(max(width_of(line, size, style) for line in lines)), height_of(size, style)

    def paint(scale: float) -> pygame.Surface:
        painted = [paint_line(line, size * scale, colour, style) for line in lines]
        face = _stacked(painted, pitch * scale, centred, colour)
        return _outlined(face, max(1, round(outline * scale))) if outline else face

    return Picture(width + 2 * outline, pitch * len(lines) + 3 * outline, paint)


def write(
    canvas: Canvas,
    at: Spot,
    text: str,
    size: int,
    colour: Colour = PAPER,
    style: Style = "body",
    anchor: Anchor = "center",
    **layout: Any,
) -> pygame.FRect:
    """`layout` is as for `lettering`."""
    return canvas.place(lettering(text, size, colour, style, **layout), at, anchor)


def _letters_within(width: float, text: str, size: int, style: Style) -> int:
    """At least one."""
    counts = range(1, len(text) + 1)
    return max(1, bisect_right(counts, width, key=lambda count: width_of(text[:count], size, style)))


def _broken(text: str, width: float, size: int, style: Style) -> list[str]:
    """At spaces, or anywhere in a word that is too long for a line, such as a path."""
    lines: list[str] = []
    room, space = 0.0, width_of(" ", size, style)
    for word in text.split(" "):
        if lines and space + (needed := width_of(word, size, style)) <= room:
            lines[-1] += f" {word}"
            room -= space + needed
            continue
        rest = word
        while len(rest) > 1 and width_of(rest, size, style) > width:
            count = _letters_within(width, rest, size, style)
            lines.append(rest[:count])
            rest = rest[count:]
        lines.append(rest)
        room = width - width_of(rest, size, style)
    return lines


def _stacked(lines: list[pygame.Surface], pitch: float, centred: bool, colour: Colour) -> pygame.Surface:
    if len(lines) == 1:
        return lines[0]
    surface = pygame.Surface((max(line.width for line in lines), ceil(pitch * len(lines))), pygame.SRCALPHA)
    surface.fill((*colour, 0))
    for number, line in enumerate(lines):
        left = (surface.width - line.width) // 2 if centred else 0
        surface.blit(line, (left, round((number + 0.5) * pitch - line.height / 2)))
    return surface


def _outlined(face: pygame.Surface, thick: int) -> pygame.Surface:
    """In ink, with a shadow below."""
    ink = blank(face.size)
    ink.blit(face, special_flags=pygame.BLEND_RGBA_MAX)
    ink.fill((*INK, 255), special_flags=pygame.BLEND_RGBA_MIN)
    inked = blank((face.width + 2 * thick, face.height + 3 * thick))
    centre = pygame.Vector2(thick, thick)
    for degrees in range(0, 360, 45 if thick < 3 else 30 if thick < 7 else 15):
        inked.blit(ink, round(centre + pygame.Vector2(thick, 0).rotate(degrees)))
    inked.blit(ink, (thick, 3 * thick))
    inked.blit(face, centre)
    return inked
