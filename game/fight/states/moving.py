"""Performing a move: each step of its routine in turn, with each strike aimed as it sets out."""

from math import dist, sqrt

from game.base.clock import to_ticks
from game.body.anatomy import LEGS, Hand, Part, Point, Spot, Striker
from game.body.pose import Pose, clamp
from game.fight import sights
from game.fight.cues import cues_between, halted
from game.fight.performer import LANES, Performer, State
from game.fight.scoring import RecentStrikes
from game.moves.aiming import aimed
from game.moves.limits import ticks_needed
from game.moves.planning import USUAL_HEIGHT
from game.moves.posing import airborne, crouched, whole_turns
from game.moves.routine import Routine, Step
from game.ragdoll.strings import grip_for
from game.ragdoll.world import LEGS_PASS, USUAL

_RIPOSTE_TICKS = 5  # after stopping a strike, a defender is free this soon
_REBUFFED_TICKS = to_ticks(0.55)  # long enough for a punch or a throw in answer
_ARMS_LENGTH, _FURTHEST_STUMBLE = 0.75, 0.5  # m
_EMPTY_HANDED_TICKS = to_ticks(0.4)  # after a grab that got nothing
_JAMMED = 0.15  # m from its place in the stance
_THIN_AIR = 1.05  # m ahead at which it aims when it has no target
_NOTHING: frozenset[Point] = frozenset()


class Moving(State):
    move_id: str
    routine: Routine

    def __init__(
        self, move_id: str, routine: Routine, charged: bool = False, recent: RecentStrikes = ()
    ) -> None:
        self.move_id, self.routine, self._steps = move_id, routine, routine.steps
        self.charged = charged  # with chi, until a strike of it meets something
        self.recent_before = recent  # what had met something before it began
        self.rebuffed = False
        self.landed = 0  # volleys that have met something
        self.holding: Hand | None = None
        self.step_before: Step | None = None
        self.set_out = False  # a strike has, and nobody has yet taken note of it
        self._number = -1
        self._heights: dict[Part, float] = {}

    def begin(self, performer: Performer) -> None:
        self._first_lane = performer.lane_ahead

    def go_on(self, performer: Performer) -> None:
        if self.step and self.step.releases:
            self.holding = None
        elif self.step and self.step.grabs and not self.holding and not self._strikes_to_come():
            self._give_up(performer, _EMPTY_HANDED_TICKS)
        steps = self._steps
        self._number += 1
        if self._number == len(steps):
            if self.routine.tilts and _foot_is_jammed(performer):
                performer.marionette.meet(LEGS_PASS)
            performer.stand()
            return
        self.step_before, step = self.step, steps[self._number]
        coming = steps[self._number : self._number + 2]
        self.step, self.frees = step, len(coming) == 1 or coming[1].open
        # Stepping into the foe's lane needs no recovery, so one who keeps stepping away is caught.
        joined = performer.target and self._first_lane != performer.depth == performer.target.lane
        if joined and self.routine.kind == "movement" and self._number and not airborne(performer.pose):
            performer.free = self.frees = True
        performer.lane_ahead = min(LANES - 1, max(0, self._first_lane + step.lane))
        # Aim may rise after the wind-up starts but never dips, or nobody could duck.
        for strike in (strike for each in coming for strike in each.strikes) if self.routine.strikes else ():
            if strike.target not in self._heights:
                self._heights[strike.target] = _sight(performer, strike.target)[1]
        self._pull_toward(performer, step)

    def _pull_toward(self, performer: Performer, step: Step) -> None:
        end, striking = step.pose, _NOTHING
        if step.strikes:
            striking, self.set_out = frozenset(strike.limb for strike in step.strikes), True
            end = self._aim(performer, step)
            self._strike = (performer.pose, end, striking)
        limp = performer.limp - step.placed if self.routine.casual else _NOTHING  # only between moves
        # Legs pass the floor where they could jam on it, but not as they straighten from a landing.
        squatting = (
            self.routine.tilts
            and (before := self.step_before)
            and not before.placed
            and before.pose == crouched(performer.stance, before.pose)
        )
        returns = step is self._steps[-1] and len(self._steps) > 1 and not (limp or squatting)
        performer.marionette.meet(LEGS_PASS if returns or step.pose.tilted else USUAL)
        flips = step.pose.turn != performer.pose.turn or step.pose.tilted
        # In a flip nothing is set free, since it would be whipped round hard enough to part its joint.
        grip = grip_for(step.placed, _NOTHING if flips else step.slack | limp, striking, flying=flips)
        performer.marionette.grip(grip)
        glides = bool(self.holding) or (self.routine.casual and self.routine.kind == "movement")
        joints = grip.pulls_joints
        ticks, weight = step.ticks, performer.world.physics.weight
        if weight != 1 and not striking and (airborne(end) or airborne(performer.pose)):
            ticks = round(ticks / sqrt(weight))  # a leap of the same height hangs for longer
        performer.play(cues_between(performer.pose, end, ticks, striking, glides, joints, step.sweep))

    def _strikes_to_come(self) -> list[Step]:
        return [step for step in self._steps[self._number + 1 :] if step.strikes]

    @property
    def coming(self) -> Step | None:
        """The strike or grab that it is winding up, or that is on its way."""
        return self.step if self.step and self.step.strikes else next(iter(self._strikes_to_come()), None)

    def _give_up(self, performer: Performer, ticks: int, stumble: float = 0.0, lanes: int = 0) -> None:
        """Drop the rest of the move, and return to the stance. In the air there is no going back."""
        if self.step and not airborne(self.step.pose):
            pose = self.step.pose
            home = performer.stance._replace(x=pose.x + stumble, turn=pose.turn, spin=whole_turns(pose.spin))
            back = Step(home, max(ticks, ticks_needed(pose, home)), lane=self.step.lane + lanes)
            self._steps = (*self._steps[: self._number + 1], back)

    def rebuff(self, performer: Performer, blocker: Performer) -> None:
        """A blocked strike ends the move. It overbalances toward the blocker, wide open."""
        self.rebuffed = True
        stumble = round(clamp(abs(blocker.x - performer.x) - _ARMS_LENGTH, 0.0, _FURTHEST_STUMBLE), 1)
        self._give_up(performer, _REBUFFED_TICKS, stumble, blocker.lane - performer.lane_ahead)

    def _aim(self, performer: Performer, step: Step) -> Pose:
        end = step.pose
        # The head goes first, because it moves the trunk that the limbs hang from.
        for strike in sorted(step.strikes, key=lambda strike: strike.limb != "head"):
            across, height = _sight(performer, strike.target)
            ahead = sights.ahead(across - step.pose.x)
            falling = performer.target and performer.target.exposed
            target = (step.pose.x + ahead, height if falling else max(height, self._heights[strike.target]))
            end = aimed(performer.pose, end, strike.limb, target, step.placed)
        self._heights.clear()
        return end

    def stop_strike(self, performer: Performer, striker: Striker, spot: Spot, beyond: float) -> None:
        """The limb has met something solid, so the strings pull it only a little further."""
        if self.step and self.step.sweep:
            return  # a body in flight, or spinning, goes on through
        pose = halted(*self._strike, striker, (spot[0] - performer.marionette.bar_x, spot[1]), beyond)
        held = cues_between(pose, pose, 1, with_joints=True)
        performer.follow(held[0])
        performer.play(held * performer.ticks_left)

    def riposte(self, performer: Performer) -> None:
        """A strike has been stopped: cut short the last pose of a defence, to answer sooner."""
        if self.routine.kind == "defence" and self.frees:
            performer.cut_short(_RIPOSTE_TICKS)


def _foot_is_jammed(performer: Performer) -> bool:
    points = performer.figure.points()
    return any(dist(points[leg.tip], performer.stance.spot(leg.tip)) > _JAMMED for leg in LEGS)


def _sight(performer: Performer, part: Part) -> Spot:
    """A part of its target, from its own control bar."""
    if (foe := performer.target) is None:
        return _THIN_AIR, USUAL_HEIGHT[part]
    across, height = sights.sight(foe.figure, part, foe.exposed)
    return across * foe.facing * performer.facing - performer.marionette.bar_x, height
