"""The fighter's latest decisions and how they turned out: the evidence that the tree grows on."""

import numpy as np
from numpy.typing import NDArray

from game.ai.learner.perception import FEATURES, VALUES
from game.ai.learner.reward import Decision
from game.formats.fighter_2 import MOST_DECISIONS, SavedMemory

_GRAIN = 0.01  # points: returns are kept as 16-bit multiples of this


class Memory:
    def __init__(self, saved: SavedMemory) -> None:
        self.move_ids = list(saved.move_ids)
        self.moves: NDArray[np.uint16] = np.frombuffer(saved.moves, "<u2")
        self._returns = np.array([np.frombuffer(each, "<i2") for each in (saved.outcomes, saved.strikes)])
        unknown = bytes(len(self.moves))  # a feature newer than the save
        columns = [np.frombuffer(saved.features.get(name, unknown), np.uint8) for name in FEATURES]
        self.features: NDArray[np.uint8] = np.minimum(np.array(columns), VALUES - 1)  # a row each

    def add(self, decisions: list[Decision]) -> None:
        if not decisions:
            return
        self.move_ids += sorted({each.move_id for each in decisions}.difference(self.move_ids))
        places = {move_id: place for place, move_id in enumerate(self.move_ids)}
        situations = np.array([each.situation for each in decisions], np.uint8).T
        moves = np.array([places[each.move_id] for each in decisions], "<u2")
        returns = np.array([(each.outcome, each.strike) for each in decisions]).T / _GRAIN
        returns = np.clip(returns.round(), -32_000, 32_000).astype("<i2")
        self.features = np.hstack([self.features, situations])[:, -MOST_DECISIONS:]
        self.moves = np.hstack([self.moves, moves])[-MOST_DECISIONS:]
        self._returns = np.hstack([self._returns, returns])[:, -MOST_DECISIONS:]

    def returns(self, rows: NDArray[np.intp]) -> NDArray[np.float64]:
        """Two rows: the outcomes of some decisions, and their strikes' part."""
        return np.asarray(self._returns[:, rows] * _GRAIN, np.float64)

    def latest(self, count: int, feature: int | None = None, value: int = 0) -> list[str]:
        """Its last moves, or the last of those made where a feature had a value."""
        moves = self.moves if feature is None else self.moves[self.features[feature] == value]
        return [self.move_ids[each] for each in moves[-count:]]

    def drop(self, rows: NDArray[np.intp]) -> None:
        self.features = np.delete(self.features, rows, axis=1)
        self.moves = np.delete(self.moves, rows)
        self._returns = np.delete(self._returns, rows, axis=1)

    def drop_move(self, move_id: str) -> None:
        if move_id in self.move_ids:
            self.drop(np.flatnonzero(self.moves == self.move_ids.index(move_id)))

    def saved(self) -> SavedMemory:
        outcomes, strikes = (row.tobytes() for row in self._returns)
        features = {name: row.tobytes() for name, row in zip(FEATURES, self.features, strict=True)}
        return SavedMemory(features, list(self.move_ids), self.moves.tobytes(), outcomes, strikes)
