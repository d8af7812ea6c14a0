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

_UNSEEN_TURN = 1.5  # degrees: the end of a limb is then under two pixels out
_UNSEEN_ZOOM = 2  # pixels by which a picture may be too large, to spare resizing it
_PIXELS_PER_UNSEEN = (300, 130)  # of its width and height, for each further pixel
_LAYOUT = pygame.Surface((1, 1), pygame.SRCALPHA)  # of a pixel's bytes, that pygame blends quickly


def fill(surface: pygame.Surface, bars: Iterable[tuple[Colour, int, int, int, int]]) -> None:
    """By numpy, since SDL writes past the cache, which costs a third of a microsecond for each ragged row."""
    rows, packed = pygame.surfarray.pixels2d(surface).T, surface.map_rgb
    for colour, left, top, width, height in bars:
        right, bottom = left + width, top + height
        if right > 0 and bottom > 0:
            rows[top if top > 0 else 0 : bottom, left if left > 0 else 0 : right] = packed(colour)


def lines(surface: pygame.Surface, colour: Colour, spots: Sequence[Spot], thick: int) -> None:
    for start, end in pairwise(spots):
        pygame.draw.aaline(surface, colour, start, end, thick)


def hairlines(surface: pygame.Surface, colour: Colour, ends: Sequence[Spot]) -> None:
    for start, end in zip(ends[::2], ends[1::2], strict=True):
        pygame.draw.line(surface, colour, start, end)


@dataclass(slots=True)
class _Sprite:
    painted: pygame.Surface
    resized: pygame.Surface = _LAYOUT
    turned: pygame.Surface = _LAYOUT
    flip: bool | None = None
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
        slack = _UNSEEN_ZOOM + width // _PIXELS_PER_UNSEEN[0] + height // _PIXELS_PER_UNSEEN[1]
        across, down = sprite.resized.size
        # Never too small, or tiles would part.
        if flip != sprite.flip or not (0 <= across - width <= slack and 2 * abs(down - height) <= slack):
            resized = pygame.transform.smoothscale(sprite.painted, (width + slack // 2, height))
            sprite.resized = pygame.transform.flip(resized, True, False) if flip else resized
            sprite.flip, sprite.degrees = flip, None
        if sprite.degrees is None or abs(degrees - sprite.degrees) > _UNSEEN_TURN:
            upright = abs(degrees) < _UNSEEN_TURN
            sprite.turned = sprite.resized if upright else pygame.transform.rotate(sprite.resized, degrees)
            sprite.degrees = 0.0 if upright else degrees
        turned = sprite.turned
        if alpha < 1:
            turned = turned.copy()
            turned.set_alpha(round(255 * alpha))
        surface.blit(turned, (x - (turned.width - 1) / 2, y - (turned.height - 1) / 2))
