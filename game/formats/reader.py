"""Checks a file against its own version, and steps it up to the newest."""

import codecs
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from game.base.errors import GameError
from game.base.files import read_start
from game.base.names import printable
from game.formats.errors import DamagedFileError, NewerFileError, slip_in
from game.formats.mending import mended
from game.formats.sniffing import Kind, kind_of, noun_for, refuse_other_kinds
from game.formats.stored import Stored

Shape = TypeVar("Shape")
_LONGEST_TYPED = 2_000_000  # bytes: a longer file is not worth parsing again to find a slip of the hand
_HEAD = 16  # bytes, within which any file of the game's has begun

Tell = Callable[[str], None]  # shows the player a notice
Plain = dict[str, Any]  # a file as dicts, lists, numbers, text and bytes


class _Heading(msgspec.Struct):
    format: int


class Version(NamedTuple):
    shape: type[Stored]
    step_up: Callable[[Plain], Plain] = dict  # from the version before. New fields with defaults need none


class Mending(NamedTuple):
    original: bytes
    content: bytes
    news: str


class Format(NamedTuple):
    """The message of an error in some content follows on from "Cannot open the file:"."""

    kind: Kind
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
        return _plain(self._checked(value))

    def encode(self, value: object) -> bytes:
        return msgspec.json.encode(self._checked(value))

    @contextmanager
    def opening(self, path: Path, remedy: str = "") -> Iterator[bytes]:
        """Gives the content. An error in it gains the file's name, or says what the file really is."""
        content = read_start(path, self.most_bytes + 1)
        if len(content) > self.most_bytes:
            refuse_other_kinds(path, self.kind, content=content)
            raise GameError(f"{path} is too big: the limit is {self.most_bytes // 1000:,} kB.")
        try:
            yield content
        except GameError as error:
            refuse_other_kinds(path, self.kind, content=content)
            cause = f"{error}." if str(error)[-1] not in ".?" else str(error)
            if content.strip() and b"{" not in content.lstrip()[:_HEAD] and not kind_of(path, content):
                cause = f"it is not {noun_for(self.kind)}, or it is damaged."
            way_out = f" {remedy}" if remedy and isinstance(error, DamagedFileError) else ""
            raise type(error)(f"Cannot open {path}: {cause}{way_out}") from error

    def read(self, path: Path, decode: Callable[[bytes], Shape], remedy: str = "") -> Shape:
        with self.opening(path, remedy) as content:
            return decode(content)

    def mended(self, path: Path, spare: Plain) -> Mending | None:
        """The file without its bad values, if it is JSON of this kind and anything is left."""
        original = read_start(path, self.most_bytes)
        if kind_of(path, original) != self.kind:
            return None
        with suppress(ValueError, RecursionError, msgspec.ValidationError):
            if isinstance(written := json.loads(original), dict):
                known = range(1, len(self.versions) + 1)
                number = next((each for each in known if each == written.get("format")), known[-1])
                spares = json.loads(msgspec.json.encode(spare))
                kept, lost = mended(written | {"format": number}, self.versions[number - 1].shape, spares)
                places = ", ".join(f"`{printable(place)}`" for place in lost[:5]) + ", and more" * (
                    len(lost) > 5
                )
                news = (
                    f"Some of {path} was damaged: {places}. The rest is used."
                    if lost
                    else f"{path} is mended."
                )
                return Mending(original, msgspec.json.encode(kept), news)
        return None

    def _checked(self, value: object) -> Stored:
        """So that what could not be read back never replaces a good file."""
        try:
            return msgspec.convert(_plain(value) | {"format": len(self.versions)}, self.versions[-1].shape)
        except msgspec.ValidationError as error:
            raise GameError(f"Cannot save, because the file would be damaged ({error}).") from error

    def _version_of(self, content: bytes) -> int:
        number = _parsed(content, _Heading).format
        if number > len(self.versions):
            raise NewerFileError(
                f"it was saved by a newer version of the game (format {number}). Update the game"
            )
        if number < 1:
            raise DamagedFileError(f"it is damaged (there is no format {number})")
        return number


def _parsed(content: bytes, shape: type[Shape]) -> Shape:
    try:
        return msgspec.json.decode(content.removeprefix(codecs.BOM_UTF8), type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise DamagedFileError(f"it is damaged ({_cause_of(error, content)})") from error


def _cause_of(error: Exception, content: bytes) -> str:
    if not isinstance(error, msgspec.ValidationError | RecursionError) and len(content) < _LONGEST_TYPED:
        try:
            json.loads(content)
        except json.JSONDecodeError as slip:
            return slip_in(slip)
        except (ValueError, RecursionError):
            return "it is not text that the game wrote"
    return printable(str(error)[:300])


def _plain(value: object) -> Plain:
    return dict(msgspec.to_builtins(value, builtin_types=(bytes,)))
