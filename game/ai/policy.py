"""From what the tree knows to the chance of each move."""

from math import exp, sqrt
from typing import NamedTuple

from game.ai.perception import DISTANCE_GRAIN, FEATURE_NUMBER, NEAREST, SAME_LANE, Situation
from game.ai.qtree import INBORN_DEPTH, Node, backed_off
from game.ai.taste import tastes
from game.moves.repertoire import Repertoire

# Log odds for a value one standard deviation of the local returns better. Measuring in local
# deviations keeps a fighter as decisive far off, where little is at stake, as it is up close.
SHARPNESS = 10.0
_LEAST_SPREAD = 1.5  # points
_CURIOSITY = 11.0  # log odds for a move never tried here, fading as it is
_TRUST = 0.5  # a liking of 2 in log odds halves its curiosity
_WHIM = 0.015  # of all choices are made at random, so that no move is written off for good
# Its one instinct: out of reach it wants to close in. No move scores from there within the
# horizon, so there would be nothing to learn from.
_RESTLESS_BEYOND = round((1.45 - NEAREST) / DISTANCE_GRAIN)
_RESTLESSNESS = 2.5  # log odds for a move that closes in
_DISTANCE, _LANE_OFFSET = FEATURE_NUMBER["distance"], FEATURE_NUMBER["lane_offset"]


class Weighing(NamedTuple):
    """One situation's moves, by id."""

    chances: dict[str, float]
    values: dict[str, float]  # points
    spread: float  # points by which returns here scatter
    path: list[Node]


class Policy:
    def __init__(self, repertoire: Repertoire) -> None:
        routines = repertoire.routines
        self._kinds = {move_id: routine.kind for move_id, routine in routines.items()}
        movements = {move_id: each for move_id, each in routines.items() if each.kind == "movement"}
        self._advances = [move_id for move_id, each in movements.items() if each.travel > 0.1]
        self._crossings = {
            way: [move_id for move_id, each in movements.items() if each.steps[-1].lane == way]
            for way in (-1, 1)
        }

    def weigh(
        self, path: list[Node], situation: Situation, freshness: dict[str, float], curious: bool = False
    ) -> Weighing:
        """`freshness` is by move id, and leaves out whatever is fresh. Only a learner is curious."""
        here = path[min(INBORN_DEPTH, len(path) - 1)]
        spread = max(_LEAST_SPREAD, sqrt(here.spread))
        values = {move_id: backed_off(path, move_id, freshness.get(move_id, 1.0)) for move_id in self._kinds}
        liked = tastes(path, self._kinds)
        # The clearer the coach has been, the less it needs to find out for itself.
        curiosity = curious * _CURIOSITY / (1 + max([0.0, *liked.values()]) * _TRUST)
        odds = {}
        for move_id, value in values.items():
            tried = here.estimates.get(move_id)
            odds[move_id] = SHARPNESS * value / spread + curiosity / sqrt(1 + tried.count if tried else 1)
        for move_id in self._closing_in(situation):
            odds[move_id] += _RESTLESSNESS
        for move_id, taste in liked.items():
            odds[move_id] += taste
        return Weighing(softmax(odds), values, spread, path)

    def _closing_in(self, situation: Situation) -> list[str]:
        lanes_away = situation[_LANE_OFFSET] - SAME_LANE
        crossings = self._crossings[1 if lanes_away > 0 else -1] if lanes_away else []
        return crossings + self._advances if situation[_DISTANCE] >= _RESTLESS_BEYOND else crossings


def softmax(odds: dict[str, float]) -> dict[str, float]:
    top = max(odds.values())
    weights = [exp(each - top) for each in odds.values()]
    scale, whim = (1 - _WHIM) / sum(weights), _WHIM / len(weights)
    return {move_id: weight * scale + whim for move_id, weight in zip(odds, weights, strict=True)}
