"""Over many rounds of every rival on every stage, does a fighter ever go astray? [ROUNDS]"""

import resource
import sys
from collections import Counter
from functools import partial
from math import isfinite
from random import Random

from benchmarks import over_seeds, report
from game.ai.all_rivals import RIVALS
from game.base.clock import to_ticks
from game.fight.frame import Footing
from game.fight.stages import STAGES
from game.match.contestants import of_rival
from game.match.sparring import Sparring
from game.ragdoll.world import WALL
from tests.scenarios import figure

SHARES = 2
GLANCE = 20  # ticks between looks
STUCK = to_ticks(6)  # without once being on its feet


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def measure(rounds, seed):
    rng, rivals, faults, memory = Random(seed), [of_rival(name) for name in RIVALS], Counter(), [0.0] * 5
    for number in range(rounds):
        sparring = Sparring(
            rng.choice(rivals), [rng.choice(rivals)], rng.getrandbits(32), stage=rng.choice(STAGES)
        )
        bout, upright = sparring.bout(0), [0, 0]
        fight, found = bout.round, set()
        while not fight.over:
            bout.step()
            for side in (0, 1) if fight.tick % GLANCE == 0 else ():
                x, y = figure(fight, side).spot("pelvis")
                if fight.corners[side].performer.footing < Footing.DOWN and y > 0.3:
                    upright[side] = fight.tick
                checks = {
                    "a NaN": not isfinite(x + y + sum(fight.scores)),
                    "out of the arena": abs(x) > WALL or not -2.5 < y < 3.5,
                    "stuck": fight.tick - upright[side] > STUCK,
                }
                found |= {fault for fault, seen in checks.items() if seen}
        if found:
            print(
                found,
                sparring.student.name,
                sparring.opponents[0].name,
                sparring.seed,
                sparring.stage,
                flush=True,
            )
        faults.update(found)
        memory[5 * number // rounds] = peak_megabytes()
    return faults, memory


def main(rounds=10_000):
    found = over_seeds(partial(measure, rounds // SHARES), SHARES)
    for fault in ("a NaN", "out of the arena", "stuck"):
        report(f"Of {rounds:,} rounds: {fault}", str(sum(faults[fault] for faults, _ in found)), 0)
    peaks = map(max, *(memory for _, memory in found))
    report("Peak MB after each fifth of the rounds", ", ".join(f"{peak:.0f}" for peak in peaks), "flat")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
