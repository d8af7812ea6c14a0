"""Small pictures for the home's doors, so that a child who reads slowly can find the way."""

from cmath import rect, tau
from collections.abc import Callable
from typing import Literal

from game.base.caches import cached
from game.render.brush import Brush, brushwork, oval, rounded, slab, starred
from game.render.palette import (
    DARK_WOOD,
    DUSK,
    GOLD,
    INK,
    LACQUER,
    LEAF,
    MIST,
    NEON,
    PAPER,
    PINK,
    SILK,
    WOOD,
    lit,
)
from game.render.picture import Picture

Icon = Literal[
    "post", "target", "scroll", "bolt", "bulb", "lotus", "gong", "belt", "cup", "sun", "pad", "mask", "kick",
    "graph", "film", "hat", "cog", "sprout", "gate", "parcel", "lock", "star", "door",
]  # fmt: skip


def _post(brush: Brush) -> None:
    for arm in (slab(-40, 16, 0, 26), slab(0, 4, 42, 14), slab(-34, -16, 0, -6)):
        brush.solid(arm, DARK_WOOD, 3)
    brush.solid(slab(-13, -38, 13, 42), WOOD, 5)
    brush.solid(slab(-15, 26, 15, 35), LACQUER)
    brush.solid(slab(-28, -45, 28, -35), DARK_WOOD, 3)


def _target(brush: Brush) -> None:
    for radius, colour in ((42, LACQUER), (30, PAPER), (19, LACQUER), (8, GOLD)):
        brush.solid(oval(0, 0, radius), colour, inked=radius == 42)


def _scroll(brush: Brush) -> None:
    brush.solid(slab(-28, -36, 28, 36), PAPER, 4)
    for y in (18, 4, -10):
        brush.stroke([(-16, y), (16 - (y < 0) * 16, y)], INK, 4)
    brush.flat(slab(6, -26, 20, -12), LACQUER)
    for y in (-44, 33):
        brush.solid(slab(-37, y, 37, y + 11), DARK_WOOD, 3)


def _bolt(brush: Brush) -> None:
    brush.solid([(18, 45), (-30, -6), (-4, -8), (-18, -45), (30, 10), (4, 11)], GOLD, 5)


def _bulb(brush: Brush) -> None:
    brush.solid(
        rounded([(-30, 50), (30, 50), (46, 4), (16, -16), (14, -32), (-14, -32), (-16, -16), (-46, 4)]),
        NEON,
        7,
    )
    brush.solid(slab(-13, -44, 13, -26), MIST, 3)


def _lotus(brush: Brush) -> None:
    for x, y in ((-45, -6), (45, -6), (-30, 24), (30, 24), (0, 42)):
        brush.solid(
            rounded([(0, -40), (x / 2 - 26, y / 2 - 14), (x, y), (x, y), (x / 2 + 26, y / 2 - 14)]),
            lit(PINK),
            4,
        )


def _gong(brush: Brush) -> None:
    for post in (slab(-42, -44, -33, 36), slab(33, -44, 42, 36), slab(-46, 32, 46, 43)):
        brush.solid(post, LACQUER, 3)
    brush.solid(oval(0, -4, 29), GOLD, 6)
    brush.solid(oval(0, -4, 9), DARK_WOOD)


def _belt(brush: Brush) -> None:
    brush.solid(slab(-46, 4, 46, 24), GOLD, 4)
    for way in (-1, 1):
        brush.solid([(0, 20), (38 * way, -22), (22 * way, -36), (-8 * way, 4)], GOLD, 4)
    brush.solid(oval(0, 14, 13, 15), lit(GOLD), 4)


def paint_cup(brush: Brush, metal: tuple[int, int, int] = GOLD) -> None:
    for way in (-1, 1):
        handle = rounded([(22 * way, 32), (50 * way, 36), (42 * way, 4), (14 * way, 0)], False)
        brush.stroke(handle, INK, 11)
        brush.stroke(handle, metal, 5)
    brush.solid(slab(-6, -34, 6, 0), metal, 3)
    brush.solid([*rounded([(-29, 43), (-30, -12), (30, -12), (29, 43)], False)], metal, 7)
    brush.solid(slab(-22, -45, 22, -31), DARK_WOOD, 3)


def _sun(brush: Brush) -> None:
    brush.solid(starred(10, 46, 30), SILK["amber"])
    brush.solid(oval(0, 0, 24), GOLD, 6)


def _pad(brush: Brush) -> None:
    brush.solid(
        rounded([(-42, 32), (42, 32), (54, -40), (26, -34), (16, -10), (-16, -10), (-26, -34), (-54, -40)]),
        MIST,
        5,
    )
    for bar in (slab(-34, 3, -12, 11), slab(-27, -4, -19, 18)):
        brush.flat(bar, INK)
    brush.solid(oval(17, 3, 5), LACQUER)
    brush.solid(oval(29, 13, 5), SILK["azure"])


def _mask(brush: Brush) -> None:
    brush.solid(oval(0, 0, 39, 42), DUSK, 7)
    brush.solid(rounded(slab(-36, -12, 36, 18)), WOOD)
    for way in (-1, 1):
        brush.stroke([(8 * way, 0), (22 * way, 6)], INK, 7)


def _kick(brush: Brush) -> None:
    brush.solid(starred(7, 22, 11, 24, 22), GOLD)
    for width, colour in ((15, INK), (9, NEON)):
        for line in ([(-30, 14), (-10, -8), (-14, -40)], [(-10, -8), (24, 20)], [(-26, 10), (-4, 22)]):
            brush.stroke(line, colour, width)
    brush.solid(oval(-33, 28, 11), WOOD, 3)


def _graph(brush: Brush) -> None:
    for left, high, colour in ((-42, -12, MIST), (-13, 12, NEON), (16, 42, LEAF)):
        brush.solid(slab(left, -42, left + 26, high), colour, 5)


def _film(brush: Brush) -> None:
    brush.solid(slab(-44, -32, 44, 32), SILK["violet"], 5)
    brush.solid([(-12, -18), (22, 0), (-12, 18)], PAPER)


def _hat(brush: Brush) -> None:
    brush.solid(oval(0, -16, 24), WOOD, 5)
    brush.solid([(-46, -8), (0, 36), (46, -8), (0, -4)], GOLD, 6)


def _cog(brush: Brush) -> None:
    teeth = (rect(43 if tip % 4 < 2 else 30, tau * tip / 32) for tip in range(32))
    brush.solid([(each.real, each.imag) for each in teeth], MIST, 5)
    brush.solid(oval(0, 0, 12), DUSK)


def _sprout(brush: Brush) -> None:
    brush.stroke([(0, -20), (0, 14)], INK, 9)
    for way in (-1, 1):
        brush.solid(rounded([(0, 6), (6 * way, 44), (44 * way, 40), (44 * way, 40), (36 * way, 2)]), LEAF, 4)
    brush.solid([(-26, -12), (26, -12), (18, -44), (-18, -44)], LACQUER, 5)


def _gate(brush: Brush) -> None:
    brush.solid(slab(-30, -42, 30, 10), PAPER, 4)
    brush.solid(slab(-10, -42, 10, -8), DARK_WOOD)
    brush.solid(
        [(-47, 14), (-24, 20), (-12, 42), (12, 42), (24, 20), (47, 14), (38, 2), (-38, 2)], LACQUER, 5
    )


def _parcel(brush: Brush) -> None:
    brush.solid(slab(-34, -42, 34, 20), LACQUER, 6)
    brush.solid(slab(-7, -42, 7, 20), GOLD)
    for way in (-1, 1):
        brush.solid(rounded([(0, 20), (14 * way, 50), (42 * way, 42), (30 * way, 18)]), GOLD, 3)


def _lock(brush: Brush) -> None:
    shackle = rounded([(-17, 0), (-20, 40), (20, 40), (17, 0)], False)
    brush.stroke(shackle, INK, 14)
    brush.stroke(shackle, MIST, 8)
    brush.solid(slab(-28, -38, 28, 6), MIST, 5)
    brush.stroke([(0, -10), (0, -22)], INK, 8)


def _star(brush: Brush) -> None:
    brush.solid(starred(5, 46, 22, 0, -3), GOLD, 6)


def _door(brush: Brush) -> None:
    brush.solid(slab(-28, -43, 28, 43), DARK_WOOD, 5)
    brush.solid(slab(-18, 4, 18, 33), PAPER)
    brush.solid(oval(16, -12, 4), GOLD)


_PAINTERS: dict[Icon, Callable[[Brush], None]] = {
    "post": _post, "target": _target, "scroll": _scroll, "bolt": _bolt, "bulb": _bulb, "lotus": _lotus,
    "gong": _gong, "belt": _belt, "cup": paint_cup, "sun": _sun, "pad": _pad, "mask": _mask, "kick": _kick,
    "graph": _graph, "film": _film, "hat": _hat, "cog": _cog, "sprout": _sprout, "gate": _gate,
    "parcel": _parcel, "lock": _lock, "star": _star, "door": _door,
}  # fmt: skip


def emblem(paint: Callable[[Brush], object], size: float) -> Picture:
    """What a brush paints from -50 to 50 each way."""
    return brushwork((-50, -50), (50, 50), size / 100, 2.6, paint)


@cached(48)
def icon(name: Icon, size: int) -> Picture:
    return emblem(_PAINTERS[name], size)
