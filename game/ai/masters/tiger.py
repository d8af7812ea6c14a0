"""Tiger plans. It has three levels of thought, and uses the deepest that fits a budget of work.

The budget counts positions weighed and not time, so a fight is the same on any machine.
"""

from collections.abc import Sequence
from contextlib import suppress
from math import inf
from random import Random
from typing import NamedTuple

import numpy as np

from game.ai.driver import Driver
from game.ai.masters.exchanges import DISTANCES, MOVES, PLANS, Table, exchanges, place_of
from game.ai.masters.pathfinding import step_to_safety
from game.ai.reading import BLOCK_FOR, DANGER, Seen, fresh_attack, read
from game.ai.treading import is_safe
from game.clock import to_ticks
from game.fight.card import starter_cards
from game.fight.events import Blocked, Event, Hit
from game.fight.performer import LANES
from game.fight.round import Order
from game.fight.view import View
from game.moves.repertoire import starter_repertoire

BUDGET = 24  # positions for one decision: well under 2 ms
_DEEPEST = 4  # exchanges
_WIDTH, _PROMISING = 3, 3.0  # moves followed up from a position, if within these points of its best
_FEWEST_POINTS_MOVING = 0.3
_UNEASY = 3.0  # s left under its feet at which it looks for better ground
_SECONDS = np.array([0.0])
P = dict(
    tempo=1.2,
    fade=0.5,
    noise=0.4,
    fwd=1.0,
    watch=0.9,
    att=1.5,
    rate=0.04,
    lanef=0.5,
    pull=0.4,
    trust=0.08,
    side=1.5,
    early=0.3,
    hook=2.0,
    jab=3.0,
    fear=0.9,
    **dict.fromkeys(
        (
            "cross",
            "uppercut",
            "high kick",
            "sweep",
            "front kick",
            "jump",
            "duck",
            "high block",
            "low block",
            "back",
            "forward",
        ),
        1.0,
    ),
    mjab=1.0,
    mhook=1.0,
    near=1.0,
)


class Position(NamedTuple):
    distance: float
    lanes: int  # apart
    freshness: tuple[float, ...]  # of each move


class _OutOfBudgetError(Exception):
    pass


class Tiger(Driver):
    def __init__(self, rng: Random, budget: int = BUDGET) -> None:
        self._rng, self._budget = rng, budget
        self._model, self._cards = exchanges(), [starter_cards()[move] for move in MOVES]
        self._seconds = np.array([card.seconds for card in self._cards])
        reaches = [
            (starter_cards()[plan].reach or (0, 0))[1] if plan in starter_cards() else 0 for plan in PLANS
        ]
        # By lanes apart and distance: how likely each of the foe's plans is, before anything is known of it.
        self._plausible = np.array(
            [[_plausible(distance, lanes, reaches) for distance in DISTANCES] for lanes in range(LANES)]
        )
        self._liking = np.array([2 * np.log(P.get("m" + move, P.get(move, 1.0))) for move in MOVES])
        self._sidesteps = np.array([move.startswith("step") for move in MOVES])
        self._habits = np.ones(len(PLANS))  # how this foe differs
        self._trust = np.ones(len(MOVES))  # how far each attack has lived up to the model
        self._trying: tuple[int, float] | None = None  # an attack under way, and the score before it
        self.depth = 0  # of its latest decision: 0 for a reflex
        self.start_round(0)

    def start_round(self, side: int) -> None:
        self._side, self._blocked_at, self._work = side, -100, 0

    def observe(self, tick: int, events: Sequence[Event]) -> None:
        """It learns the foe's habits from what it feels: where it is struck, and what is blocked."""
        for event in events:
            if not isinstance(event, Hit | Blocked):
                continue
            if event.side == self._side:
                plans: tuple[str, ...] = ("watch",) if isinstance(event, Blocked) else ("guard", "forward")
            else:
                plans = (
                    ("jab", "cross", "hook")
                    if event.spot[1] > 1.2
                    else ("front kick",)
                    if event.spot[1] > 0.5
                    else ("sweep",)
                )
                self._blocked_at = tick if isinstance(event, Blocked) else self._blocked_at
            self._habits += P["rate"] * (np.isin(PLANS, plans) * 3.0 + 0.4 - self._habits)

    def choose(self, view: View) -> Order:
        self.depth, terrain = 0, view.terrain
        if terrain and terrain.holds_for() < _UNEASY and (step := step_to_safety(view, terrain)):
            return step
        if self._trying:
            (move, score), self._trying = self._trying, None
            self._trust[move] += P["trust"] * ((1.5 if view.score > score else 0.2) - self._trust[move])
        self._trust += 0.01 * (1 - self._trust)
        allowed = self._allowed(view)
        reflex = self._reflex(view)
        return reflex if reflex and allowed[MOVES.index(reflex)] == 0 else self._plan(view, allowed)

    def _reflex(self, view: View) -> str | None:
        seen, lanes = read(view), abs(view.foe_lane - view.lane)
        if seen in BLOCK_FOR and view.distance < DANGER and lanes <= (seen is Seen.STRIKING_HIGH):
            return BLOCK_FOR[seen]
        if seen is Seen.DOWN:
            return "forward" if view.distance > 1.3 else "guard"
        if not lanes and (seen is Seen.RECOVERING or to_ticks(view.time) - self._blocked_at < to_ticks(0.25)):
            return fresh_attack(view, self._rng, {"jab": 8.0, "cross": 2.0, "front kick": 0.6})
        return None

    def _allowed(self, view: View) -> Table:
        """0 for each move that it may make, and minus infinity for the rest."""
        lanes, routines = view.foe_lane - view.lane, starter_repertoire().routines
        barred = {"step near"} if view.lane == 0 or lanes > 0 else set()
        barred |= {"step far"} if view.lane == LANES - 1 or lanes < 0 else set()
        barred |= {"back"} if view.room_behind < 0.8 else set()
        barred |= {"guard", "back", "jump", "duck", "high block", "low block"} if view.warned else set()
        if view.terrain:
            barred = {move for move in MOVES if not is_safe(view.terrain, routines[move])} | barred - {
                "guard"
            }
        return np.array([-inf if move in barred else 0.0 for move in MOVES])

    def _plan(self, view: View, allowed: Table) -> str:
        here = Position(
            view.distance,
            abs(view.foe_lane - view.lane),
            tuple(view.freshness.get(move, 1.0) for move in MOVES),
        )
        whim = allowed + [self._rng.gauss(0, P["noise"]) for _ in MOVES]
        best, self._work = MOVES.index("guard"), 0
        with suppress(_OutOfBudgetError):
            for depth in range(1, _DEEPEST + 1):
                best, self.depth = self._search(here, depth, whim)[1], depth
        self._trying = (best, view.score) if self._cards[best].reach else None
        return MOVES[best]

    def _search(self, position: Position, depth: int, bias: Table | float = 0.0) -> tuple[float, int]:
        """The worth of the best move from a position, and its number."""
        self._work += 1
        if self._work > self._budget:
            raise _OutOfBudgetError
        at = (position.lanes, place_of(position.distance))
        odds = self._plausible[at] * self._habits
        odds /= odds.sum()
        gains, distances = self._model.gains[at] @ odds, self._model.distances[at] @ odds
        worths = (
            gains * self._trust * position.freshness
            - P["fear"] * self._model.losses[at] @ odds
            - P["tempo"] * self._seconds
            + bias
        )
        worths -= P["pull"] * 5 * np.maximum(0, distances - 1.4)
        worths += (
            P["side"]
            * self._sidesteps
            * (position.lanes == 0 and position.distance < 1.15 + 0.15 * np.log(P["near"]))
        )
        worths += self._liking
        ranked = np.argsort(-worths)[: _WIDTH if depth > 1 else 1].tolist()
        options = []
        for move in (each for each in ranked if worths[each] >= worths[ranked[0]] - _PROMISING):
            after = self._after(position, move, distances[move], gains[move])
            options.append(
                (worths[move] + (P["fade"] * self._search(after, depth - 1)[0] if depth > 1 else 0.0), move)
            )
        return max(options)

    def _after(self, position: Position, move: int, distance: float, gain: float) -> Position:
        lanes = abs(position.lanes - 1) if MOVES[move].startswith("step") else position.lanes
        freshness = list(position.freshness)
        freshness[move] -= 0.2 * (gain > 0)
        return Position(distance, lanes, tuple(freshness))


def _plausible(distance: float, lanes: int, reaches: list[float]) -> list[float]:
    liking = (P["jab"], 1.2, P["hook"] if lanes else 0.4, 2.5, 1.2)
    attacks = [
        P["att"] * like * (distance < reach + P["early"]) * (lanes <= (plan == "hook"))
        for plan, like, reach in zip(PLANS, liking, reaches, strict=False)
    ]
    return [
        *attacks,
        P["fwd"] * (0.3 if distance < 1.25 else 4.0),
        P["watch"] * (0.3 if lanes else 1.0),
        1.0 + 3 * lanes * P["lanef"],
    ]
