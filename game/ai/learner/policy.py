"""From what the tree knows to the chance of each move."""

from collections.abc import Mapping, Sequence
from math import exp, sqrt
from typing import NamedTuple

from game.ai.learner.bearings import Bearings
from game.ai.learner.brain import Brain
from game.ai.learner.instinct import Instinct, boredom_after
from game.ai.learner.obedience import Bearing, Obedience
from game.ai.learner.perception import Situation, cue_in
from game.ai.learner.qtree import INBORN_DEPTH, Node, backed_off, path_to
from game.ai.learner.shares import Chances, claim, curb
from game.moves.repertoire import Repertoire

# Log odds for a value one standard deviation of the local returns better. Measuring in local
# deviations keeps a fighter as decisive with light moves as it is with heavy ones.
SHARPNESS = 10.0
_LEAST_SPREAD = 3.0  # points: where still less is at stake, instinct should outweigh noise
_CURIOSITY = 11.0  # log odds for a move never tried here, fading as it is
# To stay hard to read, it shies from the attacks that it has thrown lately, and leans to the others.
RECENT_ATTACKS = 12
_MONOTONY = 1.6  # log odds for each time more, or less, than once
_VERTIGO = 9.0  # log odds against stepping into a hole, and for stepping off a tile that is going
_MOST_LIKED = 0.95  # of the choices, so that no liking rules the rest out
_LEAST_ODDS = -200.0  # log odds behind the best, so that a term can lift any move


class Weighing(NamedTuple):
    """One situation's moves, by id."""

    chances: dict[str, float]
    values: dict[str, float]  # points
    spread: float  # points by which returns here scatter
    path: list[Node]
    orders: list[Bearing]


class Moment(NamedTuple):
    """What passes, and so is weighed when choosing but never learned."""

    freshness: Mapping[str, float] = {}  # of its stale attacks by id, and over 1 for a charged one
    recent_attacks: Sequence[str] = ()
    lull: float = 0.0  # s since anyone scored
    curious: bool = False  # only a learner is
    misgivings: Mapping[str, float] = {}  # about the floor, by id
    last: str | None = None  # the move that it has just finished


AT_LEISURE = Moment()


class Policy:
    def __init__(self, repertoire: Repertoire) -> None:
        self._routines = repertoire.routines
        self._attacks = [
            move_id for move_id, each in repertoire.routines.items() if each.strikes and not each.throws
        ]
        self.bearings = Bearings(repertoire)
        self._instinct = Instinct(repertoire, self.bearings)
        self._obedience = Obedience(repertoire, self.bearings)

    def weigh(
        self, brain: Brain, situation: Situation, moment: Moment = AT_LEISURE, depth: int | None = None
    ) -> Weighing:
        """With a depth, the branches below it are left out."""
        path = path_to(brain.tree, situation)[: None if depth is None else depth + 1]
        spread = max(_LEAST_SPREAD, sqrt(path[min(INBORN_DEPTH, len(path) - 1)].spread))
        values = {
            move_id: backed_off(path, move_id, moment.freshness.get(move_id, 1.0))
            for move_id in self._routines
        }
        odds = self._own_odds(path, situation, moment, values, spread)
        due = self._obedience.due(brain.orders.held, situation, moment.last)
        # Told never to do anything at all, it does as it sees fit.
        allowed = odds.keys() - self._obedience.banned(due) or odds.keys()
        chances = softmax({move_id: each for move_id, each in odds.items() if move_id in allowed})
        self._follow_likings(chances, brain.tastes_on(path), situation, anywhere=True)
        self._follow_likings(chances, brain.likings_at(cue_in(situation)), situation, anywhere=False)
        orders = list(self._obedience.sway(chances, due, situation))
        return Weighing(dict.fromkeys(odds, 0.0) | chances, values, spread, path, orders)

    def _own_odds(
        self, path: list[Node], situation: Situation, moment: Moment, values: dict[str, float], spread: float
    ) -> dict[str, float]:
        """From its values and its instincts, as if it had no coach."""
        here, boredom = path[min(INBORN_DEPTH, len(path) - 1)], boredom_after(moment.lull)
        sharpness, curiosity = SHARPNESS / spread / (1 + 3 * boredom), moment.curious * _CURIOSITY
        odds = {}
        for move_id, value in values.items():
            tried = here.estimates.get(move_id)
            odds[move_id] = sharpness * value + curiosity / sqrt(1 + tried.count if tried else 1)
        for move_id, urge in self._instinct.urges(situation, boredom, path[0].visits):
            odds[move_id] += urge
        for move_id, feeling in moment.misgivings.items():
            odds[move_id] += _VERTIGO * feeling
        for move_id in self._attacks if moment.recent_attacks else ():
            odds[move_id] -= _MONOTONY / (1 + boredom) * (moment.recent_attacks.count(move_id) - 1)
        return odds

    def _follow_likings(
        self, chances: Chances, liked: dict[str, float], situation: Situation, anywhere: bool
    ) -> None:
        """One that holds anywhere takes only from its own sort: it says which attack, and not when."""
        if not liked:
            return
        hopeless, needless, left = self.bearings.hopeless(situation), self.bearings.needless(situation), 1.0
        # The strongest comes last, and each is sized so that those after it leave it its share.
        parts = []
        for move_id, liking in sorted(liked.items(), key=lambda each: -each[1]):
            if move_id in chances and move_id not in needless and liking > 0:
                parts.append((move_id, part := min(liking / left, _MOST_LIKED)))
                left *= 1 - part
        for move_id, part in reversed(parts):
            sort = [each for each in self.bearings.sort_of([move_id]) if each in chances]
            # Out of reach of the attack that its coach likes, it steps in for it.
            means = self.bearings.closing(situation) if move_id in hopeless else [move_id]
            claim(chances, [each for each in means if each in chances], part, sort if anywhere else None)
        for move_id, liking in liked.items():
            if move_id in chances and liking < 0:
                # Twice over, since a move that it holds back grows fresh and so all the more tempting.
                curb(chances, [move_id], 1 - (1 + liking) ** 2)


def softmax(odds: dict[str, float]) -> Chances:
    top = max(odds.values())
    weights = [exp(max(each - top, _LEAST_ODDS)) for each in odds.values()]
    total = sum(weights)
    return {move_id: weight / total for move_id, weight in zip(odds, weights, strict=True)}
