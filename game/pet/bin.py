"""Deleted fighters, each with any unfinished work. The game never empties it."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from game.base.errors import GameError
from game.base.files import files_in, locked, move, present, remove, write_atomically
from game.formats.kinds import FIGHTER
from game.formats.reader import Tell
from game.formats.recovery import recovered
from game.pet.save_file import spare_fighter

Read = TypeVar("Read")


class Bin:
    def __init__(self, folder: Path, tell: Tell) -> None:
        self.folder, self._tell = folder, tell

    def put(self, content: bytes, draft: Path) -> None:
        with locked(self.folder):
            path = self.folder / f"{1 + max(self._numbers('.json', '.draft'), default=0)}.json"
            write_atomically(path, content)
            if present(draft):
                move(draft, path.with_suffix(".draft"))

    def latest(self, decode: Callable[[bytes], Read]) -> tuple[Path, Read] | None:
        """Of those that can be read."""
        with suppress(GameError):  # a bin that cannot be looked into blocks nothing else
            for number in sorted(self._numbers(".json"), reverse=True):
                path = self.folder / f"{number}.json"
                try:
                    if found := recovered(FIGHTER, path, decode, self._tell, spare_fighter):
                        return path, found
                except GameError as error:
                    self._tell(str(error))
        return None

    def release(self, path: Path, draft: Path) -> None:
        """The fighter is back in the dojo."""
        if present(path.with_suffix(".draft")):
            move(path.with_suffix(".draft"), draft)
        remove(path)

    def _numbers(self, *endings: str) -> list[int]:
        return [int(path.stem) for path in files_in(self.folder, *endings) if path.stem.isdecimal()]
