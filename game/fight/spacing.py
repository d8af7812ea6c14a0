"""Keeps fighters inside the walls, and apart when they share a lane.

Their control bars are moved and the strings draw the bodies after them. Letting the bodies
collide instead throws limbs about at 50 m/s when one steps into the other's lane.
"""

from collections.abc import Sequence
from itertools import combinations
from math import copysign

from game.base.clock import TICK_SECONDS
from game.fight.frame import Footing
from game.fight.performer import Performer
from game.ragdoll.world import WALL

EDGE = WALL - 0.42  # m from the middle that a pelvis may go: the rear foot is at the wall
_TURNING_EDGE = WALL - 0.9  # m: a body that lies flat in the air clears the wall
STANDING_GAP = 0.74  # m between pelvises: two guards just touch
_CROWDING_GAP = 0.56  # m while one attacks with an elbow, knee or head, so that it can land
_PARTING_STRIDE = 2.6 * TICK_SECONDS  # m a tick: faster than any walk, and still calm
_SHARED_DEPTH = 0.95  # lanes apart within which two bodies begin to make room
_HIDING_GAP, _DRIFT = 0.5, 0.4 * TICK_SECONDS  # m, and m a tick: too slow to stop anybody walking past
_LOOSE = (Footing.DOWN, Footing.FLYING, Footing.HELD, Footing.CUT_DOWN)


def keep_apart(performers: Sequence[Performer]) -> None:
    """Every pair is judged from where it stood, so that no seat gives way first."""
    places: list[float] = []
    shifts, outside = None, False
    for second, other in enumerate(performers):
        if other.pose.turn or other.state.footing:
            _hover(other)
        x = other.x
        for first, place in enumerate(places):
            if abs(place - x) < STANDING_GAP and (parting := _parting(performers[first], other)):
                shifts = shifts or [0.0] * len(performers)
                shifts[first] -= parting[0]
                shifts[second] += parting[1]
        places.append(x)
        outside = outside or not -EDGE <= x <= EDGE
    if shifts or outside:
        for number, performer in enumerate(performers):
            _place(performer, places[number] + shifts[number] if shifts else places[number])


def make_elbow_room(performers: Sequence[Performer]) -> None:
    """In a crowd, one who hides another from the camera drifts aside, unless they are in the same fight."""
    upright = [(each, each.x) for each in performers if each.footing <= Footing.STAGGERED]
    for (one, x), (other, other_x) in combinations(upright, 2):
        strangers = one.target is not other and other.target is not one and one.target is not other.target
        if strangers and 0 < abs(x - other_x) < _HIDING_GAP:
            one.shift(copysign(_DRIFT, x - other_x))
            other.shift(copysign(_DRIFT, other_x - x))


def _hover(performer: Performer) -> None:
    """The bar hovers over a slack body, ready to haul it up, and draws a flip off a wall."""
    if performer.state.footing in _LOOSE:
        performer.marionette.move_bar(performer.figure.x)
    elif performer.pose.turn and (over := abs(performer.x) - _TURNING_EDGE) > 0:
        performer.shift(-copysign(min(over, 2 * _PARTING_STRIDE), performer.x))


def _place(performer: Performer, x: float) -> None:
    if shift := max(-EDGE, min(EDGE, x)) - performer.x:
        performer.shift(shift)


def _parting(first: Performer, second: Performer) -> tuple[float, float] | None:
    """The metres by which each gives way."""
    if abs(first.depth - second.depth) >= _SHARED_DEPTH or first.exposed or second.exposed:
        return None
    crowding = any(each.state.routine and each.state.routine.crowds for each in (first, second))
    gap = second.x - first.x
    overlap = (_CROWDING_GAP if crowding else STANDING_GAP) - abs(gap)
    if overlap <= 0:
        return None
    way = 1 if gap > 0 else -1 if gap < 0 else first.facing
    # A fighter who is floored, or has a wall behind, cannot give way: the other must.
    first_gives = first.footing is not Footing.DOWN and first.x * -way < EDGE
    second_gives = second.footing is not Footing.DOWN and second.x * way < EDGE
    stride = way * min(overlap / max(1, first_gives + second_gives), _PARTING_STRIDE)
    return stride * first_gives, stride * second_gives
