"""What does each of the learner's instincts and extras earn? Each is switched off in turn.

python -m benchmarks.ablation [PART ...]
"""

import sys
from functools import partial
from math import inf
from statistics import fmean, stdev
from unittest.mock import patch

from benchmarks import over_seeds, report
from tests.scenarios import ALL_RIVALS, ATTACKS, student, train, trial
from tests.strangers import HARD_STRANGERS, STRANGERS

PASSIVE = [STRANGERS[name] for name in ("runner", "lane-hider", "wall-camper", "always-block")]
# The name in game.ai.learner that switches each part off, and the value that does it.
PARTS = {
    "nothing": ("instinct._CLOSING", 2.5),
    "reflexes": ("instinct._REFLEX", 0.0),
    "growth": ("growth._CERTAINTY", inf),
    "variety": ("policy._MONOTONY", 0.0),
    "boredom": ("instinct._MOST_BORED", 0.0),
    "doubting found branches": ("qtree.FOUND_PARENT_WEIGHT", 4.0),
    "feeling a blow": ("perception._OLD_NEWS", 0.0),
    "curiosity": ("policy._CURIOSITY", 0.0),
    "closing in": ("instinct._CLOSING", 0.0),
    "knowing its reach": ("instinct._FUTILITY", 0.0),
    "discount": ("reward.DISCOUNT", 1.0),
}


def margin(results):
    return fmean(result.scores[0] - result.scores[1] for result in results)


def measure(part, seed):
    name, off = PARTS[part]
    with patch(f"game.ai.learner.{name}", off):
        pupil = student()
        train(pupil, ALL_RIVALS, 35, seed)
        hard = [each for foe in ("expert", *HARD_STRANGERS.values()) for each in trial(pupil, foe, 3, seed)]
        passive = [each for foe in PASSIVE for each in trial(pupil, foe, 1, seed)]
    uses = [sum(result.uses[0][attack] for result in hard) for attack in ATTACKS]
    return margin(hard), margin(passive), 100 * max(uses) / max(1, sum(uses))


if __name__ == "__main__":
    print("Points ahead of hard foes and of passive ones, and the top attack's share, ± a standard error")
    for part in sys.argv[1:] or PARTS:
        columns = zip(*over_seeds(partial(measure, part)), strict=True)
        figures = "  ".join(f"{fmean(each):.0f} ± {stdev(each) / len(each) ** 0.5:.0f}" for each in columns)
        report(f"Without {part}", figures, "none")
