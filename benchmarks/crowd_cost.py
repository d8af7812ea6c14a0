"""What does a frame cost with four on the mat, beside one with two?

The real window draws in software, with a coach in every seat so that all their keys and marks are drawn.
Matches of two and of four take turns, on each stage.
"""

import tempfile
import time
from random import Random
from statistics import fmean, median

from benchmarks import report
from benchmarks.tour import arrive
from game.devices.controls import HALVES, Holder
from game.fight.stages import STAGES
from game.match.house_rules import fixture_for
from game.match.live import Entry
from game.match.roster import contestant_for, guests
from game.scenes.common.routes import ToFight, ToTitle
from game.settings import Rules

WARM_UP, FRAMES = 360, 420  # the first while pictures are still being painted ahead
LINE_UPS = {"two": (0, 1), "two against two": (0, 0, 1, 1), "a free-for-all": (0, 1, 2, 3)}


def costs_of(player, teams, stage, seed):
    store = player.app.services.store
    picks = Random(seed).sample(guests(), len(teams))
    entries = [
        Entry(contestant_for(pick, store), "coach", team=team)
        for pick, team in zip(picks, teams, strict=True)
    ]
    seating = {side: Holder(side, HALVES[side % 2]) for side in range(len(teams))}
    player.scene.go(ToFight(fixture_for(entries, Rules(stage), Random(seed)), ToTitle(), seating))
    player.wait(WARM_UP / 60)
    costs = []
    while len(costs) < FRAMES and player.scene.fighting:
        before = time.thread_time()
        player.app.frame(1 / 60)
        costs.append(1000 * (time.thread_time() - before))
    return costs


def main():
    with tempfile.TemporaryDirectory() as home:
        player = arrive(home)
        runs = [
            {name: costs_of(player, teams, stage, seed) for name, teams in LINE_UPS.items()}
            for seed, stage in enumerate(STAGES)
        ]
    for name in list(LINE_UPS)[1:]:
        for average in (median, fmean):
            ratios = [average(run[name]) / average(run["two"]) for run in runs]
            what = f"CPU a frame in {name}, in frames of two, {'median' if average is median else 'mean'}"
            report(what, f"{fmean(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})", 1.5)
    medians = (median(cost for run in runs for cost in run[name]) for name in LINE_UPS)
    report("The medians", "{:.1f}, {:.1f} and {:.1f} ms".format(*medians), "none")


if __name__ == "__main__":
    main()
