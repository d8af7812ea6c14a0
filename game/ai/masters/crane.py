"""Crane evades, and then counters the miss.

It scores the nine regions round itself for threat, and goes to the calmest. A Q-tree of its own,
grown within the match, settles near ties.
"""

from collections.abc import Sequence
from itertools import product
from math import inf
from random import Random

from game.ai.driver import Driver, timed_catch
from game.ai.floor_safety import warily
from game.ai.learner.perception import Perception, Situation
from game.ai.learner.qtree import backed_off, path_to, sprout
from game.ai.learner.reward import HORIZON_TICKS, Decision, credit
from game.ai.pose_classifier import Seen, read
from game.ai.reflexes import REACH, answer_to, fresh_attack, signature_in_reach
from game.base.clock import TICK_SECONDS, to_ticks
from game.body.anatomy import Point
from game.fight.events import Blocked, Event
from game.fight.performer import LANES
from game.fight.round import Order
from game.fight.view import MOMENT_TICKS, View
from game.moves.repertoire import starter_repertoire

_STRIDE = 0.45  # m between one region and the next in a lane
_REGIONS = tuple(product((-1, 0, 1), (-1, 0, 1)))  # strides forward, and lanes further
_MOVES = {(0, 0): "guard", (1, 0): "forward", (-1, 0): "back", (0, -1): "step near", (0, 1): "step far"}
_LIMBS: tuple[Point, ...] = ("lead_hand", "rear_hand", "lead_foot", "rear_foot")
_BODY = 0.2  # m in front of its own pelvis at which it is struck
_LONGEST = 1.25  # m from the foe's pelvis that a limb can be extended to
_SOON = 0.25  # s to contact at which a limb is half as threatening
_RESTING_SPEED = 1.6  # m/s credited to a limb that shows no sign: it could set out at any moment
_BESIDE = 0.25  # of a threat reaches the next lane, by a wide swing
_WALL_RANGE, _WALL_DANGER = 1.7, 1.6  # m from a wall at which danger begins, and its height at the wall
_WIDER = 0.3  # weight of the best region that each one leads on to
_HOVER, _DRIFT = 1.0, 0.35  # m from the foe that it likes to be, and the cost of each metre more
_WALKING_IN = (1.25, 1.6)  # m at which a kick meets a foe who is coming on
_STALE = 0.7  # of its points
_NEAR_TIE = 0.12
_OPEN_TICKS = to_ticks(0.3)
_CATCHING = 0.95  # of its flights end on its feet


class Crane(Driver):
    impatient = True  # an answer may cut into a step

    def __init__(self, rng: Random) -> None:
        self._rng, self._tree = rng, sprout(0)
        self.start_round(0)

    def start_round(self, side: int) -> None:
        self._side, self._perception = side, Perception()
        self._waiting: list[Decision] = []
        self._blocked_at = -_OPEN_TICKS

    def observe(self, tick: int, events: Sequence[Event]) -> None:
        for event in events:
            credit(self._waiting, self._side, tick, event)
            if isinstance(event, Blocked) and event.side != self._side:
                self._blocked_at = tick

    def catch(self, view: View) -> Order:
        return timed_catch(view, self._rng, _CATCHING)

    def choose(self, view: View) -> Order:
        if view.my_move:
            return answer_to(read(view), view) if view.lane == view.foe_lane else None
        tick, situation = to_ticks(view.time), self._perception.situation(view)
        while self._waiting and tick - self._waiting[0].tick > HORIZON_TICKS:
            past = self._waiting.pop(0)
            for node in path_to(self._tree, past.situation, grow=True):
                node.learn(past.move_id, past.outcome, past.strike)
        move = warily(view, self._counter(view, tick) or self._evade(view, situation), starter_repertoire())
        self._waiting.append(Decision(tick, situation, move))
        return move

    def _counter(self, view: View, tick: int) -> str | None:
        seen, lanes = read(view), abs(view.foe_lane - view.lane)
        if seen is Seen.DOWN or lanes == 2:
            return None
        if lanes:
            if seen is Seen.STRIKING_HIGH and view.distance < 1.3:
                return "high block"
            if view.distance < REACH["hook"] and view.freshness["hook"] > _STALE:
                return "hook"
            # A glancing hook is worth little twice, so it steps back in on one who has missed.
            opening = seen is Seen.RECOVERING or view.warned
            return ("step near" if view.foe_lane < view.lane else "step far") if opening else None
        if answer := answer_to(seen, view):
            return answer
        if tick - self._blocked_at < _OPEN_TICKS:
            return signature_in_reach(view) or fresh_attack(
                view, self._rng, {"throw": 3, "cross": 2, "flip kick": 1}
            )
        if seen in (Seen.BLOCKING_HIGH, Seen.BLOCKING_LOW) and view.distance < REACH["throw"]:
            return "throw"
        if seen in (Seen.RECOVERING, Seen.TUMBLING):
            return signature_in_reach(view) or fresh_attack(
                view, self._rng, {"jab": 3, "cross": 2, "front kick": 1}
            )
        if _WALKING_IN[0] < view.distance < _WALKING_IN[1] or (view.warned and view.distance < 1.4):
            return max(
                ("front kick", "sweep"), key=lambda name: view.freshness[name] + 0.3 * (name == "front kick")
            )
        return None

    def _evade(self, view: View, situation: Situation) -> str:
        scores = {}
        for (strides, lanes), move in _MOVES.items():
            if 0 <= view.lane + lanes < LANES:
                onward = min(danger(view, strides + more, lanes + across) for more, across in _REGIONS)
                apart = view.distance - strides * _STRIDE
                astray = _DRIFT * (max(0.0, apart - _HOVER) + (abs(view.lane + lanes - view.foe_lane) > 1))
                scores[move] = danger(view, strides, lanes) + _WIDER * onward + astray
        calmest = min(scores.values())
        path = path_to(self._tree, situation)
        ties = [move for move, score in scores.items() if score < calmest + _NEAR_TIE]
        return max(ties, key=lambda move: backed_off(path, move) - scores[move] + self._rng.gauss(0, 0.05))


def danger(view: View, strides: int, lanes: int) -> float:
    """Of one region: every limb extended in a straight line, the sooner the worse, and the wall."""
    lane, ahead = view.lane + lanes, strides * _STRIDE
    if not 0 <= lane < LANES:
        return inf
    threat, apart = 0.0, view.distance - ahead - _BODY
    for limb in _LIMBS if apart < _LONGEST else ():
        x = view.foe[limb][0]
        speed = max(_RESTING_SPEED, (x - view.foe_before[limb][0]) / (MOMENT_TICKS * TICK_SECONDS))
        threat = max(threat, _SOON / (_SOON + max(0.0, apart - x) / speed))
    wall = max(0.0, 1 - (view.room_behind + ahead) / _WALL_RANGE)
    return threat * (1.0, _BESIDE, 0.0)[abs(lane - view.foe_lane)] + _WALL_DANGER * wall
