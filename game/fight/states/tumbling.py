"""Staggered, floored and hauled up again. These only say where the strings pull and how weakly.

The blow and gravity do the rest.
"""

from collections.abc import Iterator

from game.base.clock import to_ticks
from game.body.anatomy import ANKLE_HEIGHT, LEGS, Bone, Zone
from game.body.pose import CHEST_SHARE, LEAN_RANGE, Pose, clamp
from game.fight.cues import cues_between
from game.fight.frame import Footing
from game.fight.performer import Performer, State
from game.moves.posing import LOWEST_HIPS
from game.ragdoll.strings import CUT, HEAP, Cue, Grip, grip_for
from game.ragdoll.world import LEGS_PASS, LOOSE, USUAL

DOWN_TICKS = to_ticks(0.25)
# Out of control for this long, it is hauled up at once, and so is on its feet within three seconds.
LONGEST_HELPLESS_TICKS = to_ticks(2.3)
_GATHER_TICKS, _STAND_TICKS, _SETTLE_TICKS = to_ticks(0.22), to_ticks(0.2), to_ticks(0.05)
_REELING_GRIP = 0.3  # of full strength: the blow shows, and the knees do not give way
_REELING_LEAN: dict[Zone, float] = {"head": -0.45, "trunk": 0.5, "arms": 0.0, "legs": 0.3}  # rad
# Nearly straight, so that a falling body sprawls and does not fold up under itself.
SPRAWL = Pose(0.0, 0.85, 0.0, 0.9, 1.7, -0.1, 0.5, 0.6, -0.1, 0.15, -0.1)

Script = Iterator[tuple[Cue, ...]]


class Scripted(State):
    """A state written as a story: each time that it yields cues, it waits until they are played."""

    frees = hittable = False
    grip: Grip  # at first

    def script(self, performer: Performer) -> Script:
        raise NotImplementedError

    def begin(self, performer: Performer) -> None:
        self._script = self.script(performer)
        performer.marionette.grip(self.grip)

    def go_on(self, performer: Performer) -> None:
        if cues := next(self._script, None):
            performer.play(cues)
        elif performer.state is self:
            performer.stand()
        else:
            performer.state.go_on(performer)


class Staggered(Scripted):
    footing, grip = Footing.STAGGERED, grip_for(strength=_REELING_GRIP)
    hittable = True

    def __init__(self, zone: Zone, ticks: int, metres: float) -> None:
        self._zone, self._ticks, self._metres = zone, ticks, metres

    def script(self, performer: Performer) -> Script:
        stance, recoil = performer.stance, self._ticks // 2
        reeling = stance.moved(0.0, stance.y - 0.04, _REELING_LEAN[self._zone])._replace(
            x=-0.7 * self._metres
        )
        performer.marionette.meet(USUAL)
        yield cues_between(reeling, reeling, recoil)
        performer.marionette.grip(grip_for())
        self.frees = True
        yield cues_between(reeling, stance._replace(x=-self._metres), self._ticks - recoil)


class Floored(Scripted):
    footing, grip = Footing.DOWN, CUT

    def script(self, performer: Performer) -> Script:
        performer.marionette.meet(LOOSE)
        ticks = max(1, min(DOWN_TICKS, LONGEST_HELPLESS_TICKS - performer.helpless_ticks))
        yield cues_between(SPRAWL, SPRAWL, ticks)
        performer.enter(Rising())


class Rising(Scripted):
    """From wherever the body lies, through a crouch, to the stance."""

    footing, grip = Footing.RISING, grip_for(strength=0.7)

    def script(self, performer: Performer) -> Script:
        marionette, stance = performer.marionette, performer.stance
        marionette.unwind()
        lean = clamp(-performer.figure.bone(Bone.CHEST)[2] / CHEST_SHARE, *LEAN_RANGE)
        # One of two sitting poses is near enough: the limited strings cover the difference.
        sitting = stance._replace(y=LOWEST_HIPS + 0.04, lean=0.9 if lean > 0 else -0.7)
        crouch = stance._replace(y=0.45, lean=0.6)
        for leg in LEGS:
            sitting = sitting.reaching(leg, (-0.6 if lean > 0 else 0.6, ANKLE_HEIGHT))
            crouch = crouch.reaching(leg, stance.spot(leg.tip))
        marionette.meet(LEGS_PASS)
        yield cues_between(sitting, crouch, _GATHER_TICKS)
        marionette.grip(grip_for())
        yield cues_between(crouch, stance, _STAND_TICKS)
        marionette.meet(USUAL)
        self.frees = True
        yield cues_between(stance, stance, _SETTLE_TICKS)


class CutDown(State):
    """Its last string has snapped. It never gets up."""

    footing, frees, hittable = Footing.CUT_DOWN, False, False

    def begin(self, performer: Performer) -> None:
        performer.helpless_ticks = 0  # from here it counts how long it has lain
        performer.marionette.grip(HEAP)
        performer.marionette.meet(LOOSE)
