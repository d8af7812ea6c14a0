"""Performing a move: each step of its routine in turn, with each strike aimed as it sets out."""

from game.body.anatomy import Part, Point, Spot, Striker
from game.body.pose import Pose
from game.fight import sights
from game.fight.cues import cues_between, halted
from game.fight.performer import LANES, Performer, State
from game.moves.aiming import aimed
from game.moves.planning import USUAL_HEIGHT
from game.moves.routine import Routine, Step
from game.ragdoll.strings import grip_for

_RIPOSTE_TICKS = 5  # after stopping a strike, a defender is free this soon
_THIN_AIR = 1.05  # m ahead at which it aims when it has no target
_NOTHING: frozenset[Point] = frozenset()


class Moving(State):
    move_id: str
    routine: Routine

    def __init__(self, move_id: str, routine: Routine) -> None:
        self.move_id, self.routine = move_id, routine
        self.step_before: Step | None = None
        self.set_out = False  # a strike has, and nobody has yet taken note of it
        self._number = -1
        self._heights: dict[Part, float] = {}

    def begin(self, performer: Performer) -> None:
        self._first_lane = performer.lane_ahead

    def go_on(self, performer: Performer) -> None:
        steps = self.routine.steps
        self._number += 1
        if self._number == len(steps):
            performer.stand()
            performer.marionette.grip(grip_for())
            return
        self.step_before, step = self.step, steps[self._number]
        coming = steps[self._number : self._number + 2]
        self.step, self.frees = step, len(coming) == 1 or coming[1].open
        performer.lane_ahead = min(LANES - 1, max(0, self._first_lane + step.lane))
        performer.marionette.let_legs_through_floor(step is steps[-1] and len(steps) > 1)
        end, striking = step.pose, _NOTHING
        if self.routine.strikes:
            # Aim may rise after the wind-up starts but never dips, or nobody could duck.
            for strike in (strike for each in coming for strike in each.strikes):
                if strike.target not in self._heights:
                    self._heights[strike.target] = _sight(performer, strike.target)[1]
        if step.strikes:
            striking, self.set_out = frozenset(strike.limb for strike in step.strikes), True
            end = self._aim(performer, step)
            self._strike = (performer.pose, end, striking)
        grip = grip_for(step.placed, step.slack, striking)
        performer.marionette.grip(grip)
        glides = self.routine.casual and self.routine.kind == "movement"
        performer.play(cues_between(performer.pose, end, step.ticks, striking, glides, grip.pulls_joints))

    def _aim(self, performer: Performer, step: Step) -> Pose:
        end = step.pose
        # The head goes first, because it moves the trunk that the limbs hang from.
        for strike in sorted(step.strikes, key=lambda strike: strike.limb != "head"):
            across, height = _sight(performer, strike.target)
            ahead = sights.ahead(across - step.pose.x)
            target = (step.pose.x + ahead, max(height, self._heights[strike.target]))
            end = aimed(performer.pose, end, strike.limb, target, step.placed)
        self._heights.clear()
        return end

    def stop_strike(self, performer: Performer, striker: Striker, spot: Spot, beyond: float) -> None:
        """The limb has met something solid, so the strings pull it only a little further."""
        pose = halted(*self._strike, striker, (spot[0] - performer.marionette.bar_x, spot[1]), beyond)
        held = cues_between(pose, pose, 1, with_joints=True)
        performer.follow(held[0])
        performer.play(held * performer.ticks_left)

    def riposte(self, performer: Performer) -> None:
        """A strike has been stopped: cut short the last pose of a defence, to answer sooner."""
        if self.routine.kind == "defence" and self.frees:
            performer.cut_short(_RIPOSTE_TICKS)


def _sight(performer: Performer, part: Part) -> Spot:
    """A part of its target, from its own control bar."""
    if (foe := performer.target) is None:
        return _THIN_AIR, USUAL_HEIGHT[part]
    across, height = sights.sight(foe.figure, part)
    return across * foe.facing * performer.facing - performer.marionette.bar_x, height
