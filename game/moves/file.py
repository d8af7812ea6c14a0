"""Move files, as people write and save them, and move codes."""

import json
import re
from collections import Counter
from difflib import get_close_matches
from pathlib import Path
from typing import Any, get_args

import msgspec

from game.base.errors import GameError
from game.base.names import storable_name
from game.body.anatomy import Hand
from game.formats.codes import code_for, holds_a_code, move_in
from game.formats.errors import slip_in
from game.formats.kinds import MOVE
from game.formats.move_1 import Kind, Part, Point, Pull, Strike, Striker, Target
from game.formats.move_2 import Waypoint
from game.moves.move import Move

_POINTS = get_args(Point)
_WORDS = {"kind": get_args(Kind), "limb": get_args(Striker), "target": get_args(Part)}
_HANDS = get_args(Hand)
_SHAPES = (MOVE.versions[-1].shape, Waypoint, Target, Strike)
_SINCE_2 = {"turn", "spin", "grab", "release"}
_KEYS = (*_POINTS, *(key for shape in _SHAPES for key in shape.__struct_fields__))


def read_move(path: Path) -> Move:
    return MOVE.read(path, _parse_file)


def _parse_file(content: bytes) -> Move:
    """A code that has been saved as text is a move file too."""
    text = content.decode(json.detect_encoding(content), "replace")
    return move_from_code(text) if "{" not in text and holds_a_code(text) else parse_move(content)


def move_code(move: Move) -> str:
    return code_for(MOVE.newest(move))


def move_from_code(message: str) -> Move:
    content = json.dumps(move_in(message)).encode()
    try:
        return parse_move(content)
    except GameError as error:
        raise GameError(f"That move code holds a move that cannot be played: {error}") from error


def parse_move(content: bytes) -> Move:
    try:
        written = json.loads(content, object_pairs_hook=_without_repeats)
        if not isinstance(written, dict):
            raise GameError("a move file holds one {...} with `name`, `kind` and `waypoints`.")
        tidied = _tidied(written | {"format": _version_of(written)}, "$")
        stored = msgspec.convert(tidied, MOVE.versions[tidied["format"] - 1].shape)
        move = msgspec.convert(MOVE.stepped_up(stored), Move)
    except json.JSONDecodeError as error:
        raise GameError(f"{slip_in(error)}.") from error
    except UnicodeDecodeError as error:
        raise GameError("it is not UTF-8 text. Save it again as UTF-8.") from error
    except RecursionError as error:
        raise GameError("it is nested too deeply to be a move.") from error
    except ValueError as error:
        raise GameError(f"{str(error).replace('$.', '')}.") from error
    return msgspec.structs.replace(move, name=storable_name(move.name, "move"))


def move_file_content(move: Move) -> bytes:
    """One waypoint a line, which is how a move is easiest to edit."""
    head = MOVE.newest(move)
    waypoints = ",\n".join(f"    {json.dumps(each)}" for each in head.pop("waypoints"))
    lines = [f'  "{key}": {json.dumps(value, ensure_ascii=False)},' for key, value in head.items()]
    return "\n".join(["{", *lines, '  "waypoints": [', waypoints, "  ]", "}", ""]).encode()


def _word(text: str) -> str:
    """`Rear Foot`, `rear-foot` and `rear_foot` are one word, as are `defense` and `defence`."""
    return re.sub(r"[\s_-]+", "_", text.strip().lower()).replace("defense", "defence")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for key, count in Counter(_word(key) for key, _ in pairs).items():
        if count > 1:
            raise GameError(f"`{key}` is given twice in one {{...}}.")
    return {_word(key): value for key, value in pairs}


def _version_of(written: dict[str, Any]) -> int:
    version, known = written.get("format", 1), range(1, len(MOVE.versions) + 1)
    if isinstance(version, int | float) and version > known[-1]:
        raise GameError(f"`format` is {version}, which needs a newer version of the game.")
    if version not in known:
        raise GameError(f"`format` must be the number {' or '.join(map(str, known))}.")
    # Someone who adds a turn to an older move will not think to raise its number.
    waypoints = written["waypoints"] if isinstance(written.get("waypoints"), list) else []
    newer = any(isinstance(waypoint, dict) and waypoint.keys() & _SINCE_2 for waypoint in waypoints)
    return max(int(version), 2 if newer else 1)


def _tidied(value: Any, where: str) -> Any:
    """The same data with its words in their one spelling. A word we lack is named, with a guess."""
    if isinstance(value, list):
        return [_tidied(item, f"{where}[{index}]") for index, item in enumerate(value)]
    if isinstance(value, float) and value.is_integer():
        return int(value)  # so that a lane of 1.0 is lane 1
    if isinstance(value, str) and ".guard[" in where:
        return _expect(_word(value), _POINTS, where)
    if isinstance(value, str) and where.rpartition(".")[0].endswith(".points"):
        return _word(value)
    if not isinstance(value, dict):
        return value
    tidied = {}
    for key, item in value.items():
        _expect(key, _POINTS if where.endswith(".points") else _KEYS, where)
        if key in _WORDS and isinstance(item, str):
            known = _HANDS if key == "limb" and where.endswith(".grab") else _WORDS[key]
            tidied[key] = _expect(_word(item), known, f"{where}.{key}")
        else:
            tidied[key] = _tidied(item, f"{where}.{key}")
        if where.endswith(".points"):
            _check_point(tidied[key], f"{where}.{key}")
    return tidied


def _check_point(point: Any, where: str) -> None:
    """msgspec would not say which point of a waypoint is at fault."""
    try:
        msgspec.convert(point, Pull)
    except msgspec.ValidationError as error:
        problem, _, field = str(error).partition(" - at `$")
        raise ValueError(f"{problem} - at `{where}{field or '`'}") from error


def _expect(word: str, known: tuple[str, ...], where: str) -> str:
    if word in known:
        return word
    shown = word[:40] if word.isprintable() else ascii(word[:40])
    place = "" if where == "$" else f" at `{where.removeprefix('$.')}`"
    if guesses := get_close_matches(shown, known, n=1, cutoff=0.7):
        raise GameError(f"unknown `{shown}`{place}. Did you mean `{guesses[0]}`?")
    choices = "" if known is _KEYS else f" Use one of: {', '.join(known)}."
    raise GameError(f"unknown `{shown}`{place}.{choices}")
