"""Checks a file against its own version, and steps it up to the newest."""

import codecs
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from game.base.errors import GameError
from game.base.files import read_file
from game.formats.stored import Stored

Shape = TypeVar("Shape")
Plain = dict[str, Any]  # a file as dicts, lists, numbers, text and bytes


class NewerFileError(GameError):
    """Not damage: a later version of the game can open it."""


class _Heading(msgspec.Struct):
    format: int


class Version(NamedTuple):
    shape: type[Stored]
    step_up: Callable[[Plain], Plain] = dict  # from the version before. New fields with defaults need none


class Format(NamedTuple):
    """The message of an error in some content follows on from "Cannot open the file:"."""

    most_bytes: int
    versions: list[Version]  # from format 1 up

    def decode(self, content: bytes) -> Plain:
        return self.stepped_up(_parsed(content, self.versions[self._version_of(content) - 1].shape))

    def stepped_up(self, stored: Any) -> Plain:
        for number, version in enumerate(self.versions[stored.format :], stored.format + 1):
            stored = msgspec.convert(version.step_up(_plain(stored)) | {"format": number}, version.shape)
        return _plain(stored)

    def glance(self, content: bytes, shape: type[Shape]) -> Shape:
        """A few fields, quickly. They must be ones that read alike in every version."""
        self._version_of(content)
        return _parsed(content, shape)

    def newest(self, value: object) -> Plain:
        """Checked, so that what could not be read back never replaces a good file."""
        written = _plain(value) | {"format": len(self.versions)}
        try:
            return _plain(msgspec.convert(written, self.versions[-1].shape))
        except msgspec.ValidationError as error:
            raise GameError(f"Cannot save, because the file would be damaged ({error}).") from error

    def encode(self, value: object) -> bytes:
        return msgspec.json.encode(self.newest(value))

    def read(self, path: Path, decode: Callable[[bytes], Shape]) -> Shape:
        content = read_file(path, self.most_bytes)
        try:
            return decode(content)
        except GameError as error:
            raise type(error)(f"Cannot open {path}: {error}.") from error

    def _version_of(self, content: bytes) -> int:
        number = _parsed(content, _Heading).format
        if number > len(self.versions):
            raise NewerFileError(
                f"it was saved by a newer version of the game (format {number}). Update the game"
            )
        if number < 1:
            raise GameError(f"it is damaged (there is no format {number})")
        return number


def _parsed(content: bytes, shape: type[Shape]) -> Shape:
    try:
        return msgspec.json.decode(content.removeprefix(codecs.BOM_UTF8), type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise GameError(f"it is damaged ({error})") from error


def _plain(value: object) -> Plain:
    return dict(msgspec.to_builtins(value, builtin_types=(bytes,)))
