"""Discs, boxes and polygons with smooth edges."""

from collections.abc import Callable
from functools import lru_cache

import pygame

from game.body.anatomy import Spot
from game.render.canvas import Canvas
from game.render.palette import INK, Colour, mix
from game.render.picture import Picture, pixels

_OVERSIZE = 3  # times as large as it is wanted, and then shrunk
_MOST_OVERSIZED = 150_000  # pixels: a larger shape would take too long, and is mostly straight edges


def smoothed(size: Spot, rim: Colour, draw: Callable[[pygame.Surface, float], object]) -> Picture:
    """`draw` is given a surface and its scale. The edges fade to `rim`, which should be their own colour."""

    def paint(scale: float) -> pygame.Surface:
        width, height = pixels(size, scale)
        oversize = _OVERSIZE if width * height < _MOST_OVERSIZED else 1
        surface = pygame.Surface((width * oversize, height * oversize), pygame.SRCALPHA)
        surface.fill((*rim, 0))
        draw(surface, scale * oversize)
        return pygame.transform.smoothscale(surface, (width, height))

    return Picture(*size, paint)


@lru_cache(maxsize=128)
def box(
    size: Spot, fill: Colour | None, radius: float = 0, edge: Colour | None = None, thick: float = 2
) -> Picture:
    """With rounded corners. It may have a fill, an edge or both."""

    def draw(surface: pygame.Surface, scale: float) -> None:
        for colour, width in ((fill, 0), (edge, max(1, round(thick * scale)))):
            if colour:
                pygame.draw.rect(surface, colour, surface.get_rect(), width, round(radius * scale))

    return smoothed(size, edge or fill or INK, draw)


def disc(radius: float, fill: Colour | None, edge: Colour | None = None, thick: float = 2) -> Picture:
    return box((2 * radius, 2 * radius), fill, radius, edge, thick)


@lru_cache(maxsize=128)
def polygon(corners: tuple[Spot, ...], fill: Colour, edge: Colour | None = None, thick: float = 1) -> Picture:
    """The corners are measured from the middle of the picture."""
    width, height = (2 * (max(abs(corner[axis]) for corner in corners) + thick) for axis in (0, 1))

    def draw(surface: pygame.Surface, scale: float) -> None:
        spots = [(surface.width / 2 + x * scale, surface.height / 2 + y * scale) for x, y in corners]
        pygame.draw.polygon(surface, fill, spots)
        if edge:
            pygame.draw.lines(surface, edge, True, spots, max(1, round(thick * scale)))

    return smoothed((width, height), edge or fill, draw)


@lru_cache(maxsize=8)
def _light(colour: Colour) -> Picture:
    small = pygame.Surface((48, 48))
    for ring in range(23, 0, -1):
        pygame.draw.circle(small, mix((0, 0, 0), colour, (1 - ring / 23) ** 2), (24, 24), ring)
    return Picture(2, 2, lambda _: small)


def glow(canvas: Canvas, centre: Spot, radius: int, colour: Colour) -> None:
    canvas.draw(_light(colour), centre, radius, glowing=True)
