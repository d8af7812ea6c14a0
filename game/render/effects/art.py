"""The small pictures that effects are made of."""

from math import cos, sin, tau

from game.base.caches import cached
from game.render.brush import Brush, brushwork, oval, rounded, starred
from game.render.palette import EMBER, GOLD, INK, MIST, NEON, PAPER, PINK, Colour, lit, mix
from game.render.picture import Picture


@cached(1)
def star() -> Picture:
    """Where a blow lands."""

    def paint(brush: Brush) -> None:
        reaches = [(60, 22, 44, 20, 56, 24, 38, 19)[tip % 8] for tip in range(24)]
        for colour, size in ((EMBER, 1.0), (GOLD, 0.8), (PAPER, 0.52)):
            tips = [
                (size * reach * cos(tau * tip / 24), size * reach * sin(tau * tip / 24))
                for tip, reach in enumerate(reaches)
            ]
            brush.solid(tips, colour, inked=size == 1)

    return brushwork((-63, -63), (63, 63), 1, 1.6, paint)


@cached(1)
def shield() -> Picture:
    """Where a blow is blocked."""

    def paint(brush: Brush) -> None:
        corners = [(26 * sin(tau * corner / 6), 44 * cos(tau * corner / 6)) for corner in range(7)]
        brush.stroke(corners, NEON, 7)
        brush.stroke(corners, PAPER, 2.5)

    return brushwork((-30, -49), (30, 49), 1, 0, paint)


@cached(8)
def splinter(wood: Colour) -> Picture:
    shard = [(-13, 0), (-4, 3.5), (13, 1), (3, -1), (6, -3), (-5, -3)]
    return brushwork((-15, -5), (15, 5), 1, 1.1, lambda brush: brush.solid(shard, lit(wood, 0.25)))


@cached(1)
def puff() -> Picture:
    def paint(brush: Brush) -> None:
        for colour, lift in ((mix(MIST, PAPER, 0.6), 2), (MIST, -1)):
            for x, y, radius in ((-11, -3, 10), (1, 2, 13), (13, -4, 9)):
                brush.flat(oval(x, y + lift, radius), colour)

    return brushwork((-23, -16), (23, 18), 1, 0, paint)


@cached(1)
def heart() -> Picture:
    turns = [tau * step / 40 for step in range(40)]
    outline = [
        (16 * sin(turn) ** 3, 13 * cos(turn) - 5 * cos(2 * turn) - 2 * cos(3 * turn) - cos(4 * turn))
        for turn in turns
    ]
    return brushwork((-20, -20), (20, 18), 1, 1.6, lambda brush: brush.solid(outline, PINK, 3))


@cached(1)
def glint() -> Picture:
    """On the control bar of one who can catch its strings."""

    def paint(brush: Brush) -> None:
        brush.solid(starred(4, 44, 9), NEON)
        brush.flat(starred(4, 32, 6), PAPER)

    return brushwork((-47, -47), (47, 47), 1, 1.2, paint)


@cached(1)
def dizzy_star() -> Picture:
    return brushwork((-14, -14), (14, 14), 1, 1.3, lambda brush: brush.solid(starred(5, 12, 5.5), GOLD))


@cached(1)
def flame() -> Picture:
    def paint(brush: Brush) -> None:
        for colour, size in ((GOLD, 1.0), (PAPER, 0.5)):
            tongue = [(2, 34), (2, 34), (13, -8), (0, -22), (-13, -8), (-2, 10)]
            brush.flat(rounded([(size * x, size * (y + 12) - 12) for x, y in tongue]), colour)

    return brushwork((-12, -22), (12, 36), 1, 0, paint)


@cached(1)
def grip() -> Picture:
    """Cloth bunching round a fist."""

    def paint(brush: Brush) -> None:
        for colour, width in ((INK, 7), (PAPER, 3.5)):
            for turn in (tau * (step + 0.5) / 8 for step in range(8)):
                brush.stroke([(reach * cos(turn), reach * sin(turn)) for reach in (26, 41)], colour, width)

    return brushwork((-45, -45), (45, 45), 1, 0, paint)


@cached(1)
def loose_end() -> Picture:
    """Of a string that has just snapped."""
    curl = [(-44 + 2.2 * step + 9 * cos(step / 2.1), 10 * sin(step / 2.1) * step / 40) for step in range(40)]

    def paint(brush: Brush) -> None:
        brush.stroke(curl, INK, 6)
        brush.stroke(curl, lit(EMBER, 0.3), 3)

    return brushwork((-50, -15), (56, 15), 1, 0, paint)
