"""Are cues read right on moves and stances that the eye was never schooled on? Needs the `school` extra.

Two eyes are schooled afresh, each on one half of the library, and each is tried on the other half.
"""

from pathlib import Path
from random import Random
from statistics import fmean

from benchmarks import over_seeds, report, spread
from benchmarks.learning import STRONG_MOVE
from game.ai.cue_reader import Eye
from game.moves.file import read_move
from game.moves.library import ENTRIES
from game.moves.mutation import tweaked
from game.moves.stance import BOXER
from game.moves.starters import starter_moves
from scripts.cue_school import made_up
from scripts.cue_school.lessons import school
from tests.cheap_plans import FLURRY, POKES
from tests.cues import cues_seen, read_right
from tests.scenarios import ATTACKS, BACK_KICK, BACKFLIP

LIBRARY = [entry.move for entry in ENTRIES.values()]
FLYING_KICK = read_move(Path(__file__).parents[1] / "examples" / "flying_kick.json")
OTHERS = (FLYING_KICK, FLURRY, *POKES, BACK_KICK, BACKFLIP, STRONG_MOVE)


def accuracies(eye, unseen, seed):
    rng, starters = Random(f"unseen {seed}"), starter_moves()
    trials = {
        "Starter moves in new stances": [(move, made_up.stance(rng)) for move in starters.values()],
        "Library moves that it never saw": [(move, BOXER) for move in unseen],
        "The same in new stances": [(move, made_up.stance(rng)) for move in unseen],
        "The tests' and examples' own moves, in new stances": [
            (move, made_up.stance(rng)) for move in OTHERS
        ],
        "Starter attacks as meditation changes them": [
            (tweaked(tweaked(starters[name], rng), rng), BOXER) for name in ATTACKS if name != "throw"
        ],
        "New made-up moves in new stances": [(made_up.invented(rng), made_up.stance(rng)) for _ in range(20)],
    }
    return {
        what: fmean(read_right(*cues_seen(*each, eye)) for each in shown) for what, shown in trials.items()
    }


def measure(half):
    eye = Eye(school(LIBRARY[half::2], half))
    return [accuracies(eye, LIBRARY[1 - half :: 2], 3 * half + seed) for seed in range(3)]


if __name__ == "__main__":
    found = [each for half in over_seeds(measure, 2) for each in half]
    for what in found[0]:
        report(what, spread([each[what] for each in found]), "90%")
