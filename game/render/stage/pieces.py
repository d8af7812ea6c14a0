"""What a stage is built of: painted flats and plain boards, as in a puppet theatre.

Both are measured in stage pixels, with y up. A board costs a twentieth as much to draw as a flat of its
size, and is sharp at any zoom, so whatever is straight and plain is a board.
"""

from collections.abc import Iterable
from functools import partial
from math import ceil
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect

from game.base.caches import cached
from game.base.paths import ASSETS
from game.body.anatomy import Spot
from game.render.canvas import Bar, Canvas
from game.render.palette import INK, Colour, lit, shaded
from game.render.picture import Picture, pixels
from game.render.sizes import size_for

PIXELS_PER_METRE = 232.0  # stage pixels
FINENESS = 2  # pixels of a flat's file to each stage pixel
ENDLESS = 2e4  # a width or a height that no window sees the end of


class Flat(NamedTuple):
    name: str  # of its file, which scripts/stages paints
    x: float = 0.0  # of its middle
    y: float = 0.0  # of its foot
    every: float = 0.0  # it is repeated at this spacing, either way
    drift: float = 0.0  # a second


class Board(NamedTuple):
    colour: Colour
    x: float
    y: float
    width: float
    height: float
    every: float = 0.0


Piece = Flat | Board


def rail(colour: Colour, y: float, height: float) -> tuple[Board, ...]:
    """A beam right across the stage, inked, and lit from above."""
    return (
        Board(INK, 0, y - 1.5, ENDLESS, height + 3),
        Board(colour, 0, y, ENDLESS, height),
        Board(lit(colour, 0.18), 0, y + height * 0.7, ENDLESS, height * 0.3),
    )


def post(
    colour: Colour, x: float, y: float, width: float, height: float, every: float = 0.0
) -> tuple[Board, ...]:
    """An upright, inked, with a side in shadow."""
    return (
        Board(INK, x, y - 1.5, width + 3, height + 3, every),
        Board(shaded(colour), x, y, width, height, every),
        Board(colour, x - width * 0.14, y, width * 0.72, height, every),
    )


def flat_file(name: str) -> Path:
    return ASSETS / "stages" / f"{name.replace(' ', '_')}.png"


@cached(32)
def _painting(name: str) -> pygame.Surface:
    return pygame.image.load(flat_file(name))


def _resized(name: str, size: Spot, scale: float) -> pygame.Surface:
    painting = _painting(name)
    wanted = pixels(size, scale)
    return painting if wanted[0] >= painting.width else pygame.transform.smoothscale(painting, wanted)


@cached(128)
def flat_picture(name: str, share: float) -> Picture:
    width, height = (side * share / FINENESS for side in _painting(name).size)
    return Picture(width, height, partial(_resized, name, (width, height)))


def draw_pieces(
    canvas: Canvas,
    pieces: Iterable[Piece],
    origin: Spot,
    zoom: float,
    view: FRect,
    clock: float = 0.0,
    way: int = 1,
) -> None:
    """Those that are in view. A `way` of -1 puts each on the other side of the origin."""
    (middle, ground), share = origin, size_for(zoom)
    first, top, last, bottom = view.left, view.top, view.right, view.bottom
    bars: list[Bar] = []
    for piece in pieces:
        if isinstance(piece, Board):
            colour, x, y, width, height, every = piece
            picture, width, height = None, width * zoom, height * zoom
        else:
            name, x, y, every, drift = piece
            picture, x = flat_picture(name, share), x + drift * clock
            width, height = picture.width * zoom / share, picture.height * zoom / share
        head, left = ground - y * zoom - height, middle + way * x * zoom - width / 2
        if head > bottom or head + height < top:
            continue
        step = every * zoom or ENDLESS * ENDLESS
        left += step * ceil((first - width - left) / step)
        lefts = []
        while left < last:
            lefts.append(left)
            left += step
        if picture is None:
            bars += [(colour, left, head, width, height) for left in lefts]
        elif lefts:
            if bars:  # which are behind it
                canvas.fill_all(bars)
                bars = []
            canvas.draw_row(picture, lefts, head, zoom / share)
    if bars:
        canvas.fill_all(bars)
