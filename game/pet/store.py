"""The folder of fighters. No file in it is ever lost to a crash, a mistake or another game."""

import hashlib
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar
from weakref import WeakValueDictionary

from game.base.errors import GameError
from game.base.files import (
    aside_for,
    check_writable,
    files_in,
    locked,
    move,
    present,
    read_start,
    remove,
    unique_name,
    write_atomically,
)
from game.base.names import name_key, tidied, unused_name
from game.formats.kinds import FIGHTER
from game.formats.reader import Plain
from game.formats.recovery import recovered
from game.pet.bin import Bin
from game.pet.fighter import Fighter, newborn
from game.pet.save_file import Summary, decode_fighter, decode_summary, encode_fighter, spare_fighter
from game.pet.two_copies import has_changed, joined, take_up

Read = TypeVar("Read")


class Store:
    def __init__(self, home: Path) -> None:
        self.home, self.folder = home, home / "fighters"
        self.bin = Bin(home / "deleted", self.tell)
        self._notices: list[str] = []
        self._in_use: WeakValueDictionary[Path, Fighter] = WeakValueDictionary()
        self._summaries: dict[object, Summary] = {}  # by the stamp of each one's file

    def tell(self, notice: str) -> None:
        """Of something that was mended or skipped."""
        self._notices.append(notice)

    def take_notices(self) -> list[str]:
        notices, self._notices = list(dict.fromkeys(self._notices)), []
        return notices

    def path_of(self, name: str) -> Path:
        """A name is tidied, unless an older game has saved a fighter under it just as it is."""
        exact, tidy = (self.folder / _file_name(each) for each in (name, tidied(name)))
        return exact if exact != tidy and (present(exact) or present(_backup_of(exact))) else tidy

    def draft_of(self, name: str) -> Path:
        return self.home / "drafts" / self.path_of(name).name

    def has(self, name: str) -> bool:
        """A file that is past mending is set aside, and so frees its name."""
        path = self.path_of(name)
        with suppress(GameError):
            self._read(path, decode_summary)
        return present(path) or present(_backup_of(path))

    def stems(self) -> list[str]:
        """Of the saves. It raises if their folder cannot be read."""
        return sorted({file.stem for file in files_in(self.folder, ".json", ".bak")})

    def summaries(self) -> list[Summary]:
        """Every fighter that can be read, by name. A file is read again only when it has changed."""
        known, self._summaries, found = self._summaries, {}, []
        try:
            stems = self.stems()
        except GameError as error:  # guests and rivals can still fight
            self.tell(str(error))
            return []
        for name in stems:
            path = self.folder / f"{name}.json"
            stamp = _stamp_of(path)
            if summary := known.get(stamp) or self._summary_in(path):
                found.append(summary)
                self._summaries |= {stamp: summary} if stamp else {}
        return sorted(found, key=lambda summary: name_key(summary.name))

    def _summary_in(self, path: Path) -> Summary | None:
        try:
            summary = self._read(path, decode_summary)
        except GameError as error:
            self.tell(str(error))
            return None
        if summary and self.path_of(summary.name) != path:
            self.tell(
                f"{path} is skipped: {summary.name} belongs in {self.path_of(summary.name).name}. "
                "Move it out of that folder, and import it."
            )
            return None
        return summary

    def create(self, name: str) -> Fighter:
        return self.adopt(newborn(name))

    def adopt(self, fighter: Fighter) -> Fighter:
        """Take in one that is new here. It never replaces another."""
        with locked(self.folder):
            if self.has(fighter.name):
                raise GameError(f"There is already a fighter called {fighter.name}.")
            self._write_as_new(fighter)
        return fighter

    def open(self, name: str) -> Fighter:
        """Like `load`, but every screen gets the same fighter, so that none saves over another's work."""
        fighter, held = self.load(name), self._in_use.get(self.path_of(name))
        if held and (held.source == fighter.source or take_up(held, fighter)):
            return held
        self._in_use[self.path_of(name)] = fighter
        return fighter

    def load(self, name: str) -> Fighter:
        if fighter := self._read(self.path_of(name), decode_fighter):
            return fighter
        raise GameError(f"There is no fighter called {name}.")

    def catch_up(self) -> bool:
        """Take up what other copies have saved. Says if there was any. Never call it during a round."""
        news = False
        for path, held in list(self._in_use.items()):
            with suppress(GameError):  # the next save will say what is wrong
                if not _holds(path, held.source):
                    news |= take_up(held, FIGHTER.read(path, decode_fighter))
        return news

    def check_saveable(self, fighter: Fighter) -> None:
        check_writable(self.path_of(fighter.name))

    def save(self, fighter: Fighter) -> None:
        """What another copy has saved meanwhile is kept too: in one fighter if it can be, or else in two."""
        with locked(self.folder):
            path, previous = self.path_of(fighter.name), fighter.source
            ours = content = encode_fighter(replace(fighter, revision=fighter.revision + 1))
            if not _holds(path, previous):
                stored = self._read(path, decode_fighter)
                previous = stored.source if stored else b""
                if stored and not (content := joined(fighter.source, ours, previous) or b""):
                    self._fork(fighter)
                    return
            if previous:
                write_atomically(_backup_of(path), previous)
            self._write(fighter, ours, content)

    def save_those_in_use(self) -> bool:
        """After a crash. Says whether all are safe."""
        safe = True
        for fighter in list(self._in_use.values()):
            try:
                if self.has(fighter.name) and has_changed(fighter):
                    self.save(fighter)
            except GameError:
                safe = False
        return safe

    def delete(self, name: str) -> None:
        with locked(self.folder):
            path = self.path_of(name)
            self.bin.put(self.load(name).source, self.draft_of(name))
            remove(_backup_of(path))
            remove(path)
            self._in_use.pop(path, None)

    def last_deleted(self) -> str | None:
        latest = self.bin.latest(decode_summary)
        return latest[1].name if latest else None

    def undelete(self) -> None:
        with locked(self.folder):
            if latest := self.bin.latest(decode_fighter):
                path, fighter = latest
                fighter.name = self.unused_name(fighter.name)
                self._write_as_new(fighter)
                self.bin.release(path, self.draft_of(fighter.name))

    def unused_name(self, name: str) -> str:
        return unused_name(name, self.has)

    def _fork(self, fighter: Fighter) -> None:
        name, fighter.name = fighter.name, self.unused_name(fighter.name)
        self._in_use.pop(self.path_of(name), None)
        self._write_as_new(fighter)
        self.tell(f"Another copy of the game has changed {name}, so this one is saved as {fighter.name}.")

    def _write_as_new(self, fighter: Fighter) -> None:
        if present(draft := self.draft_of(fighter.name)):  # of an earlier fighter of that name
            move(draft, aside_for(draft))
        fighter.id = unique_name("")
        content = encode_fighter(replace(fighter, revision=fighter.revision + 1))
        self._write(fighter, content, content)

    def _write(self, fighter: Fighter, ours: bytes, content: bytes) -> None:
        write_atomically(self.path_of(fighter.name), content)
        fighter.source, fighter.revision = ours, fighter.revision + 1
        self._in_use[self.path_of(fighter.name)] = fighter

    def _read(self, path: Path, decode: Callable[[bytes], Read]) -> Read | None:
        """A bad value is taken from the last good copy, and failing that from a newborn."""

        def spare() -> Plain:
            with suppress(GameError):
                return FIGHTER.read(_backup_of(path), FIGHTER.decode)
            return spare_fighter(path.stem.rpartition("-")[0].replace("-", " ").title())

        if found := recovered(FIGHTER, path, decode, self.tell, spare):
            return found
        if found := recovered(FIGHTER, _backup_of(path), decode, self.tell, spare):
            self.tell(f"The last good copy of {path} is used.")
        return found


def _file_name(name: str) -> str:
    """Safe on every system whatever the name: the hash tells names apart, the letters are a hint."""
    key = name_key(name)
    hint = re.sub(r"[^a-z0-9]+", "-", key).strip("-")[:24] or "fighter"
    return f"{hint}-{hashlib.sha256(key.encode(errors='replace')).hexdigest()[:10]}.json"


def _backup_of(path: Path) -> Path:
    return path.with_suffix(".bak")


def _stamp_of(path: Path) -> object:
    with suppress(OSError):
        status = path.stat()
        return path.name, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return None


def _holds(path: Path, content: bytes) -> bool:
    return bool(content) and present(path) and read_start(path, len(content) + 1) == content
