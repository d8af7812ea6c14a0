"""Does any plan win without thinking? Tries the known ones, and hunts for the next.

python -m benchmarks.cheap_plans [GENERATIONS] also prints each move that it finds.
"""

import sys

from benchmarks import over_seeds, report, spread
from game.moves.file import move_file_content
from tests.cheap_plans import KNOWN, hunt
from tests.scenarios import raised, train, trial, twin, win_rate

GENERATIONS = int(sys.argv[1]) if sys.argv[1:] else 12
ROUNDS = 12


def measure(seed):
    trained, found = raised(100, seed), hunt(seed, GENERATIONS)
    print(f"Seed {seed}, within {found.within:.2f} m and {found.lanes_apart} lanes:", file=sys.stderr)
    print(move_file_content(found.moves[0]).decode(), file=sys.stderr)
    rates = {}
    for name, make in (KNOWN | {"the best that the hunt finds": found.bot}).items():
        plan, pupil = make(), twin(trained)
        train(pupil, [plan], 30, seed)
        rates[name] = [win_rate(trial(plan, foe, ROUNDS, seed)) for foe in ("expert", pupil)]
    return rates


def main():
    found = over_seeds(measure)
    for name in found[0]:
        for number, (foe, target) in enumerate((("expert", "40%"), ("one who has learned it", "30%"))):
            report(
                f"{name.capitalize()}, against {foe}", spread([each[name][number] for each in found]), target
            )


if __name__ == "__main__":
    main()
