"""A picture knows its size and how to paint itself at any scale, so it is sharp in a window of any size.

Sizes and places are in units. A unit is a pixel of a 1280x720 window, and a scale is pixels to a unit.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, get_args

import pygame

from game.body.anatomy import Spot
from game.render.palette import INK

Anchor = Literal[
    "topleft", "midtop", "topright", "midleft", "center", "midright", "bottomleft", "midbottom", "bottomright"
]

# Each anchor's share of the way across a picture, and down it.
ANCHORS: dict[Anchor, Spot] = {
    anchor: (number % 3 / 2, number // 3 / 2) for number, anchor in enumerate(get_args(Anchor))
}


@dataclass(frozen=True, eq=False)
class Picture:
    """A canvas paints it when it is first drawn, and keeps the pixels for as long as the picture lives.

    So make each picture once, or in a cached function, and not afresh for every frame.
    """

    width: float
    height: float
    paint: Callable[[float], pygame.Surface]  # given the scale. Without an alpha channel it draws faster

    @property
    def size(self) -> Spot:
        return self.width, self.height


Piece = tuple[Picture, Spot, Anchor]


def pixels(size: Spot, scale: float) -> tuple[int, int]:
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def blank(size: tuple[int, int]) -> pygame.Surface:
    """Clear ink and not clear black, since smoothing blends an edge with the clear pixels beside it."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill((*INK, 0))
    return surface


def resampled(size: Spot, source: Callable[[], pygame.Surface]) -> Picture:
    """A picture of something that comes in one resolution only, such as a file."""
    return Picture(*size, lambda scale: pygame.transform.smoothscale(source(), pixels(size, scale)))


def collage(size: Spot, *pieces: Piece) -> Picture:
    """Several pictures as one, the first at the back."""

    def paint(scale: float) -> pygame.Surface:
        surface = blank(pixels(size, scale))
        for picture, (x, y), anchor in pieces:
            piece, (across, down) = picture.paint(scale), ANCHORS[anchor]
            surface.blit(
                piece, (round(x * scale - across * piece.width), round(y * scale - down * piece.height))
            )
        return surface

    return Picture(*size, paint)
