"""Does the rating tell how good a fighter is, whoever it has been fighting?

python -m benchmarks.ratings [panel] [anchors]. The anchors are the ratings in game/match/cast.py.
"""

import sys
from itertools import combinations
from statistics import fmean

import numpy as np

from benchmarks import over_seeds, report
from game.match.cast import CAST
from game.match.contestants import of_character, of_rival
from game.pet.rating import rating_of, share_won
from tests.scenarios import raised, student, train, trial, win_rate
from tests.strangers import HARD_STRANGERS

KEYS = [key for key, character in CAST.items() if character.rating]
# Whom each life spars with, and the ages at which it is measured.
DIETS = (("novice",), ("expert",), ("rusher", "spacer"), ("tiger", "crane"), ("turtle", "average"), KEYS)
AGES = (2, 8, 25, 60, 120)  # from the first lesson to about the last belts
PANEL_ROUNDS, FIRST_ANCHOR = 4, 650


def life(seed):
    """Its rating at each age, with its wins over a panel that is mostly of bots that it has never met."""
    pupil, diet, found = student(), [of_character(key) for key in DIETS[seed]], []
    panel = [*HARD_STRANGERS.values(), of_rival("novice"), of_rival("tiger")]
    for younger, age in zip((0, *AGES), AGES, strict=False):
        train(pupil, diet, age - younger, 100 * seed + age)
        wins = fmean(win_rate(trial(pupil, foe, PANEL_ROUNDS, age)) for foe in panel)
        found.append((rating_of(pupil.fighter.record), round(wins, 3)))
    return found


def rank_correlation(pairs):
    ranks = [
        [(np.sum(column < each) + np.sum(column <= each)) / 2 for each in column]
        for column in np.array(pairs).T
    ]
    return np.corrcoef(ranks)[0, 1]


def meetings(seed):
    """Every character meets every other, and fighters of two ages."""
    everyone = {key: of_character(key) for key in KEYS} | {
        f"{seed} {age}": raised(age, seed) for age in (20, 100)
    }
    pairs = [(first, second) for first, second in combinations(everyone, 2) if first in KEYS]
    return [
        (first, second, round(share_won(*result.scores), 3))
        for first, second in pairs
        for result in trial(everyone[first], everyone[second], 1, seed)
    ]


def anchors(rounds):
    """The ratings under which nobody would gain or lose by these rounds."""
    levels = {name: 0.0 for each in rounds for name in each[:2]}
    for _ in range(300):
        for first, second, share in rounds:
            surprise = share - 1 / (1 + 10 ** ((levels[second] - levels[first]) / 400))
            levels[first], levels[second] = levels[first] + 2 * surprise, levels[second] - 2 * surprise
    return {key: int(round(levels[key] - levels[KEYS[0]], -1)) + FIRST_ANCHOR for key in KEYS}


def main(parts):
    if "anchors" in parts:
        print(anchors([each for rounds in over_seeds(meetings) for each in rounds]))
    if "panel" in parts:
        lives = over_seeds(life, len(DIETS))
        without_one = [
            rank_correlation([each for other in lives if other is not left for each in other])
            for left in lives
        ]
        figure = rank_correlation([each for found in lives for each in found])
        report(
            "The rating against wins over a panel, across 30 fighters",
            f"{figure:.2f} ({min(without_one):.2f} to {max(without_one):.2f} with one life left out)",
            "0.85",
        )
        young = rank_correlation([each for found in lives for each in found[:3]])
        report(f"The same among those of {AGES[2]} rounds or fewer", f"{young:.2f}", "none")


if __name__ == "__main__":
    main(sys.argv[1:] or ["panel"])
