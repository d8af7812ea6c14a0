"""Short cuts for a canvas that has no graphics card, where SDL's renderer is slow or cannot smooth.

They draw on the window's own pixels, in pixels.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from weakref import WeakKeyDictionary

import pygame

from game.body.anatomy import Spot
from game.render.palette import Colour
from game.render.picture import Picture

Shape = tuple[int, int, bool]  # a width, a height, and whether it is flipped

_NEAR_ENOUGH = 200  # pixels of width for each by which a picture may be drawn too wide, to spare resizing it
_UNSEEN_TURN = 1.5  # degrees: the end of a limb is then under two pixels out
_UNSEEN_ZOOM = 2  # pixels by which something that is turned, and so abuts nothing, may be the wrong size
_STRIP = 15  # pixels: SDL fills a wider row past the cache, which at a ragged edge costs fifty times as much
_LAYOUT = pygame.Surface((1, 1), pygame.SRCALPHA)  # of a pixel's bytes, that pygame blends quickly


def fill(surface: pygame.Surface, bars: Iterable[tuple[Colour, int, int, int, int]]) -> None:
    across, paint = surface.width, surface.fill
    for colour, left, head, width, length in bars:
        top, height = (head, length) if head > 0 else (0, length + head)  # or pygame would move it down
        start, end = left if left > 0 else 0, left + width if left + width < across else across
        if _STRIP < end - start < across and end - start < _STRIP * height:
            for x in range(start, end, _STRIP):
                paint(colour, (x, top, _STRIP if end - x > _STRIP else end - x, height))
        elif end > start and height > 0:
            paint(colour, (start, top, end - start, height))


def lines(surface: pygame.Surface, colour: Colour, spots: Sequence[Spot], thick: int) -> None:
    for start, end in pairwise(spots):
        pygame.draw.aaline(surface, colour, start, end, thick)


def hairlines(surface: pygame.Surface, colour: Colour, ends: Sequence[Spot]) -> None:
    for start, end in zip(ends[::2], ends[1::2], strict=True):
        pygame.draw.line(surface, colour, start, end)


def _is_near(shape: Shape, kept: Shape | None) -> bool:
    if kept is None or shape[2] != kept[2]:
        return False
    return abs(shape[0] - kept[0]) <= _UNSEEN_ZOOM and abs(shape[1] - kept[1]) <= _UNSEEN_ZOOM


@dataclass(slots=True)
class _Sprite:
    painted: pygame.Surface
    resized: pygame.Surface = _LAYOUT
    turned: pygame.Surface = _LAYOUT
    shape: Shape | None = None
    degrees: float | None = None


class Sprites:
    """Each picture as it was last drawn, which is often how it is wanted next. Turning is not smoothed."""

    def __init__(self, scale: float) -> None:
        self._scale = scale
        self._sprites: WeakKeyDictionary[Picture, _Sprite] = WeakKeyDictionary()

    def kept(self, picture: Picture) -> _Sprite:
        sprite = self._sprites.get(picture)
        if sprite is None:
            sprite = self._sprites[picture] = _Sprite(picture.paint(self._scale).convert(_LAYOUT))
        return sprite

    def draw(
        self,
        surface: pygame.Surface,
        picture: Picture,
        x: float,
        y: float,
        shape: Shape,
        degrees: float,
        alpha: float,
    ) -> None:
        sprite, (width, height, flip) = self.kept(picture), shape
        shape = (width + -width % (1 + width // _NEAR_ENOUGH), height, flip)
        if shape != sprite.shape and not (degrees and _is_near(shape, sprite.shape)):
            resized = pygame.transform.smoothscale(sprite.painted, shape[:2])
            sprite.resized = pygame.transform.flip(resized, True, False) if flip else resized
            sprite.shape, sprite.degrees = shape, None
        if sprite.degrees is None or abs(degrees - sprite.degrees) > _UNSEEN_TURN:
            upright = abs(degrees) < _UNSEEN_TURN
            sprite.turned = sprite.resized if upright else pygame.transform.rotate(sprite.resized, degrees)
            sprite.degrees = 0.0 if upright else degrees
        turned = sprite.turned
        if alpha < 1:
            turned = turned.copy()
            turned.set_alpha(round(255 * alpha))
        surface.blit(turned, (x - (turned.width - 1) / 2, y - (turned.height - 1) / 2))
