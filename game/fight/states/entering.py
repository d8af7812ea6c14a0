"""A spare marionette, lowered onto the stage on its strings."""

from game.base.clock import to_ticks
from game.fight.cues import cues_between
from game.fight.frame import Footing
from game.fight.performer import Performer
from game.fight.states.tumbling import Script, Scripted
from game.moves.posing import crouched
from game.ragdoll.strings import cue_for, grip_for
from game.ragdoll.world import USUAL

_HEIGHT = 2.3  # m of its hips, at first
_DROP_TICKS, _SPRING_TICKS = to_ticks(0.55), to_ticks(0.25)


class Entering(Scripted):
    footing, grip = Footing.RISING, grip_for()

    def __init__(self, x: float, lane: int) -> None:
        self._x, self._lane = x, lane

    def begin(self, performer: Performer) -> None:
        super().begin(performer)
        aloft = performer.stance._replace(y=_HEIGHT)
        performer.facing = -1 if self._x > 0 else 1
        performer.lane = performer.lane_ahead = self._lane
        performer.depth = float(self._lane)
        performer.marionette.rehang(aloft, performer.facing * self._x)
        performer.marionette.meet(USUAL)
        performer.follow(cue_for(aloft, with_joints=False))
        performer.world.look()

    def script(self, performer: Performer) -> Script:
        stance = performer.stance
        low = crouched(stance, stance)
        yield cues_between(performer.pose, low, _DROP_TICKS)
        self.frees = True
        yield cues_between(low, stance, _SPRING_TICKS)
