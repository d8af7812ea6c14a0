"""What can happen in a tick. `side` is 0 for seat A and 1 for seat B; spots are in the arena."""

from msgspec import Struct

from game.body.anatomy import Part, Striker


class Event(Struct, frozen=True):
    side: int  # who did it, or for a penalty who pays


class Began(Event, frozen=True):
    move_id: str
    name: str


class Swung(Event, frozen=True):
    """A strike set out, whatever comes of it."""

    striker: Striker


class Hit(Event, frozen=True):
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


class Blocked(Event, frozen=True):
    spot: tuple[float, float]
    lane: int
    speed: float


class Warned(Event, frozen=True):
    """By the referee."""


class Fined(Event, frozen=True):
    points: float


class Fell(Event, frozen=True):
    """Through the falling floor."""

    points: float
