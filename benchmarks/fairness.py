"""Does either seat have an edge?"""

from random import Random
from statistics import fmean, stdev

from benchmarks import over_seeds, report
from game.fight.setup import Setup
from game.match.bout import Bout
from game.match.contestants import of_rival
from tests.scenarios import BASIC_RIVALS


def margin(name, first_seed, second_seed):
    seats = (of_rival(name).seat(Random(seed)) for seed in (first_seed, second_seed))
    first, second = Bout(list(seats), Setup()).play().scores
    return first - second


def mirror_rounds(seed):
    """Each pair of random streams fights twice, once from each side, so that luck cancels."""
    pairs = [(f"{seed} {number} A", f"{seed} {number} B") for number in range(10)]
    return [margin(name, *seeds) for name in BASIC_RIVALS for pair in pairs for seeds in (pair, pair[::-1])]


def main():
    margins = [margin for batch in over_seeds(mirror_rounds) for margin in batch]
    wins = f"{sum(margin > 0 for margin in margins)} to {sum(margin < 0 for margin in margins)}"
    report(f"Wins of seat A and seat B in {len(margins)} mirror rounds", wins, "even")
    error = stdev(margins) / len(margins) ** 0.5
    report("Mean margin, and its standard error", f"{fmean(margins):+.1f} and {error:.1f} points", "0")


if __name__ == "__main__":
    main()
