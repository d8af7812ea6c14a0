"""Keeps fighters inside the walls, and apart when they share a lane.

Their control bars are moved and the strings draw the bodies after them. Letting the bodies
collide instead throws limbs about at 50 m/s when one steps into the other's lane.
"""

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
_LOOSE = (Footing.DOWN, Footing.FLYING, Footing.HELD, Footing.CUT_DOWN)


def keep_inside(performer: Performer) -> None:
    _hover(performer)
    _place(performer, performer.x)


def keep_apart(first: Performer, second: Performer) -> None:
    _hover(first)
    _hover(second)
    first_x, second_x = first.x, second.x
    if abs(first_x - second_x) < STANDING_GAP and abs(first.depth - second.depth) < _SHARED_DEPTH:
        first_x, second_x = (first_x, second_x) if first.exposed or second.exposed else _parted(first, second)
    elif abs(first_x) <= EDGE and abs(second_x) <= EDGE:
        return
    _place(first, first_x)
    _place(second, second_x)


def _hover(performer: Performer) -> None:
    """The bar hovers over a slack body, ready to haul it up, and draws a flip off a wall."""
    if performer.state.footing in _LOOSE:
        performer.marionette.move_bar(performer.figure.x)
    elif performer.pose.turn and (over := abs(performer.x) - _TURNING_EDGE) > 0:
        performer.shift(-copysign(min(over, 2 * _PARTING_STRIDE), performer.x))


def _place(performer: Performer, x: float) -> None:
    if shift := max(-EDGE, min(EDGE, x)) - performer.x:
        performer.shift(shift)


def _parted(first: Performer, second: Performer) -> tuple[float, float]:
    crowding = any(each.state.routine and each.state.routine.crowds for each in (first, second))
    gap = second.x - first.x
    overlap = (_CROWDING_GAP if crowding else STANDING_GAP) - abs(gap)
    if overlap <= 0:
        return first.x, second.x
    way = 1 if gap > 0 else -1 if gap < 0 else first.facing
    # A fighter who is floored, or has a wall behind, cannot give way: the other must.
    first_gives = first.footing is not Footing.DOWN and first.x * -way < EDGE
    second_gives = second.footing is not Footing.DOWN and second.x * way < EDGE
    stride = way * min(overlap / max(1, first_gives + second_gives), _PARTING_STRIDE)
    return first.x - stride * first_gives, second.x + stride * second_gives
