"""Is an honest authored move worth making? A trained fighter learns one, and meets the twin who did not.

python -m benchmarks.own_move [MOVE_FILE ...]
"""

import sys
from functools import partial
from pathlib import Path

from benchmarks import over_seeds, report, spread
from game.match.contestants import of_fighter
from game.moves.file import read_move
from game.pet.teaching import teach
from tests.scenarios import ALL_RIVALS, raised, train, trial, twin, win_rate

USUAL = ("assets/library/shadow_kicks.json", "examples/flying_kick.json")


def measure(path, seed):
    plain = raised(100, seed)
    author = twin(plain).fighter
    teach(author, read_move(Path(path)))
    author = of_fighter(author)
    for each in (author, plain):
        train(each, ALL_RIVALS[3:], 30, seed + 50)
    return win_rate(trial(author, plain, 30, seed))


if __name__ == "__main__":
    for path in sys.argv[1:] or USUAL:
        report(f"With {path}, against its twin", spread(over_seeds(partial(measure, path))), "over 50%")
