"""The replay file: the recordings of one match."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.base.names import LONGEST_NAME, printable
from game.fight.best_of import Match, Outcome, Scores
from game.fight.events import Snapped
from game.formats.errors import DamagedFileError
from game.formats.kinds import REPLAY
from game.formats.reader import Tell
from game.replay.recording import Recording, winner_in


class Replay(Struct, rename={"recordings": "reels"}):
    recordings: list[Recording]


class _Named(Struct):
    name: str


class _Outcome(Struct):
    sides: tuple[_Named, _Named]
    scores: Scores
    snaps: list[tuple[int, Snapped]] = []


class Label(Struct, rename={"recordings": "reels"}):
    """As much of a replay as a list of them needs."""

    recordings: Annotated[list[_Outcome], Meta(min_length=1)]

    @property
    def title(self) -> str:
        return " v ".join(printable(side.name[:LONGEST_NAME]) for side in self.recordings[0].sides)

    @property
    def wins(self) -> tuple[int, int]:
        rounds = [Outcome(each.scores, winner_in(each.scores, each.snaps)) for each in self.recordings]
        return Match(rounds=rounds).wins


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
