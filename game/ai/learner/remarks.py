"""What a pupil has to say to its coach. A screen gives each its words."""

from dataclasses import dataclass

from game.talk.orders import FoeCue, StandingOrder


@dataclass(frozen=True, slots=True)
class Credited:
    """A verdict went mostly to this move, or to none if the fighter had done nothing."""

    praise: bool
    move_id: str | None
    cue: FoeCue | None = None  # that it took the lesson to be about


@dataclass(frozen=True, slots=True)
class Answered:
    move_id: str
    followed: bool


@dataclass(frozen=True, slots=True)
class Ordered:
    """It has taken an order. For a "forget", `replaced` is what it forgot."""

    order: StandingOrder
    replaced: tuple[StandingOrder, ...] = ()
    too_slow: bool = False


@dataclass(frozen=True, slots=True)
class Refused:
    order: StandingOrder
    reason: str


@dataclass(frozen=True, slots=True)
class Obeyed:
    """The move that it has just begun answers a "when" or an "after"."""

    order: StandingOrder


@dataclass(frozen=True, slots=True)
class Hurting:
    """This order keeps getting it hurt. It goes on following it."""

    order: StandingOrder


Remark = Credited | Answered | Ordered | Refused | Obeyed | Hurting
