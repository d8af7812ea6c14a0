"""What can happen in a tick. `side` is 0 for seat A and 1 for seat B; spots are in the arena."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from game.body.anatomy import Part, Striker

# Replays store these events, so their fields are part of that format, and are checked on the way in.
Side = Annotated[int, Meta(ge=0, le=1)]
Lane = Annotated[int, Meta(ge=0, le=2)]
Amount = Annotated[float, Meta(ge=-1e6, le=1e6)]


@dataclass(frozen=True, slots=True)
class Began:
    side: Side
    move_id: str
    name: str


@dataclass(frozen=True, slots=True)
class Swung:
    """A strike set out, whatever comes of it."""

    side: Side
    striker: Striker


@dataclass(frozen=True, slots=True)
class Hit:
    side: Side  # who struck
    move_id: str
    striker: Striker
    part: Part
    spot: tuple[Amount, Amount]
    lane: Lane
    speed: Amount  # m/s at contact
    points: Amount
    freshness: Amount  # 1 for a fresh strike, less for a stale one
    floors: bool
    broke_guard: bool


@dataclass(frozen=True, slots=True)
class Blocked:
    side: Side  # who struck
    spot: tuple[Amount, Amount]
    lane: Lane
    speed: Amount


@dataclass(frozen=True, slots=True)
class Warned:
    side: Side


@dataclass(frozen=True, slots=True)
class Fined:
    side: Side
    points: Amount


@dataclass(frozen=True, slots=True)
class Fell:
    """Through the falling floor."""

    side: Side
    points: Amount


Event = Began | Swung | Hit | Blocked | Warned | Fined | Fell
