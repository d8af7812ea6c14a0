"""Down a hole with its arms in the air, and then up on its strings and over to firm ground."""

from game.base.clock import to_ticks
from game.body.anatomy import Bone
from game.fight.cues import cues_between
from game.fight.frame import Footing
from game.fight.performer import Performer
from game.fight.states.tumbling import Script, Scripted
from game.ragdoll.strings import CUT, Grip, grip_for
from game.ragdoll.world import OVER_A_HOLE, USUAL

_FALL_TICKS, _HAUL_TICKS, _LOWER_TICKS = to_ticks(0.5), to_ticks(0.8), to_ticks(0.25)


class Plunging(Scripted):
    footing, grip = Footing.DOWN, Grip(CUT.strings, grip_for().muscles)

    def __init__(self, x: float, lane: int) -> None:
        self.landing: tuple[float, int] | None = (x, lane)  # where it is set down, until it has been

    def begin(self, performer: Performer) -> None:
        super().begin(performer)
        performer.marionette.meet(OVER_A_HOLE)
        performer.marionette.halt(Bone)  # or one that was knocked in would sail on under the wall

    def script(self, performer: Performer) -> Script:
        marionette, stance = performer.marionette, performer.stance
        flailing = stance._replace(lead_upper_arm=2.6, lead_forearm=2.9, rear_upper_arm=3.2, rear_forearm=3.4)
        lifted = flailing._replace(y=stance.y + 0.25)
        yield cues_between(flailing, flailing, _FALL_TICKS)
        assert self.landing is not None
        marionette.unwind()
        performer.shift(self.landing[0] - performer.x)
        performer.lane_ahead, self.footing = self.landing[1], Footing.RISING
        marionette.grip(grip_for())
        yield cues_between(lifted, lifted, _HAUL_TICKS)
        marionette.meet(USUAL)
        self.landing, self.frees = None, True
        yield cues_between(lifted, stance, _LOWER_TICKS)
