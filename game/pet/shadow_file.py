"""What the shadow knows of the player: their choices on the strings, and the moves that they used."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.ai.masters.shadow import MOST_SIGHTINGS, Sighting
from game.base.files import write_atomically
from game.base.formats import decode, opened
from game.base.names import check_name
from game.base.paths import ASSETS
from game.moves.move import Move
from game.moves.starters import starter_moves
from game.pet.fighter import MOST_MOVES

LIKENESS_FORMAT = 1
SHIPPED_FILE = ASSETS / "masters" / "shadow.json"
_LARGEST_FILE = 32_000_000  # bytes
_FEWEST = 30  # moves seen, before they are enough to fight with


class Likeness(Struct, forbid_unknown_fields=True):
    format: int = LIKENESS_FORMAT
    sightings: Annotated[list[Sighting], Meta(max_length=MOST_SIGHTINGS)] = []
    moves: Annotated[list[Move], Meta(max_length=MOST_MOVES)] = []  # those that are not plain starter moves

    def __post_init__(self) -> None:
        for move in self.moves:
            check_name(move.name, "move")

    def moves_by_name(self) -> dict[str, Move]:
        return starter_moves() | {move.name: move for move in self.moves}

    @property
    def suffices(self) -> bool:
        known = self.moves_by_name()
        return sum(each.move in known for each in self.sightings) >= _FEWEST

    def add(self, sightings: list[Sighting], moves: Iterable[Move]) -> None:
        self.sightings = (self.sightings + sightings)[-MOST_SIGHTINGS:]
        used = {each.move for each in self.sightings}
        known = {move.name: move for move in (*self.moves, *moves) if move.name in used}
        self.moves = [move for name, move in known.items() if move != starter_moves().get(name)][-MOST_MOVES:]


def decode_likeness(content: bytes) -> Likeness:
    return decode(content, Likeness, LIKENESS_FORMAT)


def _stored(home: Path) -> Likeness:
    path = home / "shadow.json"
    return opened(path, _LARGEST_FILE, decode_likeness) if path.exists() else Likeness()


def likeness_in(home: Path | None) -> Likeness:
    """Until the player has been seen enough, it is one recorded from a bot."""
    stored = _stored(home) if home else Likeness()
    return stored if stored.suffices else opened(SHIPPED_FILE, _LARGEST_FILE, decode_likeness)


def remember_player(home: Path, sightings: list[Sighting], moves: Iterable[Move]) -> None:
    likeness = _stored(home)
    likeness.add(sightings, moves)
    write_atomically(home / "shadow.json", msgspec.json.encode(likeness))
