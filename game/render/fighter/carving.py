"""The marionette's body parts, painted in metres about each bone's joint, facing right."""

from collections.abc import Callable
from math import sin
from typing import Literal, NamedTuple

from game.body.anatomy import Bone, Spot
from game.pet.look import Look
from game.render.brush import Brush, oval, rounded
from game.render.palette import (
    BELT,
    DARK_WOOD,
    GOLD,
    HAIR,
    INK,
    NEON,
    PAPER,
    SILK,
    TIMBER,
    Colour,
    mix,
    shaded,
)


class Dyes(NamedTuple):
    silk: Colour
    trousers: Colour
    wood: Colour
    wrap: Colour
    trim: Colour
    belt: Colour
    hair: Colour


def dyes_for(look: Look, far: bool) -> Dyes:
    """Limbs on the far side are in shadow, which is what tells them from the near ones."""
    trousers = mix(SILK[look.trousers or look.silk], (44, 34, 78), 0.25 if look.trousers else 0.52)
    clothes = look.jacket_dye or SILK[look.silk], look.trouser_dye or trousers
    dyes = Dyes(*clothes, TIMBER[look.timber], PAPER, GOLD, BELT[look.belt], look.hair or HAIR)
    return Dyes._make(shaded(dye, 0.3) for dye in dyes) if far else dyes


def _pin(brush: Brush, radius: float, dyes: Dyes) -> None:
    """A wooden ball joint, with a pin of light through it."""
    brush.solid(oval(0, 0, radius), mix(dyes.wood, DARK_WOOD, 0.55), 0.012)
    brush.flat(oval(0, 0, 0.021), INK)
    brush.flat(oval(0, 0, 0.014), NEON)


def _belly(brush: Brush, dyes: Dyes) -> None:
    skirt = [
        (-0.13, 0.3),
        (0.13, 0.3),
        (0.13, 0.1),
        (0.19, -0.08),
        (0.17, -0.11),
        (-0.18, -0.13),
        (-0.2, -0.1),
        (-0.13, 0.1),
    ]
    brush.solid(rounded(skirt), dyes.silk, 0.04)
    brush.stroke(rounded([(-0.168, -0.092), (0, -0.1), (0.16, -0.076)], False), dyes.trim, 0.02)
    brush.stroke([(0.05, 0.09), (0.075, -0.1)], shaded(dyes.silk, 0.55), 0.009)
    belt = [(-0.14, 0.165), (0.138, 0.155), (0.145, 0.09), (-0.148, 0.095)]
    brush.solid(belt, dyes.belt, 0.02)
    brush.solid(oval(-0.135, 0.128, 0.034), dyes.belt, 0.01)


def _chest(brush: Brush, dyes: Dyes) -> None:
    brush.solid([(-0.04, 0.3), (0.04, 0.3), (0.04, 0.42), (-0.04, 0.42)], DARK_WOOD)
    jacket = [
        (-0.125, -0.07),
        (0.12, -0.07),
        (0.14, 0.06),
        (0.19, 0.24),
        (0.09, 0.37),
        (-0.12, 0.38),
        (-0.18, 0.24),
        (-0.135, 0.06),
    ]
    brush.solid(rounded(jacket), dyes.silk, 0.045)
    brush.flat(rounded([(0.02, 0.36), (0.1, 0.35), (0.16, 0.26), (0.14, 0.15)]), dyes.wrap)
    lapel = rounded([(-0.03, 0.358), (0.06, 0.28), (0.125, 0.14), (0.1, -0.03)], False)
    brush.stroke(lapel, INK, 0.04)
    brush.stroke(lapel, dyes.trim, 0.026)


def _upper_arm(brush: Brush, dyes: Dyes) -> None:
    brush.solid(rounded([(-0.04, -0.1), (0.04, -0.1), (0.04, -0.33), (-0.04, -0.33)]), dyes.wood, 0.015)
    sleeve = [
        (-0.065, 0.075),
        (0.065, 0.075),
        (0.07, -0.08),
        (0.085, -0.2),
        (0.08, -0.225),
        (-0.085, -0.235),
        (-0.09, -0.21),
        (-0.07, -0.08),
    ]
    brush.solid(rounded(sleeve), dyes.silk, 0.03)
    brush.stroke([(-0.072, -0.212), (0.07, -0.204)], dyes.trim, 0.024)


def _forearm(brush: Brush, dyes: Dyes) -> None:
    arm = [(-0.045, 0.01), (0.045, 0.01), (0.06, -0.1), (0.036, -0.31), (-0.036, -0.31), (-0.056, -0.1)]
    brush.solid(rounded(arm), dyes.wood, 0.02)
    brush.solid([(-0.049, -0.17), (0.051, -0.17), (0.042, -0.275), (-0.042, -0.275)], dyes.wrap, 0.018)
    for y in (-0.195, -0.23):
        brush.stroke([(-0.044, y), (0.044, y - 0.018)], shaded(dyes.wrap, 0.45), 0.006)
    brush.solid(rounded([(-0.062, -0.265), (0.062, -0.265), (0.08, -0.41), (-0.074, -0.41)]), dyes.wood, 0.02)
    for x in (-0.03, 0.003):
        brush.stroke([(x, -0.36), (x, -0.398)], DARK_WOOD, 0.007)
    brush.solid(oval(0.046, -0.325, 0.021, 0.036), dyes.wood)
    _pin(brush, 0.046, dyes)


def _thigh(brush: Brush, dyes: Dyes) -> None:
    leg = [
        (-0.1, 0.09),
        (0.1, 0.09),
        (0.112, -0.15),
        (0.105, -0.4),
        (0.05, -0.46),
        (-0.06, -0.46),
        (-0.115, -0.38),
        (-0.112, -0.15),
    ]
    brush.solid(rounded(leg), dyes.trousers, 0.04)
    brush.stroke(
        rounded([(0.03, -0.2), (0.02, -0.3), (-0.03, -0.37)], False), shaded(dyes.trousers, 0.5), 0.008
    )


def _shin(brush: Brush, dyes: Dyes) -> None:
    leg = [(-0.055, 0.01), (0.055, 0.01), (0.058, -0.15), (0.038, -0.46), (-0.038, -0.46), (-0.08, -0.13)]
    brush.solid(rounded(leg), dyes.wood, 0.022)
    brush.solid([(-0.064, -0.2), (0.055, -0.2), (0.042, -0.41), (-0.042, -0.41)], dyes.wrap, 0.02)
    for y in (-0.22, -0.28, -0.34):
        brush.stroke([(-0.05, y), (0.044, y - 0.04)], dyes.silk, 0.011)
    _pin(brush, 0.06, dyes)


def _foot(brush: Brush, dyes: Dyes) -> None:
    # The bone runs toward the toe, so the sole is on its left.
    slipper = [
        (-0.045, 0.075),
        (0.05, 0.06),
        (0.055, -0.04),
        (0.02, -0.12),
        (0.035, -0.2),
        (-0.045, -0.18),
        (-0.045, -0.1),
        (-0.045, 0.03),
    ]
    brush.solid(rounded(slipper), mix(dyes.trousers, INK, 0.4), 0.015)
    brush.stroke([(-0.036, 0.048), (-0.036, -0.155)], dyes.wrap, 0.016)


def _ribbon(brush: Brush, colour: Colour, length: float) -> None:
    """It hangs from its knot, with a wave in it and a forked end."""
    wave = [
        (0.018 * sin(step * 1.1) * step / 4, -length * step / 7, 0.014 + 0.0022 * step) for step in range(8)
    ]
    fork = (wave[-1][0], -length + 0.03)
    brush.solid(
        [*((x - half, y) for x, y, half in wave), fork, *((x + half, y) for x, y, half in reversed(wave))],
        colour,
        0.012,
    )


class Carving(NamedTuple):
    paint: Callable[[Brush, Dyes], None]
    low: Spot  # the corners of the canvas that it needs
    high: Spot
    far: bool = False


def _pair(lead: Bone, rear: Bone, carving: Carving) -> "dict[Piece, Carving]":
    return {lead: carving._replace(far=True), rear: carving}


Ribbon = Literal["headband", "belt"]
Piece = Bone | Ribbon
CARVINGS: dict[Piece, Carving] = {
    "headband": Carving(lambda brush, dyes: _ribbon(brush, dyes.silk, 0.27), (-0.07, -0.29), (0.08, 0.02)),
    "belt": Carving(lambda brush, dyes: _ribbon(brush, dyes.belt, 0.33), (-0.07, -0.35), (0.08, 0.02)),
    Bone.BELLY: Carving(_belly, (-0.22, -0.15), (0.22, 0.32)),
    Bone.CHEST: Carving(_chest, (-0.19, -0.09), (0.2, 0.44)),
    **_pair(Bone.LEAD_UPPER_ARM, Bone.REAR_UPPER_ARM, Carving(_upper_arm, (-0.11, -0.35), (0.11, 0.1))),
    **_pair(Bone.LEAD_FOREARM, Bone.REAR_FOREARM, Carving(_forearm, (-0.09, -0.43), (0.095, 0.07))),
    **_pair(Bone.LEAD_THIGH, Bone.REAR_THIGH, Carving(_thigh, (-0.13, -0.48), (0.13, 0.11))),
    **_pair(Bone.LEAD_SHIN, Bone.REAR_SHIN, Carving(_shin, (-0.09, -0.48), (0.08, 0.08))),
    **_pair(Bone.LEAD_FOOT, Bone.REAR_FOOT, Carving(_foot, (-0.065, -0.21), (0.075, 0.09))),
}
