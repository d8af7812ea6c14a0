"""Paints toon shapes, oversized so that they come out with smooth edges."""

from cmath import rect
from collections.abc import Callable, Sequence
from itertools import pairwise
from math import cos, sin, tau

import pygame

from game.body.anatomy import Spot
from game.render.palette import INK, Colour, lit, shaded
from game.render.picture import Picture


def oval(x: float, y: float, across: float, up: float | None = None) -> list[Spot]:
    up = across if up is None else up
    return [(x + across * cos(tau * n / 32), y + up * sin(tau * n / 32)) for n in range(32)]


def slab(left: float, low: float, right: float, high: float) -> list[Spot]:
    return [(left, low), (right, low), (right, high), (left, high)]


def starred(tips: int, long: float, short: float, x: float = 0.0, y: float = 0.0) -> list[Spot]:
    corners = (rect(short if tip % 2 else long, tau * (tip / tips / 2 + 0.25)) for tip in range(2 * tips))
    return [(x + each.real, y + each.imag) for each in corners]


def rounded(corners: Sequence[Spot], closed: bool = True) -> list[Spot]:
    """A smooth curve inside some corners, made by cutting them off three times."""
    spots = list(corners)
    for _ in range(3):
        pairs = zip(spots, spots[1:] + spots[:1] if closed else spots[1:], strict=False)
        cuts = [
            (a + (c - a) * share, b + (d - b) * share) for (a, b), (c, d) in pairs for share in (0.25, 0.75)
        ]
        spots = cuts if closed else [spots[0], *cuts, spots[-1]]
    return spots


class Brush:
    """Paints a surface that is measured in the painter's own units, with y up."""

    def __init__(
        self, low: Spot, high: Spot, pixels_per_unit: float, outline: float, oversize: int = 3
    ) -> None:
        self._left, self._top = low[0], high[1]
        self._scale = pixels_per_unit * oversize
        self._outline = outline
        self._size = (
            round((high[0] - low[0]) * pixels_per_unit),
            round((high[1] - low[1]) * pixels_per_unit),
        )
        self._surface = pygame.Surface((self._size[0] * oversize, self._size[1] * oversize), pygame.SRCALPHA)
        self._surface.fill((*INK, 0))  # so that smoothed edges fade to ink and not to black

    def _pixels(self, spots: Sequence[Spot]) -> list[Spot]:
        return [((x - self._left) * self._scale, (self._top - y) * self._scale) for x, y in spots]

    def flat(self, spots: Sequence[Spot], colour: Colour) -> None:
        pygame.draw.polygon(self._surface, colour, self._pixels(spots))

    def stroke(self, spots: Sequence[Spot], colour: Colour, width: float) -> None:
        pixels, radius = self._pixels(spots), width * self._scale / 2
        for start, end in pairwise(pixels):
            side = pygame.Vector2(end) - start
            if side:
                side = side.normalize().rotate(90) * radius
                pygame.draw.polygon(
                    self._surface, colour, [start + side, end + side, end - side, start - side]
                )
        for pixel in pixels:
            pygame.draw.circle(self._surface, colour, pixel, radius)

    def solid(self, spots: Sequence[Spot], colour: Colour, depth: float = 0.0, inked: bool = True) -> None:
        """An outlined shape. With a depth it gets three tones, lit from in front and above."""
        if inked:
            self.stroke([*spots, spots[0]], INK, 2 * self._outline)
        if not depth:
            self.flat(spots, colour)
            return
        pixels = self._pixels(spots)
        xs, ys = zip(*pixels, strict=True)
        corner = pygame.Vector2(int(min(xs)), int(min(ys)))
        layer = pygame.Surface((max(xs) - corner.x + 2, max(ys) - corner.y + 2), pygame.SRCALPHA)
        toward_light = pygame.Vector2(1, -0.6) * depth * self._scale

        def silhouette(tone: Colour, shift: float) -> pygame.Surface:
            sheet = pygame.Surface(layer.get_size(), pygame.SRCALPHA)
            pygame.draw.polygon(sheet, tone, [pixel - corner + toward_light * shift for pixel in pixels])
            return sheet

        def within(sheet: pygame.Surface, shift: float) -> pygame.Surface:
            sheet.blit(silhouette((255, 255, 255), shift), (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
            return sheet

        layer.fill(shaded(colour))
        layer.blit(silhouette(lit(colour), 1))
        layer.blit(within(silhouette(colour, 1), -0.35))
        self._surface.blit(within(layer, 0), corner)

    def finish(self) -> pygame.Surface:
        return pygame.transform.smoothscale(self._surface, self._size)


def brushwork(
    low: Spot, high: Spot, zoom: float, outline: float, paint: Callable[[Brush], object], oversize: int = 3
) -> Picture:
    """What a brush paints between two corners, with `zoom` of the canvas's units to each of the brush's."""

    def painted(scale: float) -> pygame.Surface:
        brush = Brush(low, high, zoom * scale, outline, oversize)
        paint(brush)
        return brush.finish()

    return Picture((high[0] - low[0]) * zoom, (high[1] - low[1]) * zoom, painted)
