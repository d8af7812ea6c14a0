"""Hats and hair, painted in metres about the centre of the head, facing right."""

from game.pet.look import Headgear
from game.render.brush import Brush, oval, rounded
from game.render.fighter.carving import Dyes
from game.render.palette import DARK_WOOD, DUSK, GOLD, INK, LACQUER, LEAF, MIST, NEON, NIGHT, PAPER, PINK, lit

_STRAW, _STEEL = (226, 186, 104), (132, 146, 178)


def paint_behind(brush: Brush, dyes: Dyes, headgear: Headgear) -> None:
    if headgear == "topknot":
        brush.solid(oval(-0.045, 0.215, 0.058, 0.055), dyes.hair, 0.018)
        brush.stroke([(-0.14, 0.19), (0.05, 0.255)], GOLD, 0.013)
    elif headgear == "buns":
        for x in (-0.11, 0.075):
            brush.solid(oval(x, 0.175, 0.062), PAPER, 0.02)
    elif headgear == "plume":
        brush.solid(
            rounded([(0.03, 0.12), (0.04, 0.31), (-0.12, 0.33), (-0.27, 0.2), (-0.1, 0.23), (-0.05, 0.12)]),
            dyes.silk,
            0.025,
        )
    elif headgear == "cat ears":
        for x in (-0.085, 0.085):
            brush.solid(
                rounded([(x - 0.075, 0.1), (x + 0.075, 0.1), (x * 1.3, 0.3), (x * 1.3, 0.3)]),
                dyes.silk,
                0.014,
            )
            brush.flat([(x - 0.025, 0.16), (x + 0.03, 0.16), (x * 1.25, 0.25)], PINK)


def paint_on_top(brush: Brush, dyes: Dyes, headgear: Headgear) -> None:
    if headgear == "straw hat":
        brush.solid([(-0.25, 0.075), (-0.01, 0.245), (0.25, 0.11), (0.0, 0.085)], _STRAW, 0.022)
        for x in (-0.12, 0.0, 0.12):
            brush.stroke([(-0.01, 0.235), (x, 0.095)], DARK_WOOD, 0.005)
        brush.solid(oval(-0.01, 0.245, 0.016), dyes.silk)
    elif headgear == "horns":
        for x, way in ((-0.06, -1), (0.07, 1)):
            horn = [
                (x - 0.04, 0.11),
                (x + 0.04, 0.11),
                (x + way * 0.1, 0.2),
                (x + way * 0.05, 0.32),
                (x + way * 0.02, 0.2),
            ]
            brush.solid(rounded(horn), GOLD, 0.014)
    elif headgear == "lotus":
        for x, y in ((-0.13, 0.22), (0.11, 0.22), (-0.075, 0.28), (0.055, 0.28), (-0.01, 0.32)):
            brush.solid(
                rounded([(-0.01, 0.13), (x / 2 - 0.06, y - 0.07), (x, y), (x, y), (x / 2 + 0.05, y - 0.07)]),
                lit(PINK),
                0.012,
            )
    elif headgear == "visor":
        brush.solid(
            rounded([(-0.06, 0.045), (0.19, 0.06), (0.2, 0.05), (0.185, -0.045), (-0.04, -0.04)]), NIGHT
        )
        brush.stroke([(-0.005, 0.006), (0.165, 0.008)], NEON, 0.022)
        brush.stroke([(-0.075, -0.02), (-0.11, 0.24)], MIST, 0.012)
        brush.solid(oval(-0.11, 0.245, 0.017), PINK)
    elif headgear == "helmet":
        brush.solid(
            rounded(
                [
                    (-0.22, -0.1),
                    (-0.19, 0.2),
                    (0.0, 0.24),
                    (0.18, 0.18),
                    (0.18, 0.06),
                    (-0.07, 0.07),
                    (-0.1, -0.08),
                ]
            ),
            _STEEL,
            0.025,
        )
        brush.solid(
            rounded(
                [
                    (0.09, 0.11),
                    (-0.06, 0.2),
                    (-0.01, 0.32),
                    (0.02, 0.2),
                    (0.14, 0.19),
                    (0.21, 0.31),
                    (0.24, 0.18),
                ]
            ),
            GOLD,
            0.01,
        )
    elif headgear == "scholar's cap":
        brush.solid(rounded([(-0.26, 0.17), (-0.25, 0.11), (0.24, 0.15), (0.26, 0.21)]), DUSK)
        brush.solid(
            [(-0.14, 0.1), (0.13, 0.125), (0.11, 0.22), (0.0, 0.22), (-0.01, 0.3), (-0.13, 0.29)], DUSK, 0.02
        )
        brush.solid(oval(0.07, 0.17, 0.02), LEAF)
    elif headgear == "halo":
        halo = oval(-0.01, 0.25, 0.14, 0.04)
        for colour, width in ((INK, 0.044), (NEON, 0.028), (PAPER, 0.01)):
            brush.stroke([*halo, halo[0]], colour, width)
    elif headgear == "crown":
        brush.solid(
            [
                (-0.12, 0.125),
                (0.12, 0.135),
                (0.16, 0.28),
                (0.07, 0.21),
                (0.0, 0.31),
                (-0.07, 0.205),
                (-0.16, 0.27),
            ],
            GOLD,
            0.018,
        )
        brush.solid(oval(0.0, 0.18, 0.02), LACQUER)
