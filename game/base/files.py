"""Reading a player's files with clear errors, and writing them so that nothing is lost."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from game.base.errors import GameError


@contextmanager
def trying(to: str, place: object, remedy: str = "") -> Iterator[None]:
    """Puts the system's refusal in the player's words."""
    try:
        yield
    except OSError as error:
        raise GameError(f"Cannot {to} {place}: {error.strerror or error}. {remedy}".strip()) from error


def read_file(path: Path, most_bytes: int) -> bytes:
    with trying("read", path), path.open("rb") as file:
        content = file.read(most_bytes + 1)
    if len(content) > most_bytes:
        raise GameError(f"{path} is too big: the limit is {most_bytes // 1000:,} kB.")
    return content


def write_atomically(path: Path, content: bytes) -> None:
    """Afterwards the file is wholly old or wholly new, even if the power fails."""
    with trying("write", path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".saving-") as folder:
            draft = Path(folder, "draft")
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)


def write_output(path: Path, content: bytes) -> None:
    """A file that the player asked for, exactly where they asked for it."""
    with trying("write", path):
        path.write_bytes(content)


def set_aside(path: Path) -> Path:
    """Move a damaged file out of the way, over nothing."""
    asides = (path.with_suffix(f".damaged-{number}") for number in count(1))
    with trying("set aside", path):
        return path.rename(next(each for each in asides if not each.exists()))


def unused_path(folder: Path, words: str, ending: str) -> Path:
    """A file name made from any words. An ending such as `-move.json` keeps CON clear of Windows' devices."""
    stem = re.sub(r"\W+", "-", words).strip("-").lower()[:60] or "new"
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{ending}" for number in count(1))
    return next(path for path in paths if not path.exists())


def make_folder(folder: Path) -> None:
    with trying("write in", folder):
        folder.mkdir(parents=True, exist_ok=True)
