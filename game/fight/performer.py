"""A marionette on a stage: where it is, and the cues that its strings are following."""

from game.body.anatomy import Bone
from game.body.pose import Pose
from game.fight.frame import Footing
from game.moves.limits import LANE_TICKS
from game.moves.routine import Routine, Step
from game.ragdoll.figure import Figure
from game.ragdoll.marionette import Marionette
from game.ragdoll.strings import Cue
from game.ragdoll.world import World

LANES = 3
_TURN_MARGIN = 0.15  # m that the foe must be behind before it is worth turning round
_GUARD_RAISING_TICKS = 3  # a block stops nothing until the limbs are on their way


class State:
    """What a performer is doing. This one stands and waits, and the others are in `states`."""

    footing = Footing.UP
    move_id: str | None = None
    routine: Routine | None = None
    step: Step | None = None
    frees = True  # whether it may move again once the present cues are played

    def begin(self, performer: "Performer") -> None:
        """On the tick that it is entered, which may be in the middle of one."""

    def go_on(self, performer: "Performer") -> None:
        """The cues have run out: play more, or enter another state."""


class Performer:
    def __init__(self, world: World, stance: Pose, x: float, facing: int, lane: int) -> None:
        self.world, self.marionette = world, Marionette(world, stance, facing * x)
        self.stance = self.pose = stance  # `pose` is the one being pulled toward
        self.facing = facing
        self.lane = self.lane_ahead = lane
        self.depth = float(lane)
        self.target: Performer | None = None  # whom its strikes are aimed at
        self.state = State()
        self.free = True
        self._cues: tuple[Cue, ...] = ()
        self._cue_number = self._guarded_ticks = 0
        self._followed: Cue | None = None

    @property
    def x(self) -> float:
        """Where in the arena the strings hold its pelvis."""
        return self.facing * (self.marionette.bar_x + self.pose.x)

    @property
    def figure(self) -> Figure:
        return self.marionette.figure(self.world.snapshot)

    @property
    def footing(self) -> Footing:
        return self.state.footing

    @property
    def interruptible(self) -> bool:
        return self.free or (self.state.routine is not None and self.state.routine.casual)

    @property
    def guards(self) -> tuple[Bone, ...]:
        step = self.state.step
        return step.guards if step and self._guarded_ticks >= _GUARD_RAISING_TICKS else ()

    @property
    def ticks_left(self) -> int:
        """Of the present cues."""
        return len(self._cues) - self._cue_number

    @property
    def progress(self) -> float:
        """Through the present cues, from 0 to 1."""
        return self._cue_number / len(self._cues) if self._cues else 1.0

    def enter(self, state: State) -> None:
        """Drop whatever it was doing. Each state measures its poses from where the pelvis is now."""
        if self.pose.x:
            self.marionette.move_bar(self.marionette.bar_x + self.pose.x)
            self.pose, self._followed = Pose(0.0, *self.pose[1:]), None
        self.state, self.free = state, False
        self.play(())
        state.begin(self)

    def stand(self) -> None:
        self.state = State()
        self.play(())

    def play(self, cues: tuple[Cue, ...]) -> None:
        self._cues, self._cue_number = cues, 0

    def cut_short(self, ticks: int) -> None:
        self._cues = self._cues[: self._cue_number + ticks]

    def follow(self, cue: Cue) -> None:
        self.marionette.follow(cue)
        self._followed, self.pose = cue, cue.pose

    def advance(self) -> None:
        """Pull the strings for one tick."""
        if self._cue_number == len(self._cues):
            self.state.go_on(self)
        if self._cue_number < len(self._cues):
            cue = self._cues[self._cue_number]
            self._cue_number += 1
            if cue is not self._followed:
                self.follow(cue)
            if self._cue_number == len(self._cues):
                self.free = self.state.frees
        step = self.state.step
        self._guarded_ticks = self._guarded_ticks + 1 if step and step.guards else 0
        if self.depth != self.lane_ahead:
            self._cross()

    def _cross(self) -> None:
        left = self.lane_ahead - self.depth
        stride = 1 / LANE_TICKS
        if abs(left) < 1.5 * stride:
            self.depth = float(self.lane_ahead)
        else:
            self.depth += stride if left > 0 else -stride
        if abs(self.lane_ahead - self.depth) < 0.5 - stride / 2:
            self.lane = self.lane_ahead

    def shift(self, metres: float) -> None:
        """Carry the control bar along the arena."""
        self.marionette.move_bar(self.marionette.bar_x + self.facing * metres)

    def face(self, x: float) -> None:
        """Turn round if a place is behind it."""
        if (x - self.x) * self.facing <= -_TURN_MARGIN:
            self.marionette.mirror()
            self.facing = -self.facing
            self.world.look()
