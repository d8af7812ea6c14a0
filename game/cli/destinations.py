"""No output option destroys an input, a script or another kind of the game's files."""

from argparse import Namespace
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain
from pathlib import Path

from game.base.errors import GameError
from game.base.files import check_writable, trying
from game.base.paths import ASSETS, BUNDLED_PROFILES
from game.formats.sniffing import Kind, kind_of, noun_for

# Within the home: what a player may put in each folder. None: only the game itself writes there.
_PLACES: dict[str, Kind | None] = {
    "shared": "fighter", "moves": "move", "replays": "replay", "clips": "GIF", "fighters": None,
    "deleted": None, "drafts": None, "voice-model": None, "settings.json": None, "shadow.json": None,
    "errors.log": None, "league": None, "pose-model.task": None,
}  # fmt: skip


def check_destinations(options: Namespace, home: Path) -> None:
    """Before any work is done. `writes` has the kind of each output. Every other path is an input."""
    writes: dict[str, Kind] = options.writes
    others = (value for name, value in vars(options).items() if name not in writes)
    given = chain.from_iterable(value if isinstance(value, list) else [value] for value in others)
    inputs = [each for each in given if isinstance(each, Path)]
    for name, kind in writes.items():
        if path := getattr(options, name):
            _check(path, kind, inputs, home)


def _check(path: Path, kind: Kind, inputs: Iterable[Path], home: Path) -> None:
    with trying("write", path):
        if path.exists() and not (path.is_file() or path.is_dir()):
            return  # a device or a pipe holds nothing to lose
        objection = _objection(path, kind, inputs, home)
    if objection:
        raise GameError(f"Cannot write {noun_for(kind)} to {path}: {objection}. Choose another place.")
    check_writable(path.resolve())


def _objection(path: Path, kind: Kind, inputs: Iterable[Path], home: Path) -> str | None:
    place = path.resolve()
    if place.is_dir() or not place.parent.is_dir():
        return "it is a folder, or is in one that does not exist"
    if any(_same(each, place) for each in inputs):
        return "this command reads that file"
    found = kind_of(place) if place.exists() else None
    if found and found != kind:
        return f"it holds {noun_for(found)}"
    own = {home / name: allowed for name, allowed in _PLACES.items()}
    for folder, allowed in (own | {ASSETS: None, BUNDLED_PROFILES / "guests": None}).items():
        if allowed != kind and _within(place, folder):
            return f"{folder} is for the game's own files"
    if place.exists() and _within(place, home) and not found:
        return f"it is some other file in the game's folder, {home}"
    return None


def _within(place: Path, folder: Path) -> bool:
    return place == folder.resolve() or any(_same(each, folder) for each in (place, *place.parents))


def _same(one: Path, other: Path) -> bool:
    """Through any link, and whatever the case of its letters."""
    with suppress(OSError, ValueError):
        return one.samefile(other)
    return False
