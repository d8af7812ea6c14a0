"""A player's Python file, named on the command line: a bot or a coach."""

import os
import runpy
import sys
import traceback
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path
from types import ModuleType
from typing import Any

from game.ai.bots import Script
from game.base.errors import GameError
from game.base.names import name_key
from game.formats.fighter_2 import MOST_MOVES
from game.formats.sniffing import refuse_other_kinds
from game.moves.file import read_move
from game.moves.move import Move
from game.moves.starters import starter_moves


def _holds_a_move(path: Path) -> bool:
    try:
        return os.path.isfile(path) and bool(read_move(path))  # noqa: PTH113 (Path's raises for a name that is no path)
    except GameError:
        return False


class ScriptFile:
    """It may import from its own folder. Each file has its own copies, so two bots' `helpers` never meet."""

    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise GameError(f"Cannot read {path}: there is no such file.")
        refuse_other_kinds(path, "Python")
        self._path, self._folder = path, path.resolve().parent
        self._modules: dict[str, ModuleType] = {}
        self._names: dict[str, Any] = self._run(runpy.run_path, str(path), None, path.stem)

    def function(self, name: str) -> Script:
        if not callable(script := self._names.get(name)):
            raise GameError(f"{self._path} must define a function `{name}(view, rng)`.")
        return partial(self._run, script)

    def moves(self) -> dict[str, Move]:
        """The starters and those in its `MOVES`, by id. One with a starter's name takes its place."""
        given: Any = self._names.get("MOVES")
        folder = self._path.parent
        is_list = isinstance(given, list | tuple)
        named = [str(each) for each in (given if is_list else [given]) if isinstance(each, str | Path)]
        # A bot from before this was offered may use the name for its favourite moves, or for its own data.
        files = [
            each
            for each in dict.fromkeys(named)
            if (is_list and each.lower().endswith(".json")) or _holds_a_move(folder / each)
        ]
        if len(files) > MOST_MOVES:
            raise GameError(f"{self._path}: `MOVES` can list at most {MOST_MOVES} files.")
        own = {name_key(move.name): move for move in (read_move(folder / each) for each in files)}
        if len(own) < len(files):
            raise GameError(f"{self._path}: two of its `MOVES` have the same name.")
        return starter_moves() | own

    def _run(self, code: Callable[..., Any], *arguments: object) -> Any:
        folder = str(self._folder)
        sys.path.append(folder)  # last, so that a neighbour called random.py hides nothing
        sys.modules.update(self._modules)
        loaded = len(sys.modules)
        try:
            return code(*arguments)
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == str(self._path)]
            where = f", line {lines[-1]}" if lines else ""
            raise GameError(f"{self._path}{where}: {type(error).__name__}: {error}") from error
        finally:
            sys.path[:] = [each for each in sys.path if each is not folder]
            fresh = list(islice(reversed(sys.modules.items()), max(0, len(sys.modules) - loaded)))
            self._modules |= {name: module for name, module in fresh if self._is_neighbour(name, module)}
            for name in self._modules:
                sys.modules.pop(name, None)

    def _is_neighbour(self, name: str, module: ModuleType) -> bool:
        top = name.partition(".")[0]
        place = Path(vars(module).get("__file__") or next(iter(vars(module).get("__path__", ())), ""))
        return top != "game" and (
            place == self._folder / f"{top}.py" or place.is_relative_to(self._folder / top)
        )
