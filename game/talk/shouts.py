"""A shout: what a coach says that is for now, and does not last."""

from dataclasses import dataclass
from typing import Literal

from game.talk.orders import FoeCue, StandingOrder

ShoutKind = Literal[
    "praise", "scold", "suggest", "again", "finish",  # to a fighter
    "together", "split",  # to a side in a brawl
    "pause", "resume", "lesson", "drill", "report", "help", "leave",  # to the game
]  # fmt: skip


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
