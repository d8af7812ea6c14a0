"""Reads the game's own JSON formats, each of which carries a version."""

import codecs
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec

from game.base.errors import GameError
from game.base.files import read_file

Shape = TypeVar("Shape")


class NewerFileError(GameError):
    """Not damage: a later version of the game can open it."""


class _Version(msgspec.Struct):
    format: int


def decode(content: bytes, shape: type[Shape], newest: int) -> Shape:
    """An error's message follows on from "Cannot open the file:"."""
    content = content.removeprefix(codecs.BOM_UTF8)
    try:
        version = msgspec.json.decode(content, type=_Version).format
        if version > newest:
            raise NewerFileError(
                f"it was saved by a newer version of the game (format {version}). Update the game"
            )
        if version < 1:
            raise GameError(f"it is damaged (there is no format {version})")
        return msgspec.json.decode(content, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise GameError(f"it is damaged ({error})") from error


def opened(path: Path, most_bytes: int, decoder: Callable[[bytes], Shape]) -> Shape:
    content = read_file(path, most_bytes)
    try:
        return decoder(content)
    except GameError as error:
        raise type(error)(f"Cannot open {path}: {error}.") from error
