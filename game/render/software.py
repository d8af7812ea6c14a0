"""Short cuts for a canvas that has no graphics card, where SDL's renderer is slow or cannot smooth.

They draw on the window's own pixels, in pixels.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, floor, inf
from weakref import WeakKeyDictionary

import numpy as np
import pygame

from game.body.anatomy import Spot
from game.render.palette import Colour
from game.render.picture import Picture

Bar = tuple[Colour, float, float, float, float]  # with its left, top, width and height

# SDL fills a wide row past the cache, which takes a third of a microsecond. numpy takes longer to begin.
_NARROW, _FEW_ROWS = 15, 3  # pixels
_UNSEEN_TURN = 1.5  # degrees: the end of a limb is then under two pixels out
_UNSEEN_ZOOM = 2  # pixels by which a picture may be too large, to spare resizing it
_PIXELS_PER_UNSEEN = (300, 130)  # of its width and height, for each further pixel
_SCENERY = 12_000  # square units, from which smoothing a picture takes a good part of a frame
_UNSEEN_STRETCH = 0.04  # of its size, by which smoothed scenery may be stretched without smoothing it again
_LAYOUT = pygame.Surface((1, 1), pygame.SRCALPHA)  # of a pixel's bytes, that pygame blends quickly


def fill(surface: pygame.Surface, bars: Iterable[Bar], x: float, y: float, scale: float) -> None:
    """Bars in units, from an origin in pixels."""
    rows = None
    for colour, across, down, width, height in bars:
        left, top = floor(x + across * scale), floor(y + down * scale)
        right, bottom = left + ceil(width * scale), top + ceil(height * scale)
        if right > 0 and bottom > 0:
            left, top = left if left > 0 else 0, top if top > 0 else 0
            if right - left <= _NARROW or bottom - top <= _FEW_ROWS:
                surface.fill(colour, (left, top, right - left, bottom - top))
            else:
                if rows is None:
                    rows = np.asarray(surface.get_view("2")).T
                rows[top:bottom, left:right] = surface.map_rgb(colour)


def lines(surface: pygame.Surface, colour: Colour, spots: Sequence[Spot], thick: int) -> None:
    for start, end in pairwise(spots):
        pygame.draw.aaline(surface, colour, start, end, thick)


def hairline(surface: pygame.Surface, colour: Colour, spots: Sequence[Spot]) -> None:
    pygame.draw.lines(surface, colour, False, spots)


def blit(surface: pygame.Surface, sprite: pygame.Surface, corner: Spot, alpha: float) -> None:
    if alpha < 1:
        sprite.set_alpha(max(0, round(255 * alpha)))
        surface.blit(sprite, corner)
        sprite.set_alpha(255)
    else:
        surface.blit(sprite, corner)


@dataclass(slots=True)
class _Sprite:
    """Each surface is made from the one before it."""

    painted: pygame.Surface
    smoothed: pygame.Surface
    resized: pygame.Surface
    turned: pygame.Surface = _LAYOUT
    flip: bool = False
    degrees: float = inf
    coarse: bool = False  # whether it has been stretched so far that it shows


class Sprites:
    """Each picture as it was last drawn, which is often how it is wanted next. Turning is not smoothed."""

    def __init__(self, scale: float) -> None:
        self._scale = scale
        self._sprites: WeakKeyDictionary[Picture, _Sprite] = WeakKeyDictionary()
        self.busy = False  # whether this frame has smoothed scenery, so that more may be waiting

    def begin(self) -> None:
        self.busy = False

    def kept(self, picture: Picture) -> _Sprite:
        sprite = self._sprites.get(picture)
        if sprite is None:
            painted = picture.paint(self._scale).convert(_LAYOUT)
            sprite = self._sprites[picture] = _Sprite(painted, painted, painted)
        return sprite

    def pixels_of(self, picture: Picture) -> pygame.Surface:
        """For one who keeps them in another form."""
        sprite = self._sprites.get(picture)
        return sprite.painted if sprite else picture.paint(self._scale)

    def shaped(
        self, picture: Picture, width: int, height: int, flip: bool, degrees: float, hurried: bool
    ) -> pygame.Surface:
        """It is never too narrow, or tiles would part."""
        sprite = self.kept(picture)
        slack = _UNSEEN_ZOOM + width // _PIXELS_PER_UNSEEN[0] + height // _PIXELS_PER_UNSEEN[1]
        across, down = sprite.resized.size
        if degrees:  # so it abuts nothing
            fits = -slack <= across - width <= slack and -slack <= down - height <= slack
        else:
            fits = 0 <= across - width <= slack and -slack <= 2 * (down - height) <= slack
        if not fits or flip != sprite.flip or (sprite.coarse and not (hurried and self.busy)):
            self._resize(sprite, (width if degrees else width + slack // 2, height), flip, hurried)
        if abs(degrees - sprite.degrees) > _UNSEEN_TURN:
            upright = abs(degrees) < _UNSEEN_TURN
            sprite.turned = sprite.resized if upright else pygame.transform.rotate(sprite.resized, degrees)
            sprite.degrees = 0.0 if upright else degrees
        return sprite.turned

    def _resize(self, sprite: _Sprite, size: tuple[int, int], flip: bool, hurried: bool) -> None:
        """A hurried frame smooths one piece of scenery. The others are stretched until their turn comes."""
        sprite.degrees = inf
        if hurried and flip == sprite.flip and size[0] * size[1] > _SCENERY * self._scale**2:
            stretch = max(abs(now / was - 1) for now, was in zip(size, sprite.smoothed.size, strict=True))
            sprite.coarse = stretch > _UNSEEN_STRETCH
            if self.busy or not sprite.coarse:
                sprite.resized = pygame.transform.scale(sprite.smoothed, size)
                return
            self.busy = True
        smoothed = pygame.transform.smoothscale(sprite.painted, size)
        sprite.smoothed = sprite.resized = pygame.transform.flip(smoothed, True, False) if flip else smoothed
        sprite.flip, sprite.coarse = flip, False


class Background:
    """A copy of what is behind everything else. It is taken only once that has been seen to stay still."""

    def __init__(self, sprites: Sprites) -> None:
        self._sprites = sprites
        self._key: object = None
        self._copy = _LAYOUT
        self._copied = False

    def draw(self, pixels: Callable[[], pygame.Surface], key: object, draw: Callable[[], None]) -> None:
        if key == self._key and self._copied:
            pixels().blit(self._copy)
            return
        draw()
        self._key, self._copied = key, key == self._key and not self._sprites.busy
        if self._copied and self._copy.size == pixels().size:
            self._copy.blit(pixels())  # fresh memory would take ten times as long
        elif self._copied:
            self._copy = pixels().copy()
