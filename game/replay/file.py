"""The replay file: the recordings of one match."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.base.clock import to_ticks
from game.base.files import read_file, unused_path, write_atomically
from game.base.formats import decode, opened
from game.base.names import LONGEST_NAME, printable
from game.fight.match import Match, Scores
from game.replay.recording import Recording

REPLAY_FORMAT = 1
LARGEST_REPLAY_FILE = 32_000_000  # bytes
LONGEST_REPLAY_SECONDS, MOST_RECORDINGS = 3600, 1000
RECENT_KEPT = 30


class Replay(Struct, rename={"recordings": "reels"}):
    format: int
    recordings: Annotated[list[Recording], Meta(min_length=1, max_length=MOST_RECORDINGS)]

    def __post_init__(self) -> None:
        if (
            sum(recording.ticks for recording in self.recordings)
            > to_ticks(LONGEST_REPLAY_SECONDS) + MOST_RECORDINGS
        ):
            raise ValueError(f"it is longer than {LONGEST_REPLAY_SECONDS // 60} minutes")


class _Named(Struct):
    name: str


class _Outcome(Struct):
    sides: tuple[_Named, _Named]
    scores: Scores


class Label(Struct, rename={"recordings": "reels"}):
    """As much of a replay as a list of them needs."""

    recordings: Annotated[list[_Outcome], Meta(min_length=1)]

    @property
    def title(self) -> str:
        return " v ".join(printable(side.name[:LONGEST_NAME]) for side in self.recordings[0].sides)

    @property
    def wins(self) -> tuple[int, int]:
        return Match(rounds=[recording.scores for recording in self.recordings]).wins


def read_label(path: Path) -> Label:
    return opened(path, LARGEST_REPLAY_FILE, lambda content: decode(content, Label, REPLAY_FORMAT))


def encode_replay(recordings: Iterable[Recording]) -> bytes:
    return msgspec.json.encode(Replay(REPLAY_FORMAT, list(recordings)))


def decode_replay(content: bytes) -> Replay:
    return decode(content, Replay, REPLAY_FORMAT)


def read_replay(path: Path) -> Replay:
    return opened(path, LARGEST_REPLAY_FILE, decode_replay)


class Archive:
    """A file's name begins with when it was fought, so the names alone give the order."""

    def __init__(self, home: Path) -> None:
        self.recent, self.favourites = home / "replays" / "recent", home / "replays" / "favourites"

    def listed(self, folder: Path) -> list[Path]:
        """The newest first."""
        return sorted(folder.glob("*.replay"), reverse=True)

    def keep(self, recordings: Sequence[Recording], now: datetime) -> Path:
        stem = f"{now:%Y-%m-%d %H.%M.%S} {' v '.join(side.name for side in recordings[0].sides)}"
        path = unused_path(self.recent, stem, ".replay")
        write_atomically(path, encode_replay(recordings))
        for old in [each for each in self.listed(self.recent) if each != path][RECENT_KEPT - 1 :]:
            with suppress(OSError):
                old.unlink()
        return path

    def switch_favourite(self, path: Path) -> Path:
        """Gives its new place. A file from elsewhere is copied, and left as it is."""
        folder = self.recent if path.parent == self.favourites else self.favourites
        place = unused_path(folder, path.stem, ".replay")
        write_atomically(place, read_file(path, LARGEST_REPLAY_FILE))
        if path.parent in (self.recent, self.favourites):
            with suppress(OSError):
                path.unlink()
        return place
