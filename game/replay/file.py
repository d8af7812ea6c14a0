"""The replay file: the recordings of one match."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.base.names import LONGEST_NAME, printable
from game.fight.best_of import Scores, by_team, winner_of
from game.formats.errors import DamagedFileError
from game.formats.kinds import REPLAY
from game.formats.reader import Tell
from game.formats.replay_2 import MOST_FIGHTERS, Seat
from game.replay.recording import Recording, title_of


class Replay(Struct, rename={"recordings": "reels"}):
    recordings: list[Recording]


class _Named(Struct):
    name: str
    own: bool = False


class _Outcome(Struct):
    sides: Annotated[list[_Named], Meta(max_length=MOST_FIGHTERS)]
    scores: Scores
    teams: Annotated[tuple[Seat, ...], Meta(min_length=2)] = (0, 1)
    beaten: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if len(self.scores) != len(self.teams):
            raise ValueError("its scores and teams are not those of its fighters")


class Label(Struct, rename={"recordings": "reels"}):
    """As much of a replay as a list of them needs."""

    recordings: Annotated[list[_Outcome], Meta(min_length=1)]

    @property
    def title(self) -> str:
        first = self.recordings[0]
        return title_of([printable(side.name[:LONGEST_NAME]) for side in first.sides], first.teams)

    def is_a_duel_of(self, name: str) -> bool:
        """Of one of the player's own fighters."""
        sides = self.recordings[0].sides
        return len(sides) == 2 and _Named(name, own=True) in sides

    @property
    def wins(self) -> tuple[int, ...]:
        """By team."""
        winners = [winner_of(by_team(each.scores, each.teams), each.beaten) for each in self.recordings]
        return tuple(map(winners.count, sorted(set(self.recordings[0].teams))))


def read_label(path: Path) -> Label:
    return REPLAY.read(path, lambda content: REPLAY.glance(content, Label))


def encode_replay(recordings: Iterable[Recording]) -> bytes:
    return REPLAY.encode(Replay(list(recordings)))


def decode_replay(content: bytes) -> Replay:
    return msgspec.convert(REPLAY.decode(content), Replay)


def read_replay(path: Path, tell: Tell | None = None) -> Replay:
    """With someone to `tell`, a bad value is left out. The file stays as it is."""
    try:
        return REPLAY.read(path, decode_replay, "Ask for another copy.")
    except DamagedFileError:
        if not (tell and (mending := REPLAY.mended(path, {}))):
            raise
    tell(mending.news)
    return decode_replay(mending.content)
