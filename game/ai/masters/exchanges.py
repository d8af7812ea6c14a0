"""A cheap model of a fight, made from report cards: what comes of one move meeting another."""

from functools import cache
from itertools import product
from math import inf

import numpy as np
from numpy.typing import NDArray

from game.body.pose import clamp
from game.fight.performer import LANES
from game.fight.report_card import Card, starter_cards
from game.fight.scoring import GLANCING
from game.moves.repertoire import starter_repertoire
from game.moves.starters import STARTER_NAMES

MOVES = tuple(STARTER_NAMES)
# What a foe may be about to do. "watch" is standing ready, to block whatever it can see coming.
PLANS = ("jab", "cross", "hook", "front kick", "sweep", "throw", "forward", "watch", "guard")
DISTANCES = np.arange(0.75, 2.4, 0.05)  # m
_HEAD_STARTS = (-0.16, -0.05, 0.05, 0.2)  # s after my move that the foe's begins: I see it late
# Seconds to contact beyond which an attack is blocked on sight, and how much sooner if ready.
_SEEN_IN_TIME, _READY = 0.38, 0.15
_RAISING = 0.08  # s before a defence works
_SHY_OF_FULL = 0.06  # m inside a card's reach, since its very end scores little
_LUNGE = 0.18  # m that an attacker leans into range
_WALKING = 1.1  # m/s
_OPENING, _PUNISHING_RANGE = 10.0, 1.5  # points for each second of it, and within how many m
_RIPOSTE = 4.0  # points that a block is worth, by the opening that it makes

Table = NDArray[np.float64]


def _lands(attack: Card, lanes: int, distances: Table) -> Table:
    wide = starter_repertoire().routines[attack.name].lanes_struck() != [0]
    in_line = attack.reach is not None and lanes <= wide
    return np.asarray(in_line * (distances <= (attack.reach or (0, 0))[1] - _SHY_OF_FULL), float)


def _throws(card: Card) -> bool:
    return starter_repertoire().routines[card.name].throws


def _stops(defence: Card, attack: Card, landing: float) -> bool:
    return attack.name in defence.stops and _RAISING < landing < defence.seconds


def _meeting(mine: Card, plan: str, lanes: int, start: float) -> tuple[Table, Table, Table]:
    theirs = starter_cards().get(plan, starter_cards()["guard"])
    my_time, their_time = mine.contact_seconds or inf, start + (theirs.contact_seconds or inf)
    lunge = _LUNGE * (mine.reach is not None and theirs.reach is not None)
    walking = _WALKING * (plan == "forward")
    closed = np.maximum(DISTANCES[0], DISTANCES - walking * min(my_time, mine.seconds) - mine.travel - lunge)
    # A lane step takes it out of line, or into it, a moment after it begins.
    stepped = (
        (1 if lanes == 0 else lanes - 1) if mine.name.startswith("step") and their_time > 0.12 else lanes
    )
    hits, hit = _lands(mine, lanes, closed), _lands(theirs, stepped, closed) * (their_time > 0)
    # A strike beats a throw, and two throws come to nothing.
    hits, hit = hits * (not (_throws(mine) and theirs.reach)), hit * (not (_throws(theirs) and mine.reach))
    blocked = mine.kind == "defence" and _stops(mine, theirs, their_time)
    # A foe who is ready blocks whatever is slow, and one who is busy only the slowest.
    seen = (
        clamp((my_time - _SEEN_IN_TIME + _READY * (plan == "watch")) / _READY, 0, 1)
        * (theirs.reach is None and not _throws(mine))
        * (lanes == 0)
    )
    # Whoever lands first interrupts the other. A jab is over so soon that it does not.
    gains = (
        mine.points * (GLANCING if lanes else 1.0) * hits * (1 - seen) * (1 - hit * (their_time < my_time))
    )
    losses = (
        theirs.points
        * (GLANCING if stepped else 1.0)
        * hit
        * (not blocked)
        * (1 - hits * (my_time < their_time))
    )
    # A strike that comes to nothing leaves it open for as long as it takes to recover.
    exposed = (
        (mine.seconds - my_time if mine.reach else 0.0)
        * (1 - hits * (1 - seen))
        * (closed < _PUNISHING_RANGE)
    )
    losses = losses + _OPENING * exposed * (losses == 0) + _RIPOSTE * (hits * seen - hit * blocked)
    return gains, losses, closed + 0.25 * ((gains > 0) | (losses > _RIPOSTE))


@cache
def exchanges() -> Table:
    """By lanes apart and distance: my points if fresh, theirs, and the distance after, by move and plan."""
    cards = starter_cards()
    meetings = [
        _meeting(cards[move], plan, lanes, start)
        for lanes, move, plan, start in product(range(LANES), MOVES, PLANS, _HEAD_STARTS)
    ]
    shape = (LANES, len(MOVES), len(PLANS), len(_HEAD_STARTS), 3, len(DISTANCES))
    return np.ascontiguousarray(np.array(meetings).reshape(shape).mean(axis=3).transpose(0, 4, 3, 1, 2))


def place_of(distance: float) -> int:
    """In DISTANCES."""
    return max(0, min(len(DISTANCES) - 1, round((distance - 0.75) / 0.05)))
