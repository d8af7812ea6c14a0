"""Shadow is the player. It finds the most similar moment that it has seen them in, and does as they did.

A small state machine of intentions keeps it from flickering between their moods.
"""

from collections.abc import Sequence
from random import Random
from typing import Literal, get_args

import numpy as np

from game.ai.driver import Driver, timed_catch
from game.ai.floor_safety import chase, warily, way_off
from game.ai.pose_classifier import read
from game.base.clock import to_ticks
from game.fight.round import Order
from game.fight.view import View
from game.formats.shadow_2 import SHAPES, Sighting
from game.moves.repertoire import Repertoire
from game.moves.routine import Routine

Intention = Literal["approach", "press", "defend", "retreat"]
WAITING = ""  # in place of a move: the player stood still
WAIT_TICKS = to_ticks(0.2)

_INTENTIONS: tuple[Intention, ...] = get_args(Intention)
_COHERENCE = 0.25  # of dissimilarity, for a record with another intention than its present one
_SEQUENCE = (3.5, 1.0)  # for one that did not follow the same last move, and the same one before that
_JITTER = 0.25  # so that it picks among the near ones
_CATCHING_UP = 1.5  # for each factor of e by which it has overused a move
_CATCHING = 0.6  # of its flights end on its feet


def sighting_of(view: View, before: tuple[str, str], move: str) -> Sighting:
    lanes, shape = view.foe_lane - view.lane, SHAPES.index(read(view).name)
    return Sighting(round(view.distance, 2), lanes, view.lane, shape, view.room_behind < 0.8, before, move)


def _intention_of(routine: Routine | None) -> Intention:
    if routine is None or routine.kind == "defence":
        return "defend"
    return "press" if routine.strikes else "retreat" if routine.travel < 0 else "approach"


class Witness:
    """Watches a player on the strings."""

    def __init__(self, repertoire: Repertoire) -> None:
        self.sightings: list[Sighting] = []
        self._routines, self._before, self._noted_at = repertoire.routines, (WAITING, WAITING), 0.0

    def note(self, view: View, order: Order) -> None:
        if order is None and (view.my_move or 0 <= to_ticks(view.time - self._noted_at) < WAIT_TICKS):
            return
        routine = self._routines[order] if order else None
        self.sightings.append(sighting_of(view, self._before, routine.name if routine else WAITING))
        self._noted_at = view.time
        if routine and not routine.casual:
            self._before = (routine.name, self._before[0])


class Shadow(Driver):
    def __init__(self, sightings: Sequence[Sighting], repertoire: Repertoire, rng: Random) -> None:
        """The repertoire has the player's moves, with their names for ids."""
        self._repertoire, self._dice = repertoire, np.random.default_rng(rng.getrandbits(64))
        self._rng = rng
        self._names = [WAITING, *repertoire.routines]
        self._numbers = numbers = {name: number for number, name in enumerate(self._names)}
        known = [each for each in sightings if each.move in numbers]
        self._moments = np.array([self._moment(each) for each in known]).T
        self._moves = np.array([numbers[each.move] for each in known])
        intentions = np.array(
            [_INTENTIONS.index(_intention_of(repertoire.routines.get(name))) for name in self._names]
        )
        self._intentions = intentions[self._moves]
        # The player's own odds of going from each intention to each other.
        self._shifts = np.ones((len(_INTENTIONS),) * 2)
        np.add.at(self._shifts, (self._intentions[:-1], self._intentions[1:]), 1)
        self._shifts /= self._shifts.max(axis=1, keepdims=True)
        self._mix = np.bincount(self._moves, minlength=len(self._names)) / len(known)
        self._used = 20 * self._mix + 1e-3
        self.start_round(0)

    def start_round(self, side: int) -> None:
        self.intention: Intention = "approach"
        self._before, self._waiting_until = (WAITING, WAITING), 0

    def _moment(self, sighting: Sighting) -> list[float]:
        before = (self._numbers.get(name, -1) for name in sighting.before)
        return [sighting.distance, sighting.lanes, sighting.lane, sighting.shape, sighting.cornered, *before]

    def catch(self, view: View) -> Order:
        return timed_catch(view, self._rng, _CATCHING)

    def choose(self, view: View) -> Order:
        if to_ticks(view.time) < self._waiting_until:
            return None
        if step := chase(view, self._rng, self._repertoire):
            self.intention = "approach"
            return step
        now = np.array(self._moment(sighting_of(view, self._before, WAITING)))
        unlike = 5 * abs(self._moments[0] - now[0]) + (3.0, 0.2, 1.2, 0.3, *_SEQUENCE) @ (
            self._moments[1:] != now[1:, None]
        )
        unlike += _COHERENCE * (1 - self._shifts[_INTENTIONS.index(self.intention), self._intentions])
        unlike += _CATCHING_UP * np.log(self._used / self._used.sum() / (self._mix + 1e-9))[self._moves]
        nearest = (unlike - self._dice.gumbel(0, _JITTER, len(unlike))).argmin()
        self._used[self._moves[nearest]] += 1
        self.intention, move = _INTENTIONS[self._intentions[nearest]], self._names[self._moves[nearest]]
        if move == WAITING and not way_off(view):
            self._waiting_until = to_ticks(view.time) + WAIT_TICKS
            return None
        if move and not self._repertoire.routines[move].casual:
            self._before = (move, self._before[0])
        return warily(view, move or "guard", self._repertoire)
