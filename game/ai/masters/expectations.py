"""What tiger expects of a foe: the odds of each of its plans, corrected by what tiger feels."""

from functools import cache

import numpy as np

from game.ai.masters.exchanges import DISTANCES, PLANS, Table, place_of
from game.fight.events import Blocked, Hit
from game.fight.performer import LANES
from game.fight.report_card import starter_cards

_ATTACK_ODDS = {"jab": 5.3, "cross": 1.2, "hook": 0.4, "front kick": 2.5, "sweep": 1.2, "throw": 1.2}
_HOOK_FROM_BESIDE = 2.4
_EARLY = 0.27  # m short of its reach from which a foe may throw an attack
_CLOSE = 1.25  # m within which a foe seldom walks on
_HEEDING = 0.04  # of the way that one blow moves its belief
_HEAD_HEIGHT, _SHIN_HEIGHT = 1.2, 0.5  # m


def _usual_odds(lanes: int, distance: float) -> list[float]:
    odds = {
        "forward": 0.35 if distance < _CLOSE else 4.5,
        "watch": 0.75 if lanes else 2.5,
        "guard": 1.0 + lanes,
    }
    for attack, liking in (_ATTACK_ODDS if not lanes else {"hook": _HOOK_FROM_BESIDE * (lanes == 1)}).items():
        odds[attack] = liking * (distance < (starter_cards()[attack].reach or (0, 0))[1] + _EARLY)
    return [odds.get(plan, 0.0) for plan in PLANS]


@cache
def _usual() -> Table:
    return np.array([[_usual_odds(lanes, distance) for distance in DISTANCES] for lanes in range(LANES)])


class Expectations:
    def __init__(self) -> None:
        self._usual = _usual()
        self._habits = np.ones(len(PLANS))  # how this foe differs from the usual

    def odds(self, lanes: int, distance: float) -> Table:
        odds: Table = self._usual[lanes, place_of(distance)] * self._habits
        return odds / float(odds.sum())

    def feel(self, blow: Hit | Blocked, mine: bool) -> None:
        """It is never told the name of a move: only where it was struck, and what was blocked."""
        if mine:
            plans = ["watch"] if isinstance(blow, Blocked) else ["guard", "forward"]
        elif isinstance(blow, Hit) and blow.thrown:
            plans = ["throw"]
        elif blow.spot[1] > _HEAD_HEIGHT:
            plans = ["jab", "cross", "hook"]
        else:
            plans = ["front kick" if blow.spot[1] > _SHIN_HEIGHT else "sweep"]
        self._habits += _HEEDING * ([3.4 if plan in plans else 0.4 for plan in PLANS] - self._habits)
