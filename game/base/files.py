"""Reading a player's files with clear errors, and writing them so that nothing is lost."""

import os
import re
import tempfile
from itertools import count
from pathlib import Path

from game.base.errors import GameError


def read_file(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise GameError(f"Cannot read {path}: {error.strerror}.") from error
    if len(content) > most_bytes:
        raise GameError(f"{path} is too big: the limit is {most_bytes // 1000:,} kB.")
    return content


def write_atomically(path: Path, content: bytes) -> None:
    """Afterwards the file is wholly old or wholly new, even if the power fails."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".saving-") as folder:
            draft = Path(folder, "draft")
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise GameError(f"Cannot write {path}: {error.strerror}.") from error


def write_output(path: Path, content: bytes) -> None:
    """A file that the player asked for, exactly where they asked for it."""
    try:
        path.write_bytes(content)
    except OSError as error:
        raise GameError(f"Cannot write {path}: {error.strerror}.") from error


def set_aside(path: Path) -> Path:
    """Move a damaged file out of the way, over nothing."""
    asides = (path.with_suffix(f".damaged-{number}") for number in count(1))
    return path.rename(next(each for each in asides if not each.exists()))


def unused_path(folder: Path, words: str, ending: str) -> Path:
    """A file name made from any words. An ending such as `-move.json` keeps CON clear of Windows' devices."""
    stem = re.sub(r"\W+", "-", words).strip("-").lower()[:60] or "new"
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{ending}" for number in count(1))
    return next(path for path in paths if not path.exists())


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise GameError(f"Cannot write in {folder}: {error.strerror}.") from error
