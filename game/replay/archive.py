"""The player's replays: the recent ones, and the favourites."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.base.files import read_file, unused_path, write_atomically
from game.formats.kinds import REPLAY
from game.replay.file import encode_replay
from game.replay.recording import Recording

RECENT_KEPT = 30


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
        write_atomically(place, read_file(path, REPLAY.most_bytes))
        if path.parent in (self.recent, self.favourites):
            with suppress(OSError):
                path.unlink()
        return place
