"""Warns, and then fines, a fighter who keeps avoiding the fight."""

from collections.abc import Sequence

from game.base.clock import to_ticks
from game.fight.corner import Corner
from game.fight.events import Fined, Warned
from game.fight.frame import Footing

GLANCE_TICKS = to_ticks(0.1)  # how often the referee looks
ENGAGING_DISTANCE = 1.6  # m: an attack from further away is only shadow boxing
_WARNING_TICKS = to_ticks(5.0)
_FINE_TICKS = to_ticks(8.0)
_REPEAT_TICKS = to_ticks(2.0)
# A fine grows with the score, so that no lead is big enough to run away with.
_LEAST_FINE, _FINE_SHARE = 5.0, 0.25
_WORN_OUT = 0.3  # of its points, below which an attack only passes the time
_CLOSE = 1.0  # m: nearer than this, walking forward is pushing and not chasing


class Referee:
    def __init__(self, corners: Sequence[Corner]) -> None:
        self._avoided = [0] * len(corners)  # ticks since each side last attacked in earnest
        self._lanes = [corner.performer.lane for corner in corners]  # at the last glance
        self._aside: set[int] = set()  # those who have stepped out of their foe's lane

    def has_warned(self, side: int) -> bool:
        return self._avoided[side] >= _WARNING_TICKS

    def excuse(self, side: int) -> None:
        self._avoided[side] = 0

    def see_attack(self, corner: Corner, foe: Corner, could_score: float) -> None:
        """A lead cannot be kept to the bell by attacks that could score little, or by tapping from hiding."""
        if corner.side not in self._aside and (could_score > _WORN_OUT or corner.score <= foe.score):
            self.excuse(corner.side)

    def glance(self, corner: Corner, foe: Corner) -> Warned | Fined | None:
        self._follow(corner, foe)
        if corner.performer.footing or foe.performer.footing >= Footing.DOWN or _chases(corner, foe):
            return None
        self._avoided[corner.side] += GLANCE_TICKS
        avoided = self._avoided[corner.side]
        if avoided == _WARNING_TICKS:
            return Warned(corner.side)
        if avoided < _FINE_TICKS:
            return None
        self._avoided[corner.side] -= _REPEAT_TICKS
        # Points come off the offender and go to nobody: only a strike can earn them.
        fine = round(min(corner.score, max(_LEAST_FINE, _FINE_SHARE * corner.score)), 1)
        corner.score = round(corner.score - fine, 1)
        return Fined(corner.side, fine) if fine else None

    def _follow(self, corner: Corner, foe: Corner) -> None:
        side, lane, routine = corner.side, corner.performer.lane, corner.performer.state.routine
        # A foe who walks into an attack that was begun in hiding does not make it an honest one.
        if lane == foe.performer.lane and not (routine and routine.strikes):
            self._aside.discard(side)
        elif self._lanes[side] == foe.performer.lane != lane:
            self._aside.add(side)
        self._lanes[side] = lane


def _chases(corner: Corner, foe: Corner) -> bool:
    performer, other = corner.performer, foe.performer
    if abs(performer.lane_ahead - other.lane) < abs(performer.depth - other.lane):
        return True
    advances = performer.state.routine is not None and performer.state.routine.travel > 0.05
    return advances and abs(performer.x - other.x) > _CLOSE
