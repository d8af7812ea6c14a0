"""Tries a copied attack on the dummy. One that falls short steps in, and failing that, aims lower."""

from collections.abc import Iterator
from itertools import product

from msgspec.structs import replace

from game.body.anatomy import LIMB_OF, Part
from game.copying.writing import in_lawful_time
from game.lab.demonstration import likeliest_first
from game.lab.report import rehearsed
from game.lab.survey import MOVE_ID, Work, never_landing, surveying
from game.moves.move import Move, Pull, Target, target_at

# Metres to step in, and whether the limb sets out from the guard and not from where it was drawn back to.
_MENDS = ((0.0, False), (0.2, False), (0.0, True), (0.4, False), (0.3, True))
_LOWER: dict[Part, Part] = {"head": "chest", "chest": "belly"}
_SPACING = 0.15  # m between the distances tried


def proved(move: Move) -> Work[Move]:
    """A strike that nothing helps is left as it was shown."""
    for index, waypoint in enumerate(move.waypoints):
        for variant in _variants(move, index) if waypoint.strikes else ():
            if (yield from _lands(variant, index)):
                move = variant
                break
    return move


def _lands(move: Move, index: int) -> Work[bool]:
    repertoire = rehearsed(move)
    routine = repertoire.routines[MOVE_ID]
    for distance in likeliest_first(routine, _SPACING):
        landed = yield from surveying(repertoire, [distance])
        if move.waypoints[index].strikes[0] not in never_landing(routine, landed):
            return True
    return False


def _variants(move: Move, striking: int) -> Iterator[Move]:
    strike = move.waypoints[striking].strikes[0]
    limb, targets = (
        LIMB_OF[strike.limb],
        dict.fromkeys((strike.target, _LOWER.get(strike.target, strike.target))),
    )
    for target, (step, from_guard) in product(targets, _MENDS):
        waypoints = list(move.waypoints)
        if from_guard and striking:
            points = waypoints[striking - 1].points | {limb.tip: "stance", limb.joint: "stance"}
            waypoints[striking - 1] = replace(waypoints[striking - 1], points=points)
        for index, waypoint in enumerate(waypoints):
            gone = step * min(1.0, (index + 1) / (striking + 1))
            points = {point: _advanced(pull, gone) for point, pull in waypoint.points.items()}
            waypoints[index] = replace(waypoint, points=points)
        waypoints[striking] = replace(waypoints[striking], strikes=(replace(strike, target=target),))
        yield in_lawful_time(replace(move, waypoints=tuple(waypoints)))


def _advanced(pull: Pull, metres: float) -> Pull:
    return target_at((pull.x + metres, pull.y)) if isinstance(pull, Target) else pull
