"""Whom a fighter is fighting, when there is more than one to choose from."""

from collections.abc import Iterable, Sequence

from game.fight.corner import Corner
from game.fight.frame import Footing
from game.fight.performer import Performer
from game.moves.routine import Routine

LANE_METRES = 0.7  # that could be walked in the time that a step into the next lane takes
_IN_REACH, _NEAR = 1.5, 2.5  # m


def gap(one: Performer, other: Performer) -> float:
    """The metres of walking between two."""
    return abs(one.x - other.x) + LANE_METRES * abs(one.lane_ahead - other.lane)


def foes_of(corner: Corner, corners: Sequence[Corner]) -> list[Corner]:
    """Those who still hang from a string."""
    return [each for each in corners if each.team != corner.team and not each.cut_down]


def nearest(corner: Corner, among: Iterable[Corner]) -> Corner | None:
    return min(among, key=lambda each: gap(corner.performer, each.performer), default=None)


def next_foe(corner: Corner, corners: Sequence[Corner]) -> int:
    """The seat after its target's, for a player who asks to switch."""
    sides = [foe.side for foe in foes_of(corner, corners)] or [corner.target]
    return next((side for side in sides if side > corner.target), sides[0])


def meant_by(corner: Corner, corners: Sequence[Corner], routine: Routine | None) -> int:
    """Whom a player means to fight, by beginning a move or by standing still."""
    me, target = corner.performer, corners[corner.target]
    foes = foes_of(corner, corners)
    way = 1 if target.performer.x >= me.x else -1
    if routine and routine.strikes:
        lanes = [me.lane + lane for lane in routine.lanes_struck()]
        meant = [
            foe
            for foe in foes
            if foe.performer.lane in lanes and abs(foe.performer.x - me.x) < _IN_REACH and not _lies(foe)
        ]
    elif routine and (crossed := routine.steps[-1].lane):
        # A step aside is only a dodge, unless it is toward somebody who is near.
        near = [foe for foe in foes if abs(foe.performer.x - me.x) < _NEAR or foe is target]
        meant = [foe for foe in near if (foe.performer.lane - me.lane) * crossed > 0]
        meant = [foe for foe in meant if foe.performer.lane == me.lane + crossed] or meant
    elif routine and routine.kind == "movement" and routine.travel:
        # Backing off is not turning to somebody else, unless that one is nearer or in the way.
        meant = [
            foe
            for foe in foes
            if (foe.performer.x - me.x) * way * routine.travel > 0
            and (
                gap(me, foe.performer) < gap(me, target.performer) or _confronts(foe, corner) or _lies(target)
            )
        ]
    else:
        meant = [foe for foe in foes if _confronts(foe, corner)]
    return corner.target if target in meant else (nearest(corner, meant) or target).side


def _lies(corner: Corner) -> bool:
    return corner.performer.footing in (Footing.DOWN, Footing.RISING, Footing.CUT_DOWN)


def _confronts(foe: Corner, corner: Corner) -> bool:
    other, me = foe.performer, corner.performer
    return other.lane == me.lane and abs(other.x - me.x) < _IN_REACH and not _lies(foe)
