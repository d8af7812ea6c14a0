"""Bots: a function from a view to a move's name, built in or from a player's Python file."""

import runpy
import traceback
from collections.abc import Callable
from pathlib import Path
from random import Random

from game.ai.driver import Advice, Driver, Suggestion, Verdict
from game.base.errors import GameError
from game.base.names import name_key
from game.fight.view import View
from game.formats.sniffing import refuse_other_kinds
from game.moves.repertoire import Repertoire, starter_repertoire

Script = Callable[[View, Random], object]


class Bot(Driver):
    def __init__(self, name: str, script: Script, rng: Random) -> None:
        self._name, self._script, self._rng = name, script, rng
        self._repertoire = starter_repertoire()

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


def load_script(path: Path, function: str) -> Script:
    """Run a Python file named on the command line, and take one function from it."""
    if not path.is_file():
        raise GameError(f"Cannot read {path}: there is no such file.")
    refuse_other_kinds(path, "Python")
    try:
        script = runpy.run_path(str(path), run_name=path.stem).get(function)
    except (Exception, SystemExit) as error:
        raise _blame(path, error) from error
    if not callable(script):
        raise GameError(f"{path} must define a function `{function}(view, rng)`.")

    def guarded(view: View, rng: Random) -> object:
        try:
            return script(view, rng)
        except (Exception, SystemExit) as error:
            raise _blame(path, error) from error

    return guarded


def _blame(path: Path, error: BaseException) -> GameError:
    lines = [
        frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)
    ]
    where = f", line {lines[-1]}" if lines else ""
    return GameError(f"{path}{where}: {type(error).__name__}: {error}")
