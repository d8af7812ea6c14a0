"""What the shadow knows of the player: their choices on the strings, and the moves that they used."""

from collections.abc import Iterable
from pathlib import Path

import msgspec

from game.base.errors import GameError
from game.base.files import locked, write_atomically
from game.base.paths import ASSETS
from game.formats.kinds import SHADOW
from game.formats.reader import Tell
from game.formats.recovery import recovered
from game.formats.shadow_1 import MOST_SIGHTINGS
from game.formats.shadow_2 import Sighting
from game.moves.move import Move
from game.moves.starters import starter_moves
from game.pet.fighter import MOST_MOVES

SHIPPED_FILE = ASSETS / "masters" / "shadow.json"
_FILE = "shadow.json"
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


def likeness_in(home: Path | None, tell: Tell | None = None) -> Likeness:
    """Until the player has been seen enough, it is one recorded from a bot. Only who can `tell` mends it."""
    stored = None
    try:
        if home and tell:
            stored = recovered(SHADOW, home / _FILE, decode_likeness, tell)
        elif home:
            stored = SHADOW.read(home / _FILE, decode_likeness)
    except GameError as error:
        if tell:
            tell(f"{error} The shadow fights as if it had not seen you.")
    return stored if stored and stored.suffices else SHADOW.read(SHIPPED_FILE, decode_likeness)


def remember_player(home: Path, sightings: list[Sighting], moves: Iterable[Move], tell: Tell) -> None:
    with locked(home):
        likeness = recovered(SHADOW, home / _FILE, decode_likeness, tell) or Likeness()
        likeness.add(sightings, moves)
        write_atomically(home / _FILE, SHADOW.encode(likeness))
