"""From what the tree knows to the chance of each move."""

from collections.abc import Mapping, Sequence
from math import exp, sqrt
from typing import NamedTuple

from game.ai.learner.instinct import Instinct, boredom_after
from game.ai.learner.perception import Situation
from game.ai.learner.qtree import INBORN_DEPTH, Node, backed_off
from game.ai.learner.taste import tastes
from game.moves.repertoire import Repertoire

# Log odds for a value one standard deviation of the local returns better. Measuring in local
# deviations keeps a fighter as decisive with light moves as it is with heavy ones.
SHARPNESS = 10.0
_LEAST_SPREAD = 3.0  # points: where still less is at stake, instinct should outweigh noise
_CURIOSITY = 11.0  # log odds for a move never tried here, fading as it is
_TRUST = 0.5  # a liking of 2 in log odds halves its curiosity
# To stay hard to read, it shies from the attacks that it has thrown lately, and leans to the others.
RECENT_ATTACKS = 12
_MONOTONY = 1.6  # log odds for each time more, or less, than once
_VERTIGO = 9.0  # log odds against stepping into a hole, and for stepping off a tile that is going
_WHIM = 0.015  # of all choices are made at random, so that no move is written off for good


class Weighing(NamedTuple):
    """One situation's moves, by id."""

    chances: dict[str, float]
    values: dict[str, float]  # points
    spread: float  # points by which returns here scatter
    path: list[Node]


class Moment(NamedTuple):
    """What passes, and so is weighed when choosing but never learned."""

    freshness: Mapping[str, float] = {}  # of its stale attacks by id, and over 1 for a charged one
    recent_attacks: Sequence[str] = ()
    lull: float = 0.0  # s since anyone scored
    curious: bool = False  # only a learner is
    misgivings: Mapping[str, float] = {}  # about the floor, by id


AT_LEISURE = Moment()


class Policy:
    def __init__(self, repertoire: Repertoire) -> None:
        self._kinds = {move_id: routine.kind for move_id, routine in repertoire.routines.items()}
        self._attacks = [
            move_id for move_id, each in repertoire.routines.items() if each.strikes and not each.throws
        ]
        self._instinct = Instinct(repertoire)

    def weigh(self, path: list[Node], situation: Situation, moment: Moment = AT_LEISURE) -> Weighing:
        here = path[min(INBORN_DEPTH, len(path) - 1)]
        spread = max(_LEAST_SPREAD, sqrt(here.spread))
        values = {
            move_id: backed_off(path, move_id, moment.freshness.get(move_id, 1.0)) for move_id in self._kinds
        }
        liked = tastes(path, self._kinds)
        # The clearer the coach has been, the less it needs to find out for itself.
        curiosity = moment.curious * _CURIOSITY / (1 + max([0.0, *liked.values()]) * _TRUST)
        boredom = boredom_after(moment.lull)
        sharpness = SHARPNESS / spread / (1 + 3 * boredom)
        odds = {}
        for move_id, value in values.items():
            tried = here.estimates.get(move_id)
            odds[move_id] = sharpness * value + curiosity / sqrt(1 + tried.count if tried else 1)
        for move_id, urge in (*self._instinct.urges(situation, boredom, path[0].visits), *liked.items()):
            odds[move_id] += urge
        for move_id, feeling in moment.misgivings.items():
            odds[move_id] += _VERTIGO * feeling
        for move_id in self._attacks if moment.recent_attacks else ():
            odds[move_id] -= _MONOTONY / (1 + boredom) * (moment.recent_attacks.count(move_id) - 1)
        return Weighing(softmax(odds), values, spread, path)


def softmax(odds: dict[str, float]) -> dict[str, float]:
    top = max(odds.values())
    weights = [exp(each - top) for each in odds.values()]
    scale, whim = (1 - _WHIM) / sum(weights), _WHIM / len(weights)
    return {move_id: weight * scale + whim for move_id, weight in zip(odds, weights, strict=True)}
