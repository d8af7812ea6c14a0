"""Trophies, as they stand on a shelf."""

from functools import partial

from game.base.caches import cached
from game.match.cast import CAST
from game.pet.look import BELTS
from game.render.badges import belt_badge
from game.render.brush import Brush, oval, rounded, slab, starred
from game.render.fighter.sprites import head_portrait
from game.render.icons import emblem, icon
from game.render.palette import DARK_WOOD, GOLD, INK, LACQUER, SILK, Colour, lit
from game.render.picture import Picture, Piece, collage

_RIBBONS = [SILK[silk] for silk in ("crimson", "azure", "jade", "violet", "rose")]


def _plinth(brush: Brush) -> None:
    brush.solid(slab(-6, -36, 6, 0), DARK_WOOD, 2)
    brush.solid(slab(-28, -47, 28, -34), DARK_WOOD, 3)
    brush.flat(slab(-12, -43, 12, -38), GOLD)


def _medal(ribbon: Colour, brush: Brush) -> None:
    for way in (-1, 1):
        brush.solid([(34 * way, 46), (10 * way, 46), (-10 * way, 0), (10 * way, -4)], ribbon, 4)
    brush.solid(oval(0, -18, 28), GOLD, 6)
    brush.solid(starred(5, 17, 8, 0, -19), lit(GOLD, 0.7))


def _lantern(brush: Brush) -> None:
    brush.solid(rounded(slab(-40, -38, 40, 38)), LACQUER, 9)
    for x in (-16, 16):
        brush.stroke(rounded([(x / 2, 34), (1.5 * x, 0), (x / 2, -34)], False), INK, 2)
    for y in (-46, 34):
        brush.solid(slab(-18, y, 18, y + 11), GOLD, 3)


@cached(48)
def trophy_picture(kind: str, about: str, size: int) -> Picture:
    middle = size / 2
    stand: Piece = (emblem(_plinth, size), (middle, middle), "center")
    if kind == "belt":
        belt = next((each for each in BELTS if each == about), BELTS[0])
        return collage(
            (size, size), stand, (belt_badge(belt, round(0.94 * size)), (middle, 0.4 * size), "center")
        )
    if kind == "master" and about in CAST:
        head = head_portrait(CAST[about].look, "calm", -1, round(1.5 * size))
        return collage((size, size), stand, (head, (middle, 0.0), "midtop"))
    if kind == "wishes":
        return emblem(_lantern, size)
    if kind in ("league", "challenger", "pupil"):
        return icon("cup" if kind == "league" else "sun" if kind == "challenger" else "sprout", size)
    return emblem(partial(_medal, _RIBBONS[sum(about.encode()) % len(_RIBBONS)]), size)
