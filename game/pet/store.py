"""The folder of fighters. No file in it is ever lost to a crash, a mistake or another game."""

import hashlib
import re
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar
from weakref import WeakValueDictionary

from game.base.errors import GameError
from game.base.files import read_file, set_aside, trying, write_atomically
from game.base.names import name_key, unused_name
from game.formats.kinds import FIGHTER
from game.formats.reader import NewerFileError
from game.pet.fighter import Fighter, newborn
from game.pet.save_file import Summary, decode_fighter, decode_summary, encode_fighter

_LOCK_SECONDS = 10  # far longer than any save takes
Read = TypeVar("Read")


class Store:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.folder, self.bin = home / "fighters", home / "deleted"
        self._notices: list[str] = []
        self._in_use: WeakValueDictionary[Path, Fighter] = WeakValueDictionary()

    def take_notices(self) -> list[str]:
        """What the player should be told about things that were mended or skipped."""
        notices, self._notices = list(dict.fromkeys(self._notices)), []
        return notices

    def path_of(self, name: str) -> Path:
        """Safe on every system whatever the name: the hash tells names apart, the letters are a hint."""
        key = name_key(name)
        hint = re.sub(r"[^a-z0-9]+", "-", key).strip("-")[:24] or "fighter"
        digest = hashlib.sha256(key.encode(errors="replace")).hexdigest()
        return self.folder / f"{hint}-{digest[:10]}.json"

    def has(self, name: str) -> bool:
        path = self.path_of(name)
        return path.exists() or _backup_of(path).exists()

    def summaries(self) -> list[Summary]:
        """Every fighter that can be read, by name."""
        found = []
        files = [*self.folder.glob("*.json"), *self.folder.glob("*.bak")]
        for path in sorted({file.with_suffix(".json") for file in files}):
            try:
                summary = self._read(path, decode_summary)
            except GameError as error:
                self._notices.append(str(error))
                continue
            if self.path_of(summary.name) == path:
                found.append(summary)
            else:
                self._notices.append(
                    f"{path} is skipped: {summary.name} belongs in {self.path_of(summary.name).name}."
                )
        return sorted(found, key=lambda summary: name_key(summary.name))

    def create(self, name: str) -> Fighter:
        return self.adopt(newborn(name))

    def adopt(self, fighter: Fighter) -> Fighter:
        """Take in one that is new here. It never replaces another."""
        with self._locked():
            if self.has(fighter.name):
                raise GameError(f"There is already a fighter called {fighter.name}.")
            self._write(fighter)
        return fighter

    def open(self, name: str) -> Fighter:
        """Like `load`, but every screen gets the same fighter, so that none saves over another's work."""
        fighter = self.load(name)
        held = self._in_use.get(self.path_of(name))
        if held and (held.name, held.revision) == (fighter.name, fighter.revision):
            return held
        self._in_use[self.path_of(name)] = fighter
        return fighter

    def load(self, name: str) -> Fighter:
        if not self.has(name):
            raise GameError(f"There is no fighter called {name}.")
        return self._read(self.path_of(name), decode_fighter)

    def save(self, fighter: Fighter) -> None:
        """If another game has saved this fighter meanwhile, both are kept: this one is renamed."""
        with self._locked():
            path = self.path_of(fighter.name)
            if path.exists():
                self._step_aside(path, fighter)
            self._write(fighter)

    def save_those_in_use(self) -> bool:
        """After a crash. Says whether all are safe."""
        try:
            for fighter in list(self._in_use.values()):
                if self.has(fighter.name) and encode_fighter(self.load(fighter.name)) != encode_fighter(
                    fighter
                ):
                    self.save(fighter)
        except GameError:
            return False
        return True

    def delete(self, name: str) -> None:
        """It goes to the bin, which the game never empties."""
        content = encode_fighter(self.load(name))
        with self._locked():
            number = 1 + max((int(path.stem) for path in self._binned()), default=0)
            write_atomically(self.bin / f"{number}.json", content)
            _backup_of(self.path_of(name)).unlink(missing_ok=True)
            self.path_of(name).unlink(missing_ok=True)

    def last_deleted(self) -> str | None:
        with suppress(GameError):
            for path in self._binned():
                return FIGHTER.read(path, decode_summary).name
        return None

    def undelete(self) -> None:
        for path in self._binned()[:1]:
            fighter = FIGHTER.read(path, decode_fighter)
            fighter.name = self.unused_name(fighter.name)
            self.adopt(fighter)
            with self._locked():
                path.unlink(missing_ok=True)

    def _binned(self) -> list[Path]:
        """The latest first."""
        numbered = (path for path in self.bin.glob("*.json") if path.stem.isdecimal())
        return sorted(numbered, key=lambda path: -int(path.stem))

    def unused_name(self, name: str) -> str:
        return unused_name(name, self.has)

    def _step_aside(self, path: Path, fighter: Fighter) -> None:
        """Make it safe to write a fighter whose file exists."""
        if not path.stat().st_mode & stat.S_IWUSR:
            raise GameError(f"Cannot save {fighter.name}: {path} is read-only.")
        content = read_file(path, FIGHTER.most_bytes)
        try:
            stored = decode_fighter(content)
        except NewerFileError as error:
            raise GameError(f"Cannot save over {path}: {error}.") from error
        except GameError:
            self._notices.append(f"The damaged file of {fighter.name} is kept as {set_aside(path)}.")
            return
        if stored.revision == fighter.revision:
            write_atomically(_backup_of(path), content)
            return
        fighter.name = self.unused_name(fighter.name)
        self._notices.append(
            f"Another copy of the game has changed {stored.name}, so this one is saved as {fighter.name}."
        )

    def _write(self, fighter: Fighter) -> None:
        content = encode_fighter(replace(fighter, revision=fighter.revision + 1))
        write_atomically(self.path_of(fighter.name), content)
        fighter.revision += 1
        self._in_use[self.path_of(fighter.name)] = fighter

    def _read(self, path: Path, decode: Callable[[bytes], Read]) -> Read:
        try:
            return FIGHTER.read(path, decode)
        except NewerFileError:
            raise
        except GameError as error:
            try:
                found = FIGHTER.read(_backup_of(path), decode)
            except GameError:
                raise error from None
            self._notices.append(f"{error} Its last good copy is used.")
            return found

    @contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock, Timeout  # slow to load, and nothing is saved at start-up

        with trying("write in", self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
            try:
                with FileLock(self.folder / ".lock", timeout=_LOCK_SECONDS):
                    yield
            except Timeout as error:
                raise GameError(f"Another copy of the game is stuck saving in {self.folder}.") from error


def _backup_of(path: Path) -> Path:
    return path.with_suffix(".bak")
