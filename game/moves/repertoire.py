"""Everything that one fighter can do."""

from collections.abc import Mapping
from functools import cache

from game.moves.move import Move
from game.moves.planning import plan
from game.moves.stance import BOXER, Stance, stance_pose
from game.moves.starters import starter_moves
from game.names import name_key


class Repertoire:
    """A stance, and each move's routine from it, by move id."""

    def __init__(self, moves: Mapping[str, Move], stance: Stance = BOXER) -> None:
        self.stance = stance_pose(stance)
        self.routines = {move_id: plan(move, self.stance) for move_id, move in moves.items()}
        self.names = tuple(move.name for move in moves.values())
        self._ids = {name_key(move.name): move_id for move_id, move in moves.items()}

    def id_of(self, name: str) -> str | None:
        return self._ids.get(name_key(name))


@cache
def starter_repertoire() -> Repertoire:
    return Repertoire(starter_moves())
