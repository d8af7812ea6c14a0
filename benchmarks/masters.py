"""Does each master do what it is known for, beat a young fighter, and lose to one trained against it?"""

import json
import time
from collections import Counter
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks import over_seeds, report, spread
from game.ai.all_rivals import MASTERS
from game.ai.masters.monkey import CHAMPION_FILE, champion
from game.match.contestants import of_rival
from game.match.sparring import Sparring
from scripts.breed_monkey import founder, points
from tests.scenarios import ALL_RIVALS, falls_of, shadowed, student, total_variation, train, trial, win_rate
from tests.strangers import PLAYERS

TRAINING = 100  # rounds against one master


def conceded(name, seed):
    return fmean(result.scores[1] for result in trial(of_rival(name), "rusher", 10, seed))


def cornered(seed):
    """The share of ticks with less than half a metre between its rear foot and the wall."""
    bout, ticks = Sparring(of_rival("crane"), [of_rival("rusher")], seed).bout(0), 0
    while not bout.round.over:
        bout.step()
        ticks += bout.round.view(0).room_behind < 0.9
    return ticks / bout.round.tick


def likeness(script, seed):
    with TemporaryDirectory() as home:
        played = shadowed(script, 3, seed, Path(home))
        results = trial(of_rival("shadow", Path(home)), "average", 3, seed)
    return total_variation(played, sum((result.uses[0] for result in results), Counter()))


def decision_times():
    bout, times = Sparring(of_rival("tiger"), [of_rival("expert")], 0, seconds=300).bout(0), []
    choose = bout.seats[0].driver.choose

    def timed(view):
        began = time.thread_time()
        order = choose(view)
        times.append(1000 * (time.thread_time() - began))
        return order

    bout.seats[0].driver.choose = timed
    bout.play()
    return times


def measure(seed):
    found = {
        ("crane concedes to rusher, as a share of what random does", "at most 50%"): conceded("crane", seed)
        / conceded("random", seed),
        ("crane is cornered", "under 10%"): fmean(cornered(10 * seed + each) for each in range(4)),
        ("tiger beats expert", "60%"): win_rate(trial(of_rival("tiger"), "expert", 20, seed)),
        ("tiger falls, as a share of random's falls", "at most 33%"): falls_of(
            of_rival("tiger"), "average", 10, seed
        )
        / falls_of(of_rival("random"), "average", 10, seed),
    }
    for style, script in PLAYERS.items():
        found[f"shadow's total variation from a {style}", "at most 20%"] = likeness(script, seed)
    young = student()
    train(young, ALL_RIVALS, 10, seed)
    for name in MASTERS:
        found[f"{name} beats a 10-round fighter", "most"] = win_rate(trial(of_rival(name), young, 12, seed))
        pupil = student()
        train(pupil, [name], TRAINING, seed)
        found[f"After {TRAINING} rounds against {name}, a fighter wins", "can"] = win_rate(
            trial(pupil, name, 12, seed)
        )
    return found


def main():
    runs = np.array([decision_times() for _ in range(3)])  # one fight, so the same decisions each time
    least = runs.min(axis=0)
    report("tiger's decisions, median and slowest", f"{median(least):.2f} and {max(least):.2f} ms", 2)
    report("The slowest of any run, with the host's noise", f"{runs.max():.2f} ms", "none")
    bred = json.loads(CHAMPION_FILE.read_bytes())
    rng = np.random.default_rng(bred["seed"])
    first = fmean(points(founder(rng), 2000 + each)[0] for each in range(10))
    last = fmean(points(champion(), 2000 + each)[0] for each in range(10))
    report(
        "monkey's points, against generation zero's", f"{last:.1f} to {first:.1f}: x{last / first:.1f}", "x4"
    )
    found = over_seeds(measure)
    for what, target in found[0]:
        report(what, spread([each[what, target] for each in found]), target)


if __name__ == "__main__":
    main()
