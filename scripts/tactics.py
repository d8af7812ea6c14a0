"""Finds, by simulation, the situations in which a team should gather and those in which it should split.

Teams toss a coin whenever their picture changes. What followed is then compared, among like pictures.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import dist
from random import Random
from typing import NamedTuple

import msgspec
import numpy as np

from game.ai.tactics.captain import Plan
from game.ai.tactics.influence import Tactic
from game.ai.tactics.likeness import TABLE_FILE, Picture, Precedent
from game.base.clock import TICKS_PER_SECOND, to_ticks
from game.base.files import write_atomically
from game.fight.setup import Setup, Terms
from game.match.bout import Bout
from game.match.contestants import of_rival

ROUNDS = 288  # some 11,500 tosses. With a quarter of them, luck decides a third of the table
_RIVALS = ("expert", "average", "rusher")  # scripted, so that only the rules can outdate the table
_TEAMS = ((0, 0, 1, 1), (0, 0, 1, 1), (0, 0, 1, 1), (0, 1, 2, 3))
_DISCOUNT = 0.5 ** (1 / TICKS_PER_SECOND)  # a tick: points a second after a choice count for half
_STANDS_TICKS = to_ticks(0.8)  # at least, for a toss: long enough for something to come of it
_DISTINCT = 0.4  # between the pictures of any two precedents
_LIKE = 0.3  # between two pictures, at which one tells much less about the other


class Toss(NamedTuple):
    picture: Picture
    gathered: bool
    outcome: float  # points gained on the other teams


def tosses_in(number: int) -> list[Toss]:
    rng, teams, rival = Random(number), _TEAMS[number % len(_TEAMS)], of_rival(_RIVALS[number % len(_RIVALS)])
    plans: list[Plan] = [
        "nearest" if team and rng.random() < 1 / 3 else "auto" for team in sorted(set(teams))
    ]
    seats = [rival.seat(Random(f"{number} {side}")) for side in range(len(teams))]
    bout = Bout(seats, Setup(terms=tuple(map(Terms, teams))), plans=plans)
    assert bout.crowd
    made: list[tuple[int, int, Picture, bool]] = []

    def toss(team: int, picture: Picture) -> Tactic:
        last = next((each for each in reversed(made) if each[0] == team), None)
        if last is None or bout.round.tick - last[1] >= _STANDS_TICKS:
            made.append(last := (team, bout.round.tick, picture, rng.random() < 0.5))
        return "gather" if last[3] else "split"

    for team, captain in enumerate(bout.crowd.captains):
        captain.choose = partial(toss, team)
    scores = [bout.round.team_scores]
    while not bout.over:
        scores.append(bout.round.team_scores if bout.step() else scores[-1])
    points = np.diff(scores, axis=0)
    gains = points - (points.sum(axis=1, keepdims=True) - points) / (len(plans) - 1)
    weights = _DISCOUNT ** np.arange(len(gains))
    return [
        Toss(picture, gathered, float(gains[tick:, team] @ weights[: len(gains) - tick]))
        for team, tick, picture, gathered in made
    ]


def precedents_from(tosses: list[Toss]) -> list[Precedent]:
    pictures: list[Picture] = []
    for toss in tosses:
        if all(dist(toss.picture, each) > _DISTINCT for each in pictures):
            pictures.append(toss.picture)
    seen, gathered, outcomes = (np.array(column) for column in zip(*tosses, strict=True))
    precedents = []
    for picture in sorted(pictures):
        likeness = np.exp(-((seen - picture) ** 2).sum(axis=1) / (2 * _LIKE**2))
        gather, split = (np.average(outcomes[took], weights=likeness[took]) for took in (gathered, ~gathered))
        precedents.append(
            Precedent(tuple(round(each, 2) for each in picture), round(float(gather - split), 1))
        )
    return precedents


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        all_tosses = [toss for tosses in pool.map(tosses_in, range(ROUNDS)) for toss in tosses]
    rows = b",\n".join(b"  " + msgspec.json.encode(each) for each in precedents_from(all_tosses))
    write_atomically(TABLE_FILE, b"[\n" + rows + b"\n]\n")
