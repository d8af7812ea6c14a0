"""A routine: a move worked out for one stance and held to the rules, ready to perform."""

from dataclasses import dataclass
from typing import Literal

from game.body.anatomy import LIMB_OF, LIMBS, Bone, Point
from game.body.pose import Pose
from game.moves.move import Grab, Kind, Reach
from game.moves.passage import Sweep
from game.moves.rulings import Ruling

# Why the rules add a step.
Addition = Literal["wind-up", "crouch", "fall", "landing", "walk", "wait", "return"]

_BODY = 0.2  # m from a striking point at full stretch to the pelvis of someone that it touches
_NEARER = 0.2  # m by which a lead arm or leg stands out in front of the rest


@dataclass(frozen=True, slots=True)
class Step:
    """The way to one pose."""

    pose: Pose
    ticks: int
    waypoint: int | None = None  # the waypoint it stands for; None where the rules added it
    source: int = 0  # the waypoint that it is on the way to, or lingers at
    added: Addition | None = None  # None too for the first part of a long turn
    lane: int = 0  # of the body, from where the move began
    limb_lanes: tuple[int, ...] = (0, 0, 0, 0)  # of each limb, from the body's
    placed: frozenset[Point] = frozenset()  # points that the move has set
    slack: frozenset[Point] = frozenset()  # points that it has set free
    guards: tuple[Bone, ...] = ()  # bones that stop strikes
    strikes: tuple[Reach, ...] = ()
    releases: bool = False  # a grip ends as it arrives
    sweep: Sweep | None = None  # if the body goes on through this pose, and does not stop at it
    wind_up: float = 0.0  # s spent gathering weight for these strikes
    budget: float = 0.0  # the most points that these strikes can score between them
    open: bool = False  # the fighter is free already, and any order takes over

    @property
    def grabs(self) -> bool:
        return any(isinstance(strike, Grab) for strike in self.strikes)

    def lanes_of(self, strike: Reach) -> tuple[int, ...]:
        """The lanes that a strike covers, from the body's."""
        if strike.wide:
            return 0, -1, 1
        limb = LIMB_OF.get(strike.limb)
        return (self.limb_lanes[LIMBS.index(limb)] if limb else 0,)


@dataclass(frozen=True, slots=True)
class Routine:
    name: str
    kind: Kind
    steps: tuple[Step, ...]
    # Upright, on its feet and in its lane, like walking or waiting: a press may cut in.
    casual: bool
    rulings: tuple[Ruling, ...]
    strikes: tuple[Reach, ...]
    ticks: int
    tilts: bool  # whether it turns over

    @property
    def notes(self) -> tuple[str, ...]:
        """What the rules changed, in plain words."""
        return tuple(ruling.note for ruling in self.rulings)

    @property
    def travel(self) -> float:
        """Metres forward that it leaves the fighter."""
        return self.steps[-1].pose.x

    @property
    def throws(self) -> bool:
        return any(isinstance(strike, Grab) for strike in self.strikes)

    @property
    def reach(self) -> float:
        """Metres between pelvises from which its longest strike touches someone."""
        stretches = (
            step.pose.shown(strike.limb)[0] + _NEARER * strike.target.startswith("lead")
            for step in self.steps
            for strike in step.strikes
        )
        return _BODY + max(stretches, default=-_BODY)

    def ticks_to(self, waypoint: int) -> int:
        """On the way to it, with a strike's follow-through, but without any step that the rules add."""
        return sum(step.ticks for step in self.steps if step.source == waypoint and not step.added)

    def lanes_struck(self) -> list[int]:
        """From the lane where it begins, the nearest first."""
        return sorted(
            {
                step.lane + lane
                for step in self.steps
                for strike in step.strikes
                for lane in step.lanes_of(strike)
            },
            key=abs,
        )

    @property
    def crowds(self) -> bool:
        """Whether it strikes with something that has to get close."""
        return any(not strike.limb.endswith(("hand", "foot")) for strike in self.strikes)
