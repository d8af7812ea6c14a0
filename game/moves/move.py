"""A move, as a move file describes it."""

from typing import ClassVar, Literal

from msgspec import Struct

from game.body.anatomy import Hand, Part, Point, Spot, Striker
from game.formats.move_1 import FURTHEST_METRES

Kind = Literal["attack", "defence", "movement"]


class Target(Struct, frozen=True):
    """Where a point is pulled, from where the fighter stood when the move began."""

    x: float
    y: float
    lane: Literal[-1, 0, 1] = 0


def target_at(spot: Spot, lane: int = 0) -> Target:
    """To the millimetre, and within what a file may hold."""
    x, y = (round(max(-FURTHEST_METRES, min(FURTHEST_METRES, each)), 3) for each in spot)
    return Target(x, y, 1 if lane > 0 else -1 if lane < 0 else 0)


# None sets a point free, and "stance" lets it ride along with the body again.
Pull = Target | Literal["stance"] | None


class Strike(Struct, frozen=True):
    limb: Striker
    target: Part
    wide: bool = False


class Grab(Struct, frozen=True):
    """A strike that holds on."""

    limb: Hand
    target: Part
    wide: ClassVar[bool] = False


Reach = Strike | Grab


class Waypoint(Struct, frozen=True):
    seconds: float
    points: dict[Point, Pull] = {}
    strikes: tuple[Strike, ...] = ()
    # Points whose limbs block on the way here. If no waypoint says, a defence uses all it places.
    guard: tuple[Point, ...] = ()
    turn: float | None = None  # degrees since the move began. None keeps the last
    spin: float | None = None
    grab: Grab | None = None
    release: bool = False

    @property
    def reaches(self) -> tuple[Reach, ...]:
        return (*self.strikes, self.grab) if self.grab else self.strikes


class Move(Struct, frozen=True, kw_only=True):
    name: str
    kind: Kind
    waypoints: tuple[Waypoint, ...]

    @property
    def strikes(self) -> tuple[Reach, ...]:
        """A grab counts as one."""
        return tuple(strike for waypoint in self.waypoints for strike in waypoint.reaches)
