"""Everything that one fighter can do."""

from collections.abc import Mapping
from functools import cache

from game.base.names import name_key
from game.body.pose import Pose
from game.moves.move import Move
from game.moves.planning import plan
from game.moves.routine import Routine
from game.moves.stance import BOXER, Stance, stance_pose
from game.moves.starters import FIRST_SIGNATURE, starter_moves


class Repertoire:
    """A stance, and each move's routine from it, by move id."""

    def __init__(
        self,
        moves: Mapping[str, Move],
        stance: Stance = BOXER,
        like: "Repertoire | None" = None,
        signature: str = FIRST_SIGNATURE,
    ) -> None:
        """Planning is slow, so whatever `like` has already planned is taken from it."""
        self.stance: Pose = stance_pose(stance)
        self._moves: dict[str, Move] = dict(moves)
        planned = like._moves if like and like.stance == self.stance else {}
        self.routines: dict[str, Routine] = {
            move_id: like.routines[move_id]
            if like and planned.get(move_id) == move
            else plan(move, self.stance)
            for move_id, move in moves.items()
        }
        attacks = [move_id for move_id, move in moves.items() if move.strikes]
        # The id of the attack that chi charges: the one chosen, or failing that the usual one, or any.
        self.signature = next(
            (each for each in (signature, FIRST_SIGNATURE, *attacks) if each in attacks), None
        )
        self.names = tuple(move.name for move in moves.values())
        self._ids = {name_key(move.name): move_id for move_id, move in moves.items()}

    def id_of(self, name: str) -> str | None:
        return self._ids.get(name_key(name))


@cache
def starter_repertoire() -> Repertoire:
    return Repertoire(starter_moves())
