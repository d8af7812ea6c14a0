"""Does either seat have an edge?"""

from statistics import fmean, stdev

from benchmarks import over_seeds, report
from game.dojo.contestants import of_rival
from tests import scenarios


def mirror_rounds(seed):
    rounds = [scenarios.trial(of_rival(name), name, 20, seed) for name in scenarios.BASIC_RIVALS]
    return [result.scores[0] - result.scores[1] for results in rounds for result in results]


def main():
    margins = [margin for batch in over_seeds(mirror_rounds) for margin in batch]
    wins = f"{sum(margin > 0 for margin in margins)} to {sum(margin < 0 for margin in margins)}"
    report(f"Wins of seat A and seat B in {len(margins)} mirror rounds", wins, "even")
    error = stdev(margins) / len(margins) ** 0.5
    report("Mean margin, and its standard error", f"{fmean(margins):+.1f} and {error:.1f} points", "0")


if __name__ == "__main__":
    main()
