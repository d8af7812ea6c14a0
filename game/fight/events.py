"""What can happen in a tick. A `side` or a `victim` is a seat, from 0; spots are in the arena."""

from msgspec import Struct

from game.body.anatomy import Hand, Part, Spot, Striker, String


class Event(Struct, frozen=True):
    side: int  # who did it, or whom it befell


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
    floors: bool  # it sends the body flying
    broke_guard: bool
    impulse: Spot = (0.0, 0.0)  # N s
    launches: bool = False  # upward
    charged: bool = False
    thrown: bool = False  # this is the end of a throw, as the hand lets go
    juggle: int = 0  # which further hit this is, on a body already in flight
    victim: int = 1
    friendly: bool = False  # on one of its own team, and so for no points
    missile: int | None = None  # the seat whose flying body did it, if no limb did


class Blocked(Event, frozen=True):
    spot: tuple[float, float]
    lane: int
    speed: float
    victim: int = 1  # who blocked


class Warned(Event, frozen=True):
    """By the referee."""


class Fined(Event, frozen=True):
    points: float


class Fell(Event, frozen=True):
    """Through the falling floor."""

    points: float


class Grabbed(Event, frozen=True):
    limb: Hand
    spot: Spot
    lane: int
    victim: int = 1


class GripsBroken(Event, frozen=True):
    """Two throws at once."""

    spot: Spot
    lane: int


class Bounced(Event, frozen=True):
    """Off a wall."""

    spot: Spot
    lane: int
    speed: float


class Landed(Event, frozen=True):
    """On the floor, and not on its feet."""

    spot: Spot
    lane: int
    speed: float


class Caught(Event, frozen=True):
    """Its strings, in the air."""


class Charged(Event, frozen=True):
    """It began its signature with its chi full."""

    move_id: str
    name: str


class Snapped(Event, frozen=True):
    string: String
    last: bool


class Entered(Event, frozen=True):
    """A spare takes the place of one who was cut down, and who lay here."""

    spot: Spot
    lane: int
