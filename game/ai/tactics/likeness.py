"""Chooses a tactic by likeness to recorded situations, whose better one scripts/tactics.py found."""

from collections.abc import Sequence
from functools import cache
from math import dist
from typing import NamedTuple

import msgspec

from game.ai.tactics.influence import InfluenceMap, Tactic, walk
from game.base.paths import ASSETS
from game.fight.view import Marker

TABLE_FILE = ASSETS / "tactics.json"
_SOON, _LATE = 1.2, 3.2  # m of walking: within reach, and too far to matter yet
_BROAD = 0.4  # the most that a block's colour counts for: it tells of a stretch of the mat, and not of a fist


class Picture(NamedTuple):
    """What matters in a map, whichever way round it lies. The nearer two are, the more alike.

    To gather, one fighter has to leave its own foe for another, the focus.
    """

    hunted: float  # from 0 to 1: how soon the foe that it leaves would be upon it
    far: float  # from 0 to 1: from it to the focus
    busy: float  # from 0 to 1: how closely the focus is fighting somebody else
    threat: float  # where it stands
    gain: float  # where the focus stands


class Precedent(msgspec.Struct):
    picture: tuple[float, ...]
    gathering_gains: float  # points, over splitting


def picture_of(
    influence: InfluenceMap, markers: Sequence[Marker], leaver: Marker, left: Marker, focus: Marker
) -> Picture:
    others = [each for each in markers if each is not leaver]
    return Picture(
        _pressure(left, leaver),
        _lateness(walk(leaver, focus)),
        max(_pressure(focus, each) for each in others),
        _BROAD * influence.at(leaver.x, leaver.lane).threat,
        _BROAD * influence.at(focus.x, focus.lane).gain,
    )


def _pressure(foe: Marker, on: Marker) -> float:
    return 0.0 if foe.floored or foe.target != on.side else 1 - _lateness(walk(foe, on))


def _lateness(metres: float) -> float:
    return min(1.0, max(0.0, (metres - _SOON) / (_LATE - _SOON)))


@cache
def precedents() -> list[Precedent]:
    return msgspec.json.decode(TABLE_FILE.read_bytes(), type=list[Precedent])


def by_likeness(picture: Picture) -> Tactic:
    likest = min(precedents(), key=lambda each: dist(each.picture, picture))
    return "gather" if likest.gathering_gains > 0 else "split"
