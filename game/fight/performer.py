"""A marionette on a stage: where it is, and the cues that its strings are following."""

from math import remainder, tau

from game.base.clock import TICK_SECONDS
from game.body.anatomy import Bone, Point
from game.body.pose import Pose, clamp
from game.fight.events import Event
from game.fight.frame import Footing
from game.moves.limits import LANE_TICKS
from game.moves.routine import Routine, Step
from game.ragdoll.figure import Figure
from game.ragdoll.marionette import Marionette
from game.ragdoll.strings import Cue, cue_for, grip_for
from game.ragdoll.world import USUAL, World

LANES = 3
_TURN_MARGIN = 0.15  # m that the foe must be behind before it is worth turning round
_SPIN_STRIDE = 0.5  # rad a tick: it turns round in a tenth of a second
# Nobody should watch their fighter flop for more than about a quarter of a round.
COMPOSURE, _HELPLESS_SHARE = 1.3 / TICK_SECONDS, 0.2
_LEAPING = 1.25  # m: hips above any plain jump's
_GUARD_RAISING_TICKS = 3  # a block stops nothing until the limbs are on their way


class State:
    """What a performer is doing. This one stands and waits, and the others are in `states`."""

    footing = Footing.UP
    move_id: str | None = None
    routine: Routine | None = None
    step: Step | None = None
    hittable = True
    frees = True  # whether it may move again once the present cues are played

    def begin(self, performer: "Performer") -> None:
        """On the tick that it is entered, which may be in the middle of one."""

    def go_on(self, performer: "Performer") -> None:
        """The cues have run out: play more, or enter another state."""

    def end(self, performer: "Performer") -> None:
        """Another is being entered."""


class Performer:
    def __init__(self, world: World, stance: Pose, x: float, facing: int, lane: int, side: int = 0) -> None:
        self.side = side
        self.world, self.marionette = world, Marionette(world, stance, facing * x)
        self.stance = self.pose = stance  # `pose` is the one being pulled toward
        self.facing = facing
        self.lane = self.lane_ahead = lane
        self.depth = float(lane)
        self.target: Performer | None = None  # whom its strikes are aimed at
        self.state = State()
        self.free = True
        self.news: list[Event] = []  # of what has befallen it, for the round to take
        self.composure = COMPOSURE  # ticks that it may yet spend out of control before its strings step in
        self.helpless_ticks = 0  # since it was last on its feet
        self.limp: frozenset[Point] = frozenset()  # the hands and feet whose strings are cut
        self.skid = 0.0  # m a tick along the arena, on ice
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
    def exposed(self) -> bool:
        """In a high leap or off its feet, where its parts are in no order: a strike may land on any."""
        return self.state.footing > Footing.RISING or self.pose.y > _LEAPING or self.pose.tilted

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
        self.state.end(self)
        self._forget_turns()
        if self.pose.x:
            self.marionette.move_bar(self.marionette.bar_x + self.pose.x)
            self.pose, self._followed = Pose(0.0, *self.pose[1:]), None
        self.state, self.free = state, False
        self.play(())
        state.begin(self)

    def stand(self) -> None:
        self.state = State()
        self.play(())
        self._forget_turns()
        self.marionette.grip(grip_for(slack=self.limp))
        if self.limp:
            self.marionette.meet(USUAL)

    def _forget_turns(self) -> None:
        """Or its muscles would wind a whole flip back."""
        if self.pose.turn or self.pose.spin:
            self.marionette.unwind()
            self.marionette.spin = remainder(self.marionette.spin, tau)
            self.follow(cue_for(self.pose._replace(turn=0.0, spin=0.0), with_joints=False))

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
        state, marionette = self.state, self.marionette
        if (swing := self.pose.spin - marionette.spin) or marionette.spin_speed:
            stride = clamp(swing, -_SPIN_STRIDE, _SPIN_STRIDE)
            marionette.spin, marionette.spin_speed = self.pose.spin - (swing - stride), stride / TICK_SECONDS
        self.composure += _HELPLESS_SHARE - bool(state.footing)
        self.helpless_ticks = self.helpless_ticks + 1 if state.footing else 0
        step = state.step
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

    def has_behind(self, x: float) -> bool:
        return (x - self.x) * self.facing <= -_TURN_MARGIN

    def face(self, x: float) -> None:
        """Turn round if a place is behind it."""
        if self.has_behind(x):
            self.marionette.mirror()
            self.facing = -self.facing
            self.world.look()
