"""One who is cut down lies for a moment, and then a spare takes its seat."""

from collections.abc import Sequence
from itertools import product

from game.base.clock import to_ticks
from game.fight.corner import Corner
from game.fight.events import Entered
from game.fight.fraying import string_up
from game.fight.performer import COMPOSURE, LANES
from game.fight.states.entering import Entering
from game.fight.targets import LANE_METRES

_LYING_TICKS = to_ticks(2.0)  # long enough for its control bar to fall on it
_DOORS = tuple(product((-2.4, 0.0, 2.4), range(LANES)))  # m from the middle, and a lane
_ELBOW_ROOM = 2.0  # m: it comes in about this far from the nearest fighter


def bring_on(corner: Corner, corners: Sequence[Corner], strings: tuple[float, ...]) -> Entered | None:
    performer = corner.performer
    if performer.helpless_ticks < _LYING_TICKS:
        return None
    others = [each.performer for each in corners if not each.cut_down]

    def room(door: tuple[float, int]) -> float:
        gaps = (abs(door[0] - each.x) + LANE_METRES * abs(door[1] - each.lane) for each in others)
        return min(gaps, default=_ELBOW_ROOM)

    entered = Entered(corner.side, (performer.x, 0.0), performer.lane)
    corner.spares, corner.recent_strikes, corner.struck = corner.spares - 1, (), None
    corner.ganged, performer.composure, performer.helpless_ticks = False, COMPOSURE, 0
    string_up(corner, strings)
    performer.enter(Entering(*min(_DOORS, key=lambda door: abs(room(door) - _ELBOW_ROOM))))
    return entered
