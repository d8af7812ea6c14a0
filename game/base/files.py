"""Reading a player's files with clear errors, and writing them so that nothing is lost."""

import os
import re
import shutil
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from game.base.errors import GameError

Done = TypeVar("Done")

_UNFINISHED = ".saving-"
_LONGEST_SAVE = 10  # s: far longer than any takes
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5)  # s between tries


@contextmanager
def trying(to: str, place: object, remedy: str = "") -> Iterator[None]:
    """Puts the system's refusal in the player's words."""
    try:
        yield
    except OSError as error:
        raise GameError(f"Cannot {to} {place}: {error.strerror or error}. {remedy}".strip()) from error


def patiently(action: Callable[[], Done]) -> Done:
    """Windows denies a file for as long as another program, such as a virus scanner, has it open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def present(path: Path) -> bool:
    """`Path.exists` may say no where it is only not allowed to look."""
    with trying("read", path), suppress(FileNotFoundError, NotADirectoryError):
        return bool(path.stat())
    return False


def files_in(folder: Path, *endings: str) -> list[Path]:
    """`Path.glob` finds nothing where it is only not allowed to look."""
    with trying("read", folder), suppress(FileNotFoundError, NotADirectoryError):
        return [path for path in folder.iterdir() if path.name.endswith(endings) and path.name[0] != "."]
    return []


def read_start(path: Path, size: int) -> bytes:
    def read() -> bytes:
        with path.open("rb") as file:
            return file.read(size)

    with trying("read", path):
        if path.is_dir():
            raise GameError(f"Cannot read {path}: it is a folder.")
        return patiently(read) if os.name == "nt" else read()


def check_writable(path: Path) -> None:
    """Before long work, so that none is done for a file that cannot be written."""
    with trying("write", path):
        _refuse_read_only(path)
        probe = _unfinished_in(next(folder for folder in path.absolute().parents if folder.exists()))
        probe.touch()
        patiently(probe.unlink)


def write_atomically(path: Path, content: bytes) -> None:
    """Afterwards the file is wholly old or wholly new, even if the power fails."""
    make_folder(path.parent)
    with trying("write", path):
        if path.exists() and not path.is_file():  # a device or a pipe, which cannot be replaced
            path.write_bytes(content)
            return
        _refuse_read_only(path)
        path = path.resolve()  # a link stays a link
        sweep(path.parent, _UNFINISHED, older_than=6 * _LONGEST_SAVE)
        draft = _unfinished_in(path.parent)
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            patiently(lambda: draft.replace(path))
        finally:
            with suppress(OSError):
                draft.unlink()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """One copy of the game at a time, from reading what is there to writing what follows from it."""
    from filelock import FileLock, Timeout  # slow to load, and nothing is saved at start-up

    make_folder(folder)
    path = folder / ".lock"
    lock = FileLock(path, timeout=_LONGEST_SAVE)
    with trying("write in", folder):
        path.touch()  # on Windows the lock would take a denial for a rival, and wait
        try:
            lock.acquire()
        except Timeout as error:
            raise GameError(f"Another copy of the game is busy in {folder}. Wait, or close it.") from error
    try:
        sweep(folder, _UNFINISHED, older_than=0)
        yield
    finally:
        lock.release()


def sweep(folder: Path, prefix: str, older_than: float) -> None:
    """Clear away what a killed game left half written."""
    for path in folder.glob(prefix + "?" * 8):
        with suppress(OSError):
            touched = max(each.stat().st_mtime for each in (path, *path.rglob("*")))
            if abs(time.time() - touched) >= older_than:
                shutil.rmtree(path) if path.is_dir() else path.unlink()


def move(path: Path, place: Path) -> None:
    make_folder(place.parent)
    with trying("move", path):
        patiently(lambda: path.replace(place))


def remove(path: Path) -> None:
    with trying("delete", path):
        patiently(lambda: path.unlink(missing_ok=True))


def aside_for(path: Path) -> Path:
    """Where a damaged file is kept, out of the way and over nothing."""
    asides = (path.with_suffix(f".damaged-{number}") for number in count(1))
    return next(each for each in asides if not present(each))


def unused_path(folder: Path, words: str, ending: str) -> Path:
    """A file name made from any words. An ending such as `-move.json` keeps CON clear of Windows' devices."""
    stem = re.sub(r"\W+", "-", words).strip("-").lower()[:60] or "new"
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{ending}" for number in count(1))
    return next(path for path in paths if not present(path))


def make_folder(folder: Path) -> None:
    with trying("write in", folder):
        folder.mkdir(parents=True, exist_ok=True)


def unique_name(prefix: str) -> str:
    """`tempfile` would name it too, but on Windows it takes a denial for a clash and tries for ever."""
    return prefix + os.urandom(4).hex()


def _unfinished_in(folder: Path) -> Path:
    return folder / unique_name(_UNFINISHED)


def _refuse_read_only(path: Path) -> None:
    if path.exists() and not path.stat().st_mode & stat.S_IWUSR:
        raise GameError(f"Cannot write {path}: it is read-only.")
