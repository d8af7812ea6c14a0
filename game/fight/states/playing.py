"""What a marionette does only at home."""

from game.body.anatomy import POINTS, Point, Spot
from game.body.pose import Pose
from game.fight.cues import cues_between
from game.fight.frame import Footing
from game.fight.performer import Performer, State
from game.fight.states.tumbling import SPRAWL
from game.ragdoll.fast_constraints import anchors_at
from game.ragdoll.strings import CUT, cue_for

_CARRYING = 1500.0  # N in the one string that it is picked up by: twice its weight


class Posing(State):
    def __init__(self, pose: Pose, ticks: int) -> None:
        self._pose, self._ticks = pose, ticks

    def begin(self, performer: Performer) -> None:
        performer.play(cues_between(performer.pose, self._pose, self._ticks))


class Dangling(State):
    """Limp, by one string from a spot in the arena."""

    footing, frees = Footing.DOWN, False

    def __init__(self, point: Point, spot: Spot) -> None:
        self._point, self._spot = point, spot

    def begin(self, performer: Performer) -> None:
        strings = tuple(_CARRYING * (each == self._point) for each in POINTS)
        performer.marionette.grip(CUT._replace(strings=strings))

    def go_on(self, performer: Performer) -> None:
        anchor = (performer.facing * self._spot[0] - performer.marionette.bar_x, self._spot[1])
        performer.play((cue_for(SPRAWL, False)._replace(anchors=anchors_at([anchor] * len(POINTS))),))
