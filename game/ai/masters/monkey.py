"""Monkey is bred. Its mind is a small network, evolved by scripts/breed_monkey.py and never taught."""

import json
from bisect import bisect
from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.ai.driver import Driver, timed_catch
from game.ai.floor_safety import chase, warily
from game.ai.pose_classifier import Seen, read
from game.ai.reflexes import signature_in_reach
from game.base.paths import ASSETS
from game.fight.round import Order
from game.fight.view import View
from game.moves.repertoire import starter_repertoire
from game.moves.starters import STARTER_NAMES

CHAMPION_FILE = ASSETS / "masters" / "monkey.json"
_RANGES = (1.15, 1.45)  # m at which fists, and then feet, stop reaching
_SHAPES = (Seen.STRIKING_HIGH, Seen.STRIKING_LOW, Seen.DOWN)
SENSES = len(_RANGES) + 1 + 1 + len(_SHAPES) + 2  # ranges, lane, shapes, whim and bias
HIDDEN = 12
# A row for each hidden neuron: its weights in, and then its weights out to each move.
GENOME_SHAPE = (HIDDEN, SENSES + len(STARTER_NAMES))

Genome = NDArray[np.float64]
_CATCHING = 0.9  # of its flights end on its feet


@cache
def champion() -> Genome:
    """The file names each move. One that the champion was bred without is never urged."""
    bred = json.loads(CHAMPION_FILE.read_bytes())
    return np.column_stack(
        [bred["senses"], *(bred["urges"].get(name, [0] * HIDDEN) for name in STARTER_NAMES)]
    )


class Monkey(Driver):
    """The champion, unless it is given another genome."""

    def __init__(self, rng: Random, genome: Genome | None = None) -> None:
        self._rng = rng
        self._inward, self._outward = np.hsplit(champion() if genome is None else genome, [SENSES])

    def catch(self, view: View) -> Order:
        return timed_catch(view, self._rng, _CATCHING)

    def choose(self, view: View) -> Order:
        urges = np.maximum(0, self._inward @ self._senses(view)) @ self._outward
        urges *= [view.worth.get(name, 1.0) for name in STARTER_NAMES]  # it tires of a stale move
        move = signature_in_reach(view) or STARTER_NAMES[urges.argmax()]
        return chase(view, self._rng, starter_repertoire()) or warily(view, move, starter_repertoire())

    def _senses(self, view: View) -> list[float]:
        seen, reach = read(view), bisect(_RANGES, view.distance)
        return [
            *(reach == each for each in range(len(_RANGES) + 1)),
            view.foe_lane != view.lane,
            *(seen is shape for shape in _SHAPES),
            self._rng.uniform(-0.5, 0.5),  # a whim, so that it can be hard to read
            1.0,
        ]
