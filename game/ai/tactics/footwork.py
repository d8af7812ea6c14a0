"""Walks a fighter to where it can get at its target, with whatever steps it knows."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Literal

from game.base.clock import to_ticks
from game.fight.performer import LANES
from game.fight.spacing import EDGE, STANDING_GAP
from game.fight.view import Marker
from game.moves.repertoire import Repertoire

Way = tuple[int, int]  # along, and across the lanes: one is 1 or -1, and the other 0
Strike = Literal["strike"]

_REACH = 1.12  # m from which nearly any blow lands
_TOO_CLOSE = 0.45  # m: any nearer to one in the next lane, and a swing passes behind it
_FIGHTING = 1.7  # m from a foe, in its lane, within which a friend has that side of it
_PATIENCE_TICKS = to_ticks(0.5)  # in an opening, for its mind to think of a blow that reaches


@lru_cache(maxsize=8)
def steps_of(repertoire: Repertoire) -> dict[Way, str]:
    """The id of its quickest plain step each way, forward being 1.

    They are found by what they do, since any can be edited.
    """
    steps = {}
    for move_id, routine in sorted(repertoire.routines.items(), key=lambda each: -each[1].ticks):
        if routine.kind == "movement" and abs(lanes := routine.steps[-1].lane) == 1:
            steps[0, lanes] = move_id
        elif routine.kind == "movement" and routine.casual and routine.travel:
            steps[1 if routine.travel > 0 else -1, 0] = move_id
    return steps


class Footwork:
    """For one fighter. It only helps where a duellist is lost: on a foe that is busy with somebody else."""

    def __init__(self) -> None:
        self._opening: tuple[Hashable, int] | None = None  # which it stands in, and since which tick

    def struck(self) -> None:
        self._opening = None

    def way_to(self, me: Marker, foe: Marker, markers: Sequence[Marker], tick: int) -> Way | Strike | None:
        """A step in the arena, or "strike" if this is the place. None leaves it to the mind."""
        ahead, lanes = abs(foe.x - me.x), foe.lane - me.lane
        along, across = (1 if foe.x >= me.x else -1), (1 if lanes > 0 else -1)
        friend_between = any(
            0 < (foe.x - each.x) * along < (_FIGHTING if lanes else ahead)
            for each in markers
            if each.team == me.team and each is not me and each.lane == foe.lane and not each.floored
        )
        opening, self._opening = self._opening, None
        if friend_between and not lanes:
            return 0, _freer_side(me, markers)
        if abs(lanes) > 1:
            return 0, across
        if foe.floored or (foe.target == me.side and not friend_between):
            return None
        if ahead > _REACH:
            return along, 0
        if lanes and not friend_between:
            return (-along, 0) if ahead < _TOO_CLOSE and _has_room(foe, -along) else (0, across)
        # At its back, or at its flank with a friend in front of it.
        here = (foe.side, lanes)
        self._opening = opening if opening and opening[0] == here else (here, tick)
        if tick - self._opening[1] > _PATIENCE_TICKS:
            return (along, 0) if lanes and _has_room(foe, along) else None  # round to its back
        return (-along, 0) if lanes and ahead < _TOO_CLOSE else "strike"


def _has_room(foe: Marker, way: int) -> bool:
    return abs(foe.x + way * STANDING_GAP) < EDGE


def _freer_side(me: Marker, markers: Sequence[Marker]) -> int:
    ways = [way for way in (-1, 1) if 0 <= me.lane + way < LANES]
    return min(ways, key=lambda way: sum(each.lane == me.lane + way for each in markers))
