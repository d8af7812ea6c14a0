"""A shout: what a coach says that is for now, and does not last."""

from dataclasses import dataclass
from typing import Literal

from game.talk.orders import FoeCue, StandingOrder

ShoutKind = Literal[
    "praise", "scold", "suggest", "again", "finish",  # to a fighter
    "together", "split",  # to a side in a brawl
    "pause", "resume", "lesson", "drill", "report", "help", "leave",  # to the game
]  # fmt: skip
TO_THE_GAME: tuple[ShoutKind, ...] = ("pause", "resume", "lesson", "drill", "report", "help", "leave")


@dataclass(frozen=True, slots=True)
class Shout:
    kind: ShoutKind
    move: str | None = None  # a name or a family: what is suggested, or what "nice kick" praises
    cue: FoeCue | None = None  # for a drill, if the coach chose one

    def as_data(self) -> dict[str, str]:
        """As the command line reports it."""
        fields = {"kind": self.kind, "move": self.move if self.kind == "suggest" else None, "cue": self.cue}
        return {name: value for name, value in fields.items() if value}


Meaning = StandingOrder | Shout

VERDICTS = ("praise", "scold")
_FOR, _AGAINST = ("suggest", "when", "after", "more"), ("never", "less")


def opposed(one: Meaning, other: Meaning) -> bool:
    """Whether a coach who meant one would be dismayed to get the other."""
    if isinstance(one, StandingOrder) and isinstance(other, StandingOrder) and one.range and other.range:
        return one.range != other.range
    if {one.kind, other.kind} == set(VERDICTS):
        return True
    turned = (one.kind in _FOR and other.kind in _AGAINST) or (one.kind in _AGAINST and other.kind in _FOR)
    return turned and one.move == other.move


def same_verdict(one: Meaning | None, other: Meaning | None) -> bool:
    return one is not None and other is not None and one.kind == other.kind in VERDICTS
