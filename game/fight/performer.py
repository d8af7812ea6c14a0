"""A marionette in a fight: performs routines, and takes the tumbles that it is dealt."""

from game.body.anatomy import Bone, Part, Point, Spot, Striker, Zone
from game.body.pose import Pose
from game.fight import sights, tumbles
from game.fight.cues import cues_between, halted
from game.fight.frame import Footing
from game.moves.aiming import aimed
from game.moves.limits import LANE_TICKS
from game.moves.routine import Routine, Step
from game.ragdoll.figure import Figure
from game.ragdoll.marionette import Marionette
from game.ragdoll.strings import Cue, grip_for
from game.ragdoll.world import World

LANES = 3
_TURN_MARGIN = 0.15  # m that the foe must be behind before it is worth turning round
_GUARD_RAISING_TICKS = 3  # a block stops nothing until the limbs are on their way
_RIPOSTE_TICKS = 5  # after stopping a strike, a defender is free this soon
_NOTHING: frozenset[Point] = frozenset()


class Performer:
    def __init__(self, world: World, stance: Pose, x: float, facing: int, lane: int) -> None:
        self.marionette = Marionette(world, stance, facing * x)
        self.stance = self.pose = stance  # `pose` is the one being pulled toward
        self.facing = facing
        self.lane = self.lane_ahead = lane
        self.depth = float(lane)
        self.footing = Footing.UP
        self.free = True
        self.landing: tuple[float, int] | None = (
            None  # the x and lane that it is being hauled to, out of a hole
        )
        self.move_id: str | None = None
        self.routine: Routine | None = None
        self.step: Step | None = None
        self._step_number = 0
        self._first_lane = lane
        self._cues: tuple[Cue, ...] = ()
        self._cue_number = 0
        self._followed: Cue | None = None
        self._tumbles: list[tumbles.Tumble] = []
        self._heights: dict[Part, float] = {}
        self._strike: tuple[Pose, Pose, frozenset[Point]] = (stance, stance, _NOTHING)
        self._guarded_ticks = 0

    @property
    def x(self) -> float:
        """Where in the arena the strings hold its pelvis."""
        return self.facing * (self.marionette.bar_x + self.pose.x)

    @property
    def interruptible(self) -> bool:
        return self.free or (self.routine is not None and self.routine.casual)

    @property
    def guards(self) -> tuple[Bone, ...]:
        raised = self._guarded_ticks >= _GUARD_RAISING_TICKS
        return self.step.guards if self.step and raised else ()

    @property
    def step_before(self) -> Step | None:
        number = self._step_number - 1
        return self.routine.steps[number] if self.routine and number >= 0 else None

    @property
    def progress(self) -> float:
        """Through the present step, from 0 to 1."""
        return self._cue_number / len(self._cues) if self._cues else 1.0

    def shift(self, metres: float) -> None:
        """Carry the control bar along the arena."""
        self.marionette.move_bar(self.marionette.bar_x + self.facing * metres)

    def face(self, x: float) -> bool:
        """Turn round if a place is behind it. Says whether it did."""
        if (x - self.x) * self.facing > -_TURN_MARGIN:
            return False
        self.marionette.mirror()
        self.facing = -self.facing
        return True

    def begin(self, move_id: str, routine: Routine) -> None:
        self._centre_bar()
        self.move_id, self.routine = move_id, routine
        self._step_number, self._first_lane = -1, self.lane_ahead
        self._cues, self._cue_number = (), 0
        self._heights.clear()
        self.footing, self.free = Footing.UP, False

    def advance(self, foe: "Performer", snapshot: bytes) -> bool:
        """Pull the strings for one tick. Says whether a strike has just set out."""
        strikes = False
        if self._cue_number == len(self._cues):
            if self.footing is not Footing.UP:
                self._next_tumble(snapshot)
            elif self.routine is not None:
                strikes = self._next_step(self.routine, foe, snapshot)
        if self._cue_number < len(self._cues):
            cue = self._cues[self._cue_number]
            self._cue_number += 1
            if cue is not self._followed:
                self.marionette.follow(cue)
                self._followed, self.pose = cue, cue.pose
            if self._cue_number == len(self._cues):
                self.free = self._ends_free()
        step = self.step
        self._guarded_ticks = self._guarded_ticks + 1 if step and step.guards else 0
        if self.depth != self.lane_ahead:
            self._cross()
        return strikes

    def _ends_free(self) -> bool:
        if self.routine is None:
            return not self._tumbles and self.footing is not Footing.DOWN
        following = self.routine.steps[self._step_number + 1 : self._step_number + 2]
        return not following or following[0].open

    def _cross(self) -> None:
        left = self.lane_ahead - self.depth
        stride = 1 / LANE_TICKS
        if abs(left) < 1.5 * stride:
            self.depth = float(self.lane_ahead)
        else:
            self.depth += stride if left > 0 else -stride
        if abs(self.lane_ahead - self.depth) < 0.5 - stride / 2:
            self.lane = self.lane_ahead

    def _next_step(self, routine: Routine, foe: "Performer", snapshot: bytes) -> bool:
        self._step_number += 1
        if self._step_number == len(routine.steps):
            self._drop_move()
            self.marionette.grip(grip_for())
            return False
        step = self.step = routine.steps[self._step_number]
        self.lane_ahead = min(LANES - 1, max(0, self._first_lane + step.lane))
        self.marionette.let_legs_through_floor(step is routine.steps[-1] and len(routine.steps) > 1)
        end, striking = step.pose, _NOTHING
        if routine.strikes:
            # Aim may rise after the wind-up starts but never dips, or nobody could duck.
            coming = routine.steps[self._step_number : self._step_number + 2]
            for strike in (strike for each in coming for strike in each.strikes):
                if strike.target not in self._heights:
                    seen = sights.sight(foe.marionette.figure(snapshot), strike.target)
                    self._heights[strike.target] = seen[1]
        if step.strikes:
            striking = frozenset(strike.limb for strike in step.strikes)
            end = self._aim(step, foe.marionette.figure(snapshot), foe.facing)
            self._strike = (self.pose, end, striking)
        grip = grip_for(step.placed, step.slack, striking)
        self.marionette.grip(grip)
        glides = routine.casual and routine.kind == "movement"
        self._play(cues_between(self.pose, end, step.ticks, striking, glides, grip.pulls_joints))
        return bool(striking)

    def _aim(self, step: Step, foe: Figure, foe_facing: int) -> Pose:
        end = step.pose
        # The head goes first, because it moves the trunk that the limbs hang from.
        for strike in sorted(step.strikes, key=lambda strike: strike.limb != "head"):
            across, height = sights.sight(foe, strike.target)
            across = across * foe_facing * self.facing - self.marionette.bar_x - step.pose.x
            target = (step.pose.x + sights.ahead(across), max(height, self._heights[strike.target]))
            end = aimed(self.pose, end, strike.limb, target, step.placed)
        self._heights.clear()
        return end

    def _play(self, cues: tuple[Cue, ...]) -> None:
        self._cues, self._cue_number = cues, 0

    def _drop_move(self) -> None:
        self.move_id = self.routine = self.step = None
        self._play(())

    def _centre_bar(self) -> None:
        if self.pose.x:
            self.marionette.move_bar(self.marionette.bar_x + self.pose.x)
            self.pose = Pose(0.0, *self.pose[1:])
            self._followed = None

    def stop_strike(self, striker: Striker, spot: Spot, beyond: float) -> None:
        """The limb has met something solid, so the strings pull it only a little further."""
        pose = halted(*self._strike, striker, (spot[0] - self.marionette.bar_x, spot[1]), beyond)
        left = len(self._cues) - self._cue_number
        held = cues_between(pose, pose, 1, with_joints=True)
        self.marionette.follow(held[0])
        self._followed, self.pose = held[0], pose
        self._play(held * left)

    def riposte(self) -> None:
        """A strike has been stopped: cut short the last pose of a defence, to answer sooner."""
        if self.routine and self.routine.kind == "defence" and self._ends_free():
            self._cues = self._cues[: self._cue_number + _RIPOSTE_TICKS]

    def stagger(self, zone: Zone, ticks: int, metres: float) -> None:
        self._tumble(tumbles.stagger(self.stance, zone, ticks, metres), Footing.STAGGERED)

    def fall(self) -> None:
        self._tumble(tumbles.fall(), Footing.DOWN)

    def plunge(self, x: float, lane: int) -> None:
        self._tumble(tumbles.plunge(self.stance), Footing.DOWN)
        self.landing = (x, lane)
        self.marionette.let_through_floor(True)
        self.marionette.halt(Bone)  # or one that was knocked in would sail on under the wall

    def assume(self, pose: Pose, ticks: int) -> None:
        """Take a pose that is no move, as a pet at home does."""
        self._centre_bar()
        self._play(cues_between(self.pose, pose, ticks))
        self.footing, self.free = Footing.UP, False

    def dangle(self, point: Point, spot: Spot) -> None:
        """Hang limp by one string from a spot in the arena. Asked on every tick until it is let go."""
        self._centre_bar()
        self._tumble(
            tumbles.dangle(point, (self.facing * spot[0] - self.marionette.bar_x, spot[1])), Footing.DOWN
        )

    def _tumble(self, stages: list[tumbles.Tumble], footing: Footing) -> None:
        self._centre_bar()
        self._drop_move()
        self._tumbles, self.footing, self.free = stages, footing, False
        self.marionette.grip(stages[0].grip)

    def _next_tumble(self, snapshot: bytes) -> None:
        if not self._tumbles and self.footing is Footing.DOWN:
            self.marionette.unwind()
            self._tumbles = tumbles.rise(self.marionette.figure(snapshot), self.stance)
        if not self._tumbles:
            self.footing = Footing.UP
            self._play(())
            return
        stage = self._tumbles.pop(0)
        if self.landing is None:
            self.marionette.let_legs_through_floor(stage.footing is Footing.RISING and bool(self._tumbles))
        elif not self._tumbles:
            self.landing = None
            self.marionette.let_through_floor(False)
        elif stage.footing is Footing.RISING:
            self.marionette.unwind()
            self.shift(self.landing[0] - self.x)
            self.lane_ahead = self.landing[1]
        self.footing = stage.footing
        self.marionette.grip(stage.grip)
        self._play(stage.cues)
