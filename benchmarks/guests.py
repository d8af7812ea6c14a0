"""Is every pair of guests worth watching? Rounds are fought as on the couch, until the strings are cut."""

from itertools import combinations
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks import report
from game.base.clock import TICK_SECONDS
from game.fight.scoring import STALE
from game.fight.setup import STRINGS_SECONDS
from game.match.roster import contestant_for, guests
from game.pet.store import Store
from tests.scenarios import trial

ROUNDS = 24
TARGETS = "at most 15%, at least 12, at least 60%, 25% to 75%"
_SPECTACULAR = ("launches", "throws", "wall_bounces", "signatures")


class Worth(NamedTuple):
    stale: float  # of the hits
    spectacle: float  # feats a minute
    closeness: float  # the lower score as a share of the higher, in the mean
    wins: float  # of the first
    seconds: float  # in a round


def worth_of(first, second, rounds=ROUNDS, seed=0):
    results = trial(first, second, rounds, seed, recorded=True, rules="strings", seconds=STRINGS_SECONDS)
    hits = [hit for result in results for _, hit in result.recording.hits]
    feats = sum(each.feats[feat] for result in results for each in result.conduct for feat in _SPECTACULAR)
    seconds = sum(result.ticks for result in results) * TICK_SECONDS
    return Worth(
        fmean(hit.freshness < STALE for hit in hits),
        60 * feats / seconds,
        fmean(min(result.scores) / max(*result.scores, 1) for result in results),
        fmean(result.winner == 0 for result in results),
        seconds / rounds,
    )


def report_on(contestants, rounds=ROUNDS, seed=0):
    for first, second in combinations(contestants, 2):
        stale, spectacle, closeness, wins, seconds = worth_of(first, second, rounds, seed)
        report(
            f"{first.name} v {second.name}: stale, feats a minute, closeness, wins",
            f"{stale:.0%}, {spectacle:.0f}, {closeness:.0%}, {wins:.0%} in {seconds:.0f} s",
            TARGETS,
        )


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        report_on([contestant_for(pick, Store(Path(home))) for pick in guests()])
