"""What can happen in a tick. `side` is 0 for seat A and 1 for seat B; spots are in the arena."""

from dataclasses import dataclass

from game.body.anatomy import Part, Striker


@dataclass(frozen=True, slots=True)
class Began:
    side: int
    move_id: str
    name: str


@dataclass(frozen=True, slots=True)
class Swung:
    """A strike set out, whatever comes of it."""

    side: int
    striker: Striker


@dataclass(frozen=True, slots=True)
class Hit:
    side: int  # who struck
    move_id: str
    striker: Striker
    part: Part
    spot: tuple[float, float]
    lane: int
    speed: float  # m/s at contact
    points: float
    freshness: float  # 1 for a fresh strike, less for a stale one
    floors: bool
    broke_guard: bool


@dataclass(frozen=True, slots=True)
class Blocked:
    side: int  # who struck
    spot: tuple[float, float]
    lane: int
    speed: float


@dataclass(frozen=True, slots=True)
class Warned:
    side: int


@dataclass(frozen=True, slots=True)
class Fined:
    side: int
    points: float


@dataclass(frozen=True, slots=True)
class Fell:
    """Through the falling floor."""

    side: int
    points: float


Event = Began | Swung | Hit | Blocked | Warned | Fined | Fell
