"""The player's replays: the recent ones, and the favourites."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.base.errors import GameError
from game.base.files import files_in, locked, read_start, remove, unused_path, write_atomically
from game.formats.kinds import REPLAY
from game.replay.file import encode_replay
from game.replay.recording import Recording

RECENT_KEPT = 30
_NUMBER = re.compile(r"\A(\d{6,9})-")


class Archive:
    """A file's name begins with a number that only rises, since a clock can be put back."""

    def __init__(self, home: Path) -> None:
        self.recent, self.favourites = home / "replays" / "recent", home / "replays" / "favourites"

    def listed(self, folder: Path) -> list[Path]:
        """The last to be put there comes first. Those of older games have no number, and go by their date."""
        return sorted(
            files_in(folder, ".replay"), key=lambda path: (_number_of(path), path.name), reverse=True
        )

    def keep(self, recordings: Sequence[Recording], now: datetime) -> Path:
        words = f"{now:%Y-%m-%d %H.%M.%S} {recordings[0].title}"
        path = self._add(self.recent, words, encode_replay(recordings))
        for old in self.listed(self.recent)[RECENT_KEPT:]:
            with suppress(OSError):
                old.unlink()
        return path

    def switch_favourite(self, path: Path) -> Path:
        """Gives its new place. A file from elsewhere is copied, and left as it is."""
        folder = self.recent if path.parent == self.favourites else self.favourites
        place = self._add(folder, _NUMBER.sub("", path.stem), read_start(path, REPLAY.most_bytes))
        if path.parent in (self.recent, self.favourites):
            with suppress(GameError):
                remove(path)
        return place

    def _add(self, folder: Path, words: str, content: bytes) -> Path:
        with locked(folder):
            number = 1 + max(map(_number_of, files_in(folder, ".replay")), default=0)
            path = unused_path(folder, f"{number:06} {words}", ".replay")
            write_atomically(path, content)
        return path


def _number_of(path: Path) -> int:
    return int(found[1]) if (found := _NUMBER.match(path.name)) else 0
