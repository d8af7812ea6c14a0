"""A standing order: a sentence of the coach's that lasts."""

from dataclasses import asdict, dataclass
from typing import Literal, get_args

Kind = Literal["when", "after", "never", "more", "less", "range", "aim", "forget"]
# A brain's memory holds a cue's place here, so a new one goes at the end.
FoeCue = Literal["jumps", "kicks", "punches", "blocks", "grabs", "gets close", "backs off", "is down"]
Family = Literal["kick", "punch", "block"]
Range = Literal["close", "far"]
Aim = Literal["head", "body", "legs"]

FOE_CUES: tuple[FoeCue, ...] = get_args(FoeCue)
FAMILIES: tuple[Family, ...] = get_args(Family)


@dataclass(frozen=True, slots=True)
class StandingOrder:
    """`move` and `first` are each a move's name or a family. A move of a family's name is that move."""

    kind: Kind
    move: str | None = None  # for when, after, never, more and less
    cue: FoeCue | None = None  # for when. With never, more or less, it confines the order to that cue
    first: str | None = None  # for after. With never, more or less, it confines the order to after that move
    range: Range | None = None
    aim: Aim | None = None

    def as_data(self) -> dict[str, str]:
        """As the command line reports it."""
        return {name: value for name, value in asdict(self).items() if value is not None}
