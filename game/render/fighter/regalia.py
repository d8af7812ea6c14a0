"""How a marionette grows with its belts. It is only paint: no bone is longer, and no blow is harder."""

from collections.abc import Callable
from typing import NamedTuple

from game.body.anatomy import Bone
from game.pet.look import BELTS, BUILDS, Belt, Look
from game.render.brush import Brush, oval, rounded
from game.render.fighter.carving import Dyes, Piece
from game.render.palette import INK, NEON, PAPER, Colour, mix, shaded

_SLIGHTEST, _STOUTEST = 0.9, 1.14  # of the carving's own width, at the white belt and at the black
_BUILT = dict(zip(BUILDS, (0.8, 0.9, 1.0, 1.13, 1.28), strict=True))
_FILLED_OUT = frozenset(Bone) - {Bone.HEAD, Bone.LEAD_FOOT, Bone.REAR_FOOT}


def girth_of(piece: Piece, look: Look) -> float:
    if piece not in _FILLED_OUT:
        return 1.0
    grown = _SLIGHTEST + (_STOUTEST - _SLIGHTEST) * BELTS.index(look.belt) / (len(BELTS) - 1)
    return grown * _BUILT[look.build]


def _lacquer(dyes: Dyes) -> Colour:
    return shaded(dyes.silk, 0.55)


def _bracer(brush: Brush, dyes: Dyes) -> None:
    brush.solid([(-0.062, -0.13), (0.066, -0.13), (0.05, -0.275), (-0.05, -0.275)], _lacquer(dyes), 0.016)
    for y, half in ((-0.145, 0.056), (-0.26, 0.046)):
        brush.stroke([(-half, y), (half, y)], dyes.trim, 0.018)


def _medal(brush: Brush, dyes: Dyes) -> None:
    brush.solid([(-0.025, -0.02), (0.025, -0.02), (0.04, -0.135), (-0.04, -0.135)], dyes.belt, 0.01)
    brush.solid(oval(0, 0.05, 0.066), dyes.trim, 0.016)
    brush.solid(oval(0, 0.05, 0.028), dyes.belt)


def _greave(brush: Brush, dyes: Dyes) -> None:
    guard = [(-0.02, -0.06), (0.072, -0.03), (0.068, -0.2), (0.052, -0.42), (-0.02, -0.42), (-0.035, -0.2)]
    brush.solid(rounded(guard), _lacquer(dyes), 0.016)
    brush.stroke([(0.036, -0.09), (0.03, -0.22), (0.02, -0.38)], dyes.trim, 0.018)


def _pauldron(brush: Brush, dyes: Dyes) -> None:
    for top, half in ((-0.06, 0.097), (0.0, 0.097), (0.085, 0.088)):
        scale = [(-0.75 * half, top), (0.75 * half, top), (half, top - 0.11), (-half, top - 0.11)]
        brush.solid(scale, _lacquer(dyes), 0.016)
        brush.stroke([(-0.88 * half, top - 0.096), (0.88 * half, top - 0.096)], dyes.trim, 0.015)


def _tasset(brush: Brush, dyes: Dyes) -> None:
    for top in (-0.18, -0.1, -0.02):
        brush.solid(
            [(-0.1, top), (0.105, top), (0.117, top - 0.1), (-0.117, top - 0.1)], _lacquer(dyes), 0.02
        )
        brush.stroke([(-0.105, top - 0.087), (0.105, top - 0.087)], dyes.trim, 0.015)


def _mantle(brush: Brush, dyes: Dyes) -> None:
    collar = [(-0.178, 0.2), (-0.17, 0.43), (-0.05, 0.39), (0.1, 0.385), (0.12, 0.32), (-0.04, 0.29)]
    brush.solid(rounded(collar), PAPER, 0.025)


def _lit_fist(brush: Brush, dyes: Dyes) -> None:
    fist = rounded([(-0.066, -0.27), (0.066, -0.27), (0.083, -0.412), (-0.077, -0.412)])
    brush.solid(fist, mix(dyes.trim, PAPER, 0.25), 0.02)
    brush.flat(oval(0, -0.335, 0.03), INK)
    brush.flat(oval(0, -0.335, 0.022), NEON)


class Honour(NamedTuple):
    words: str  # as the ceremony names it
    pieces: tuple[Bone, ...]
    paint: Callable[[Brush, Dyes], None]


_FOREARMS = (Bone.LEAD_FOREARM, Bone.REAR_FOREARM)
HONOURS: dict[Belt, Honour] = {
    "yellow": Honour("Bracers", _FOREARMS, _bracer),
    "orange": Honour("A medal", (Bone.BELLY,), _medal),
    "green": Honour("Shin guards", (Bone.LEAD_SHIN, Bone.REAR_SHIN), _greave),
    "blue": Honour("Shoulder plates", (Bone.LEAD_UPPER_ARM, Bone.REAR_UPPER_ARM), _pauldron),
    "purple": Honour("An armoured skirt", (Bone.LEAD_THIGH, Bone.REAR_THIGH), _tasset),
    "brown": Honour("A master's collar", (Bone.CHEST,), _mantle),
    "black": Honour("Golden fists", _FOREARMS, _lit_fist),
}


def adorn(brush: Brush, dyes: Dyes, piece: Piece, belt: Belt) -> None:
    """With all that it has earned so far."""
    for earned in BELTS[1 : BELTS.index(belt) + 1]:
        if piece in HONOURS[earned].pieces:
            HONOURS[earned].paint(brush, dyes)
