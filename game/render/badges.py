"""A belt and a star as badges, and the parcel that a new marionette comes in."""

from functools import cache, partial
from itertools import product

from game.body.anatomy import Spot
from game.pet.look import Belt
from game.render.brush import Brush, brushwork, oval, rounded, slab, starred
from game.render.canvas import Canvas
from game.render.palette import BELT, GOLD, INK, LACQUER, MIST, PAPER, Colour, lit, mix
from game.render.picture import Picture
from game.render.shapes import polygon


def draw_belt(canvas: Canvas, centre: Spot, belt: Belt, width: int) -> None:
    canvas.place(belt_badge(belt, width), centre)


@cache
def belt_badge(belt: Belt, width: int) -> Picture:
    return brushwork((-1.05, -0.62), (1.05, 0.38), width / 2, 0.04, partial(_paint_belt, BELT[belt]))


def _paint_belt(colour: Colour, brush: Brush) -> None:
    band = [(-1, 0.2), (1, 0.2), (1, -0.12), (-1, -0.12)]
    brush.stroke([*band, band[0]], MIST, 0.14)  # or a black one would be lost on the night
    brush.solid(band, colour, 0.06)
    for way in (-1, 1):
        brush.solid([(0, 0.12), (0.62 * way, -0.3), (0.42 * way, -0.55), (-0.1 * way, -0.1)], colour, 0.05)
    brush.solid(oval(0, 0.04, 0.2, 0.23), lit(colour, 0.15), 0.05)


def draw_star(canvas: Canvas, centre: Spot, radius: int) -> None:
    """The mark of a signature move."""
    corners = tuple((x, -y) for x, y in starred(5, radius, 0.48 * radius))
    canvas.place(polygon(corners, GOLD, INK), centre)


@cache
def parcel(pulls: int) -> Picture:
    return brushwork((-190, -10), (190, 520), 1, 2.5, partial(_paint_parcel, pulls), oversize=2)


def _paint_parcel(pulls: int, brush: Brush) -> None:
    """It loses its bow, then its ribbon, and then its wrapping tears."""
    brush.solid(slab(-150, 0, 150, 420), LACQUER, 22)
    for x, y in product(range(-105, 106, 70), range(45, 400, 70)):
        brush.stroke(oval(x, y, 15)[4:28], mix(LACQUER, GOLD, 0.45), 3)
    if pulls < 2:
        brush.solid(slab(-24, 0, 24, 420), GOLD, 7)
        brush.solid(slab(-150, 200, 150, 246), GOLD, 7)
    else:
        brush.solid(
            [
                (-110, 300),
                (-60, 372),
                (-20, 340),
                (30, 390),
                (110, 320),
                (70, 280),
                (84, 232),
                (0, 256),
                (-70, 226),
            ],
            INK,
        )
        for x in (-26, 30):
            brush.flat(oval(x, 306, 17, 22), PAPER)
            brush.flat(oval(x + 4, 304, 9, 13), INK)
    for way in (-1, 1) if pulls == 0 else ():
        brush.solid(rounded([(0, 420), (60 * way, 520), (160 * way, 500), (130 * way, 420)]), GOLD, 9)
    if pulls == 0:
        brush.solid(oval(0, 432, 26), GOLD, 7)
