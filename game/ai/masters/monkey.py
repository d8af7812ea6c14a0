"""Monkey is bred. Its mind is a small network, evolved by scripts/breed_monkey.py and never taught."""

import json
from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.ai.driver import Driver
from game.ai.reading import Seen, read
from game.ai.treading import chase, warily
from game.fight.round import Order
from game.fight.view import View
from game.moves.repertoire import starter_repertoire
from game.moves.starters import STARTER_NAMES
from game.paths import ASSETS

CHAMPION_FILE = ASSETS / "masters" / "monkey.json"
_RANGES = (0.9, 1.15, 1.4, 1.65)  # m
_SHAPES = (
    Seen.STRIKING_HIGH,
    Seen.STRIKING_LOW,
    Seen.RECOVERING,
    Seen.BLOCKING_HIGH,
    Seen.BLOCKING_LOW,
    Seen.DOWN,
)
_WATCHED = ("jab", "cross", "hook", "front kick", "sweep")  # for staleness
SENSES = len(_RANGES) + 3 + len(_SHAPES) + len(_WATCHED) + 2
HIDDEN = 12
# A row for each hidden neuron: its weights in, and then its weights out to each move.
GENOME_SHAPE = (HIDDEN, SENSES + len(STARTER_NAMES))

Genome = NDArray[np.float64]


@cache
def champion() -> Genome:
    return np.array(json.loads(CHAMPION_FILE.read_bytes())["genome"])


class Network(Driver):
    """What is bred."""

    def __init__(self, rng: Random, genome: Genome) -> None:
        self._rng = rng
        self._inward, self._outward = np.hsplit(genome, [SENSES])

    def choose(self, view: View) -> Order:
        urges = np.maximum(0, self._inward @ self._senses(view)) @ self._outward
        return warily(view, STARTER_NAMES[urges.argmax()], starter_repertoire())

    def _senses(self, view: View) -> list[float]:
        seen, lanes = read(view), view.foe_lane - view.lane
        return [
            *(view.distance > metres for metres in _RANGES),
            lanes < 0, lanes > 0, lanes != 0,
            *(seen is shape for shape in _SHAPES),
            *(1 - view.freshness[name] for name in _WATCHED),
            self._rng.uniform(-0.5, 0.5),  # a whim, so that it can be hard to read
            1.0,
        ]  # fmt: skip


class Monkey(Network):
    """The champion. It was bred to wait for its foes, so it is prodded after one who never comes."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng, champion())

    def choose(self, view: View) -> Order:
        return chase(view, self._rng, starter_repertoire()) or super().choose(view)
