"""Hanging from a foe's hand. Fighters never collide, so the grip is one more string."""

from game.base.clock import TICK_SECONDS
from game.body.anatomy import Bone, Hand, Part
from game.body.pose import clamp
from game.fight.cues import cues_between
from game.fight.frame import Footing
from game.fight.performer import Performer, State
from game.fight.states.tumbling import SPRAWL
from game.ragdoll.strings import CUT
from game.ragdoll.world import LOOSE, WALL

# A bone, and the m along it. A limb is held high up, since its light end would be torn from the body.
_HANDLES: dict[Part, tuple[Bone, float]] = {
    "head": (Bone.CHEST, 0.34), "chest": (Bone.CHEST, 0.18), "belly": (Bone.BELLY, 0.1),
    "lead_arm": (Bone.CHEST, 0.26), "rear_arm": (Bone.CHEST, 0.26),
    "lead_leg": (Bone.LEAD_THIGH, -0.3), "rear_leg": (Bone.REAR_THIGH, -0.3),
}  # fmt: skip
_LOWEST = 0.15  # m: it is never pulled into the floor
_SHORT_OF_THE_WALL = 0.2  # m
_LEAD_SECONDS = 1.5 * TICK_SECONDS  # by which a string trails its anchor


class Held(State):
    footing, frees = Footing.HELD, False

    def __init__(self, holder: Performer, hand: Hand, part: Part) -> None:
        self._holder, self._hand, self._handle = holder, hand, _HANDLES[part]

    def begin(self, performer: Performer) -> None:
        performer.marionette.grip(CUT)
        performer.marionette.meet(LOOSE)

    def go_on(self, performer: Performer) -> None:
        holder = self._holder
        (x, y), (across, up) = holder.marionette.motion(self._hand)
        x = clamp(x + across * _LEAD_SECONDS, _SHORT_OF_THE_WALL - WALL, WALL - _SHORT_OF_THE_WALL)
        spot = (holder.facing * performer.facing * x, max(_LOWEST, y + up * _LEAD_SECONDS))
        performer.marionette.hold(*self._handle, spot)
        performer.lane_ahead = holder.lane
        performer.play(cues_between(SPRAWL, SPRAWL, 1))

    def end(self, performer: Performer) -> None:
        performer.marionette.let_go()
