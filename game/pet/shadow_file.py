"""What the shadow knows of the player: their choices on the strings, and the moves that they used."""

from collections.abc import Iterable
from pathlib import Path

import msgspec

from game.base.files import write_atomically
from game.base.paths import ASSETS
from game.formats.kinds import SHADOW
from game.formats.shadow_1 import MOST_SIGHTINGS, Sighting
from game.moves.move import Move
from game.moves.starters import starter_moves
from game.pet.fighter import MOST_MOVES

SHIPPED_FILE = ASSETS / "masters" / "shadow.json"
_FEWEST = 30  # moves seen, before they are enough to fight with


class Likeness(msgspec.Struct):
    sightings: list[Sighting] = []
    moves: list[Move] = []  # those that are not plain starter moves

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
    return msgspec.convert(SHADOW.decode(content), Likeness)


def _stored(home: Path) -> Likeness:
    path = home / "shadow.json"
    return SHADOW.read(path, decode_likeness) if path.exists() else Likeness()


def likeness_in(home: Path | None) -> Likeness:
    """Until the player has been seen enough, it is one recorded from a bot."""
    stored = _stored(home) if home else Likeness()
    return stored if stored.suffices else SHADOW.read(SHIPPED_FILE, decode_likeness)


def remember_player(home: Path, sightings: list[Sighting], moves: Iterable[Move]) -> None:
    likeness = _stored(home)
    likeness.add(sightings, moves)
    write_atomically(home / "shadow.json", SHADOW.encode(likeness))
