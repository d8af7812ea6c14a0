"""The game's own files, opened whatever has happened to them. A damaged one is always kept as it was."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.base.errors import GameError
from game.base.files import aside_for, move, present, write_atomically
from game.formats.errors import DamagedFileError
from game.formats.reader import Format, Plain, Tell

Shape = TypeVar("Shape")


def recovered(
    kind: Format, path: Path, decode: Callable[[bytes], Shape], tell: Tell, spare: Callable[[], Plain] = dict
) -> Shape | None:
    """None if there is no file, or nothing in it can be used. One that is newer or unreadable raises."""
    if not present(path):
        return None
    try:
        return kind.read(path, decode)
    except DamagedFileError as error:
        news = str(error)
    aside, found = aside_for(path), None
    try:
        if mending := kind.mended(path, spare()):
            found, news = decode(mending.content), mending.news
            write_atomically(aside, mending.original)
            write_atomically(path, mending.content)
            news += f" The file as it was is kept as {aside.name}."
        else:
            move(path, aside)
            news += f" It is set aside as {aside.name}."
    except GameError as error:  # as in a read-only home
        news += f" {error}"
    tell(news)
    return found
