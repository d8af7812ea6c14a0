"""Scripted stand-ins for people of three levels. They differ in reaction time and in care."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.ai.driver import Driver, timed_catch
from game.ai.floor_safety import warily
from game.ai.pose_classifier import Seen, read
from game.ai.reflexes import DANGER, REACH, answer_to, fresh_attack, signature_in_reach, toward_foes_lane
from game.base.clock import to_ticks
from game.fight.events import Blocked, Event, Hit
from game.fight.round import Order
from game.fight.view import View
from game.moves.repertoire import starter_repertoire


class Level(NamedTuple):
    reaction_seconds: float
    alertness: float  # the chance that it acts on what it sees
    dithering: float  # the chance that it does nothing with a turn
    adapting: float  # the share by which one exchange changes its plans
    catching: float  # the share of its flights that end on its feet


NOVICE = Level(0.4, 0.3, 0.55, 0.0, 0.0)
AVERAGE = Level(0.3, 0.7, 0.3, 0.08, 0.5)
EXPERT = Level(0.2, 1.0, 0.0, 0.2, 0.9)

_LIKING = {
    "jab": 5.0,
    "cross": 2.0,
    "hook": 0.7,
    "uppercut": 0.7,
    "front kick": 3.0,
    "high kick": 0.5,
    "sweep": 1.2,
    "throw": 1.5,
    "flip kick": 0.6,
}
_QUICKEST = {"jab": 8.0, "cross": 2.0, "front kick": 0.6}
_AFTER_A_BLOCK = {"jab": 1.0, "cross": 3.0, "throw": 2.0, "uppercut": 1.0}
_UNDER_A_GUARD = {"throw": 3.0, "front kick": 3.0, "sweep": 1.0}
_OVER_A_GUARD = {"throw": 3.0, "jab": 2.0, "cross": 2.0, "hook": 1.0}
_OPENINGS = {
    Seen.RECOVERING: _QUICKEST,
    Seen.BLOCKING_HIGH: _UNDER_A_GUARD,
    Seen.DUCKING: _UNDER_A_GUARD,
    Seen.AIRBORNE: {"front kick": 1.0},
    Seen.TUMBLING: {"jab": 2.0, "cross": 1.0},
    Seen.BLOCKING_LOW: _OVER_A_GUARD,
}
_RIPOSTE_TICKS = to_ticks(0.25)  # after a block, while the attacker is still recovering
_WATCH_TICKS = to_ticks(0.15)  # for which it stands ready, as a player does with a finger on block
_FALLING_SHORT, _SURE_RANGE = 0.15, 1.0  # an attack that lands less often is tried from within these m
_WORTH_IT = 0.3  # an attack that lands less often is not trusted with an opening
_MEETING = 1.6  # m from which a kick can meet a foe who is walking in
_LEAD = 0.2  # the least chance of trying that
_CAUTION = 0.4  # the chance of blocking on a guess, under the greatest pressure
_EAGERNESS = 0.25  # the chance of spending its chi with no opening
_SIDESTEP = 0.15  # the chance of answering pressure with a change of lane


class StandIn(Driver):
    """Beyond its view it knows only what it has felt: where it was hit, and what it landed."""

    def __init__(self, level: Level, rng: Random) -> None:
        self._level, self._rng = level, rng
        self.reaction_ticks = to_ticks(level.reaction_seconds)
        self._success = dict.fromkeys(_LIKING, 0.6)  # how often each attack has been landing
        self._high = 0.5  # the share of attacks on it that came high
        self._pressure = 0.25  # how often the foe gets in first
        self.start_round(0)

    def start_round(self, side: int) -> None:
        self._side = side
        self._attack: str | None = None  # the one whose result is not yet known
        self._landed = self._early = False
        self._watching_until, self._walking_in, self._foes_room = 0, False, 0.0
        self._blocked_at = -_RIPOSTE_TICKS
        self._approach = 0.5  # how often the foe has walked into a kick thrown from out of reach

    def observe(self, tick: int, events: Sequence[Event]) -> None:
        rate = self._level.adapting
        for event in events:
            if not isinstance(event, Hit | Blocked):
                continue
            mine = event.side == self._side
            self._pressure += rate * ((not mine) - self._pressure)
            if mine:
                self._landed = isinstance(event, Hit)
                continue
            self._high += 1.5 * rate * ((event.spot[1] > 1.2) - self._high)
            if isinstance(event, Blocked):
                self._blocked_at = tick

    def catch(self, view: View) -> Order:
        return timed_catch(view, self._rng, self._level.catching)

    def choose(self, view: View) -> Order:
        tick = to_ticks(view.time)
        if view.my_move or tick < self._watching_until:
            self.impatient &= not view.warned
            return answer_to(read(view), view) if view.foe_lane == view.lane else None
        if self._attack and self._early:
            self._approach += self._level.adapting * (self._landed - self._approach)
        elif self._attack:
            self._success[self._attack] += self._level.adapting * (self._landed - self._success[self._attack])
        self._walking_in, self._foes_room = (
            view.foe_room_behind > self._foes_room + 0.05,
            view.foe_room_behind,
        )
        move = self._decide(view)
        if self._success.get(move, 1.0) < _FALLING_SHORT and view.distance > _SURE_RANGE:
            move = "forward"
        move = warily(view, move, starter_repertoire())
        self._attack, self._landed = move if move in _LIKING else None, False
        self._early = view.distance > REACH.get(move, 0)
        watchful = view.distance < DANGER + 0.4 and self._rng.random() < self._level.alertness**3
        self.impatient = watchful and move == "forward"  # a block may cut into the step
        if watchful and move == "guard":
            self._watching_until = tick + _WATCH_TICKS
            return None
        return move

    def _decide(self, view: View) -> str:
        rng = self._rng
        if rng.random() < self._level.dithering:
            return "guard"
        alert = rng.random() < self._level.alertness
        seen = read(view) if alert and not view.warned else Seen.STANDING
        if view.foe_lane != view.lane:
            return self._across_lanes(view, seen)
        if alert and to_ticks(view.time) - self._blocked_at < _RIPOSTE_TICKS:
            return signature_in_reach(view) or fresh_attack(view, rng, _AFTER_A_BLOCK) or "forward"
        if answer := answer_to(seen, view):
            return answer
        if seen is Seen.DOWN:
            return "forward" if view.distance > 1.3 else "guard"
        landing = {
            name: liking
            for name, liking in _OPENINGS.get(seen, {}).items()
            if self._success[name] > _WORTH_IT
        }
        if attack := fresh_attack(view, rng, landing):
            return attack
        return self._neutral(view)

    def _across_lanes(self, view: View, seen: Seen) -> str:
        beside = abs(view.foe_lane - view.lane) == 1 and view.distance <= REACH["hook"]
        if beside and seen is Seen.STRIKING_HIGH:
            return "high block"
        if beside and self._rng.random() < self._success["hook"] * view.freshness["hook"] / 2:
            return "hook"
        return toward_foes_lane(view, self._rng) if view.distance < 2.0 else "forward"

    def _neutral(self, view: View) -> str:
        """Nothing is showing, so it has to guess."""
        rng = self._rng
        if view.distance > REACH["sweep"]:
            if (
                view.distance < _MEETING
                and self._walking_in
                and rng.random() < self._level.alertness * (_LEAD + self._approach)
            ):
                # A foe who walks in will be in reach by the time that this arrives.
                return max(
                    ("front kick", "sweep"), key=lambda name: view.freshness[name] + 0.3 * rng.random()
                )
            return "forward" if view.distance > 1.7 or view.warned or rng.random() < 0.7 else "guard"
        if view.distance > REACH["cross"] and rng.random() < self._level.alertness * self._pressure:
            return "forward"  # ready to block: only kicks reach from here, and the foe's land first
        if not view.warned and rng.random() < _CAUTION * self._pressure * (1 + (view.foe_chi == 1)):
            if rng.random() < _SIDESTEP:
                return "step near" if view.lane == 2 or (view.lane and rng.random() < 0.5) else "step far"
            fists = view.distance < REACH["cross"] and rng.random() < self._high
            return "high block" if fists else "low block"
        if (signature := signature_in_reach(view)) and rng.random() < _EAGERNESS:
            return signature
        liking = {name: weight * (0.1 + self._success[name]) ** 2 for name, weight in _LIKING.items()}
        return fresh_attack(view, rng, liking) or "forward"
