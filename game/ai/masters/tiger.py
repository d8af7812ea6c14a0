"""Tiger plans. It thinks by reflex, one exchange ahead or several, as deep as a budget of work allows.

The budget counts positions weighed and not time, so a fight is the same on any machine.
"""

from collections.abc import Sequence
from contextlib import suppress
from math import inf
from random import Random
from typing import NamedTuple

import numpy as np

from game.ai.driver import Driver, timed_catch
from game.ai.floor_safety import is_safe
from game.ai.masters.exchanges import MOVES, Table, exchanges, place_of
from game.ai.masters.expectations import Expectations
from game.ai.masters.pathfinding import step_to_safety
from game.ai.pose_classifier import Seen, read
from game.ai.reflexes import BLOCK_FOR, REACH, answer_to, fresh_attack, signature_in_reach
from game.base.clock import to_ticks
from game.fight.events import Blocked, Event, Hit
from game.fight.performer import LANES
from game.fight.report_card import starter_cards
from game.fight.round import Order
from game.fight.view import View
from game.moves.repertoire import starter_repertoire

BUDGET = 20  # positions for one decision: well under 2 ms
_DEEPEST = 4  # exchanges
_WIDTH, _PROMISING = 3, 3.0  # moves followed up from a position, if within these points of its best
_FADING = 0.5  # of its worth is left to each later exchange
_TEMPO = 1.4  # points that a second is worth
_PULL, _ENGAGED = 3.0, 1.45  # points for each metre beyond this distance
# Points for leaving the foe's lane within this many m: it will be seen late.
_SIDESTEP, _CROWDED = 3.7, 1.25
_WHIM = 0.3  # points of noise, to stay hard to read
_PATIENCE_TICKS = to_ticks(3.5)  # with no blow struck
_UNEASY = 3.0  # s left under its feet at which it looks for better ground
_RIPOSTE_TICKS, _WATCH_TICKS = to_ticks(0.25), to_ticks(0.1)
_STEPS = np.array([move.startswith("step") for move in MOVES])
_CATCHING = 0.9  # of its flights end on its feet


class Position(NamedTuple):
    distance: float
    lanes: int  # apart
    freshness: tuple[float, ...]  # of each move


class _OutOfBudgetError(Exception):
    pass


class Tiger(Driver):
    impatient = True  # an answer may cut into a step

    def __init__(self, rng: Random, budget: int = BUDGET) -> None:
        self._rng, self._budget = rng, budget
        self._model, self._expectations = exchanges(), Expectations()
        self._costs = np.array([_TEMPO * starter_cards()[move].seconds for move in MOVES])
        self.depth = 0  # of its latest decision: 0 for a reflex
        self.start_round(0)

    def start_round(self, side: int) -> None:
        self._side, self._blocked_at = side, -_RIPOSTE_TICKS
        self._work = self._watching_until = self._blow_at = 0

    def observe(self, tick: int, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Hit | Blocked):
                self._blow_at = tick
                self._expectations.feel(event, event.side == self._side)
                if isinstance(event, Blocked) and event.side != self._side:
                    self._blocked_at = tick

    def catch(self, view: View) -> Order:
        return timed_catch(view, self._rng, _CATCHING)

    def choose(self, view: View) -> Order:
        if view.my_move:
            return answer_to(read(view), view) if view.lane == view.foe_lane else None
        self.depth, terrain = 0, view.terrain
        if terrain and terrain.holds_for() < _UNEASY and (step := step_to_safety(view, terrain)):
            return step
        tick = to_ticks(view.time)
        barred = _barred(view, view.warned or tick - self._blow_at > _PATIENCE_TICKS)
        reflex = self._reflex(view)
        if reflex and (reflex not in barred or reflex in BLOCK_FOR.values()):
            return None if reflex == "guard" else reflex
        if tick < self._watching_until:
            return None
        move = self._plan(view, barred)
        # Standing free, it can answer on the very tick that it sees something.
        self._watching_until = tick + _WATCH_TICKS * (move == "guard")
        return None if move == "guard" else move

    def _reflex(self, view: View) -> str | None:
        seen, lanes = read(view), abs(view.foe_lane - view.lane)
        if lanes <= (seen is Seen.STRIKING_HIGH) and (answer := answer_to(seen, view)):
            return answer
        if seen is Seen.DOWN:
            return "forward" if view.distance > 1.3 else "guard"
        if not lanes and to_ticks(view.time) - self._blocked_at < _RIPOSTE_TICKS:
            return signature_in_reach(view) or fresh_attack(
                view, self._rng, {"throw": 3.0, "cross": 2.0, "jab": 1.0}
            )
        if not lanes and seen in (Seen.RECOVERING, Seen.TUMBLING):
            return fresh_attack(view, self._rng, {"jab": 8.0, "cross": 2.0, "front kick": 0.6})
        return None

    def _plan(self, view: View, barred: set[str]) -> str:
        here = Position(
            view.distance, abs(view.foe_lane - view.lane), tuple(view.worth.get(move, 1.0) for move in MOVES)
        )
        bias = np.array([-inf if move in barred else self._rng.gauss(0, _WHIM) for move in MOVES])
        best, self._work = MOVES.index("guard"), 0
        with suppress(_OutOfBudgetError):
            for depth in range(1, _DEEPEST + 1):
                best, self.depth = self._search(here, depth, bias)[1], depth
        return MOVES[best]

    def _search(self, position: Position, depth: int, bias: Table | float = 0.0) -> tuple[float, int]:
        """The worth of the best move from a position, and its number."""
        self._work += 1
        if self._work > self._budget:
            raise _OutOfBudgetError
        distance, lanes, freshness = position
        odds = self._expectations.odds(lanes, distance)
        gains, losses, distances = self._model[lanes, place_of(distance)] @ odds
        worths = (
            gains * freshness
            - losses
            - self._costs
            + bias
            - _PULL * (np.maximum(0, distances - _ENGAGED) + (abs(lanes - _STEPS) > 1))
        )
        if not lanes and distance < _CROWDED:
            worths += _SIDESTEP * _STEPS
        ranked = np.argsort(-worths)[:_WIDTH].tolist()
        if depth == 1:
            return worths[ranked[0]], ranked[0]

        def followed_up(move: int) -> tuple[float, int]:
            staler = (*freshness[:move], freshness[move] - 0.2 * (gains[move] > 0), *freshness[move + 1 :])
            after = Position(distances[move], abs(lanes - _STEPS[move]), staler)
            return worths[move] + _FADING * self._search(after, depth - 1)[0], move

        return max(followed_up(move) for move in ranked if worths[move] >= worths[ranked[0]] - _PROMISING)


def _barred(view: View, impatient: bool) -> set[str]:
    lanes = view.foe_lane - view.lane
    barred = {"step near"} if view.lane == 0 or lanes > 0 else set()
    barred |= {"step far"} if view.lane == LANES - 1 or lanes < 0 else set()
    barred |= {"back"} if view.room_behind < 0.8 else set()
    if impatient:  # the foe is not coming, so it has to go and get them
        barred |= {"guard", "back", "jump", "duck", "high block", "low block"}
        barred |= {attack for attack, reach in REACH.items() if view.distance > reach}
        barred |= set() if lanes else {"step near", "step far"}
    if view.terrain:
        barred.discard("guard")
        barred |= {move for move in MOVES if not is_safe(view.terrain, starter_repertoire().routines[move])}
    return barred
