"""After 10,000 rounds, how big is the save and how dear is a decision? It takes most of an hour."""

import sys
from random import Random
from statistics import median
from time import process_time

from benchmarks import report
from game.ai.learner.pupil import Pupil
from game.match.contestants import of_fighter, of_rival
from game.match.sparring import Sparring
from game.pet.save_file import decode_fighter, encode_fighter
from tests.scenarios import ALL_RIVALS, student, train, trial, win_rate


def decision_seconds(fighter):
    """The time in `choose`, over the same two rounds' opponents, without learning."""
    spent = []

    class Timed(Pupil):
        def choose(self, view):
            started = process_time()
            order = super().choose(view)
            spent.append(process_time() - started)
            return order

    contestant = of_fighter(fighter)
    for number, name in enumerate(("rusher", "expert")):
        bout = Sparring(contestant, [of_rival(name)], 0, learns=False).bout(number)
        bout.seats[0].driver = Timed(fighter.brain, contestant.repertoire, Random(number), learns=False)
        bout.play()
    return median(spent)


def main(rounds=10_000):
    pupil, saves, done = student(), {}, 0
    for age in sorted({age for age in (100, 300, 1000, 3000, rounds) if age <= rounds}):
        train(pupil, ALL_RIVALS, age - done, seed=age)
        done, saves[age] = age, encode_fighter(pupil.fighter)
        results = trial(pupil, "expert", 40, 0)
        margin = sum(result.scores[0] - result.scores[1] for result in results) / len(results)
        size = f"{pupil.fighter.brain.nodes}, {len(saves[age]) / 1e6:.2f} MB"
        figures = f"{win_rate(results):.0%} by {margin:+.0f}, {size}"
        report(f"After {age} rounds: against expert, nodes, save", figures, "2 MB")
    young, old = decode_fighter(saves[100]), decode_fighter(saves[rounds])
    ratio = median(decision_seconds(old) / decision_seconds(young) for _ in range(7))
    report(f"A decision after {rounds} rounds, against one after 100", f"{ratio:.2f}", 2)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
