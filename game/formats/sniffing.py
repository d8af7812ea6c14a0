"""Which kind of file something is, by what is in it. A file that is cut short is still known."""

import ast
import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from game.base.files import read_start
from game.formats.errors import DamagedFileError

Kind = Literal[
    "fighter", "move", "replay", "draft", "shadow", "settings", "PNG", "GIF", "WAV", "zip", "Python",
    "film", "JPEG",
]  # fmt: skip

_ENOUGH = 256_000  # bytes


class _Sign(NamedTuple):
    pattern: str
    noun: str
    use: str = ""  # what to do with one instead


def _key(names: str) -> str:
    return rf'"(?i:{names})"\s*:'


# The first that fits decides: fighters, drafts and the shadow all hold moves.
_SIGNS: dict[Kind, _Sign] = {
    "PNG": _Sign(r"\A.PNG", "a picture"),
    "GIF": _Sign(r"\AGIF8", "a GIF", "Any web browser shows it."),
    "JPEG": _Sign(r"\A\xff\xd8\xff", "a photograph", "Drop it on the window, or use `kungfu move copy`."),
    "film": _Sign(r"\A....ftyp", "a film", "Drop it on the window, or use `kungfu move copy`."),
    "WAV": _Sign(r"\ARIFF.{1,4}WAVE", "a sound recording", "`kungfu voice test` listens to it."),
    "zip": _Sign(r"\APK\x03\x04", "a zip file", "Unzip it, or drop a speech model on Settings, Voice."),
    "replay": _Sign(_key("reels"), "a replay", "Drop it on the window, or use `kungfu replay`."),
    "draft": _Sign(_key("sketch"), "unfinished work", "Finish it in the builder, and export the move."),
    "shadow": _Sign(_key("sightings"), "what the shadow knows", "It belongs in the game's own folder."),
    "fighter": _Sign(_key("revision|brain"), "a fighter", "Drop it on the window, or use `kungfu import`."),
    "move": _Sign(
        _key("waypoints") + r"|KungFuMove\d+x",
        "a move",
        "Drop it on a fighter's home, or use `kungfu move add`.",
    ),
    "settings": _Sign(
        _key("music|effects|rumble|fullscreen|shake|flashes|schooled|rules|bindings|listening|words"),
        "a settings file",
        "It belongs in the game's own folder.",
    ),
    "Python": _Sign(r"(?!)", "a Python file", "Name a bot or a coach in `kungfu spar`."),
}


def noun_for(kind: Kind) -> str:
    return _SIGNS[kind].noun


def kind_of(path: Path, content: bytes | None = None) -> Kind | None:
    """Give the content if it has been read, since a pipe can be read only once."""
    start = read_start(path, _ENOUGH) if content is None else content[:_ENOUGH]
    text = start.decode(json.detect_encoding(start), "replace")
    if path.suffix.lower() in (".py", ".pyw") or _is_python(text):
        return "Python"
    readings = (start[:16].decode("latin-1"), text)  # a film's first bytes look like UTF-32
    fits = (
        kind
        for kind, sign in _SIGNS.items()
        if any(re.search(sign.pattern, each, re.DOTALL) for each in readings)
    )
    return next(fits, None)


def refuse_other_kinds(path: Path, *wanted: Kind, content: bytes | None = None) -> None:
    if (found := kind_of(path, content)) and found not in wanted:
        *others, last = map(noun_for, wanted)
        nouns = f"{', '.join(others)} or {last}" if others else last
        raise DamagedFileError(f"{path} is {noun_for(found)}, not {nouns}. {_SIGNS[found].use}".strip())


def _is_python(text: str) -> bool:
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        return bool(re.search(r"^(def|class|import|from) ", text, re.MULTILINE) and ast.parse(text))
    return False
