"""Bots and scripted coaches: functions from a view to a word."""

from collections.abc import Callable
from random import Random

from game.ai.driver import Advice, Driver, Suggestion, Verdict
from game.base.errors import GameError
from game.base.names import name_key
from game.fight.view import View
from game.moves.repertoire import Repertoire, starter_repertoire

Script = Callable[[View, Random], object]


class Bot(Driver):
    def __init__(self, name: str, script: Script, rng: Random, repertoire: Repertoire | None = None) -> None:
        self._name, self._script, self._rng = name, script, rng
        self._repertoire = repertoire or starter_repertoire()

    def choose(self, view: View) -> str:
        name = self._script(view, self._rng)
        move_id = self._repertoire.id_of(name) if isinstance(name, str) else None
        if move_id is None:
            moves = ", ".join(view.moves)
            raise GameError(f"{self._name} chose {name!r:.60}, which is not a move. The moves are: {moves}.")
        return move_id


class ScriptedCoach:
    def __init__(self, name: str, script: Script, repertoire: Repertoire, rng: Random) -> None:
        self._name, self._script, self._repertoire, self._rng = name, script, repertoire, rng

    def __call__(self, view: View) -> Advice | None:
        word = self._script(view, self._rng)
        if word is None:
            return None
        if isinstance(word, str) and name_key(word) in ("praise", "scold"):
            return Verdict(name_key(word) == "praise")
        if isinstance(word, str) and (move_id := self._repertoire.id_of(word)):
            return Suggestion(move_id)
        raise GameError(
            f'{self._name} said {word!r:.60}, which is not None, "praise", "scold" or one of the moves.'
        )
