"""What does sparring, with learning, cost beside the physics alone?"""

from statistics import median
from time import process_time

from benchmarks import report
from game.base.clock import to_ticks
from game.fight.setup import ROUND_SECONDS
from game.ragdoll.world import STEP_SECONDS, SUBSTEPS
from tests.scenarios import BASIC_RIVALS, facing_off, student, train

ROUNDS = 8


def bare_seconds():
    """Only space.step, on the same two marionettes standing in their stances."""
    space = facing_off(2.0).world.space
    started = process_time()
    for _ in range(ROUNDS * to_ticks(ROUND_SECONDS) * SUBSTEPS):
        space.step(STEP_SECONDS)
    return process_time() - started


def main():
    pupil = student()
    train(pupil, BASIC_RIVALS, 20, seed=0)
    ratios, speeds = [], []
    for seed in range(1, 8):
        bare = bare_seconds()
        started = process_time()
        train(pupil, BASIC_RIVALS, ROUNDS, seed)
        spent = process_time() - started
        ratios.append(spent / bare)
        speeds.append(ROUNDS * ROUND_SECONDS / spent)
    report(
        "Sparring against bare space.step",
        f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})",
        "3, then 2.5",
    )
    report("Times real time, on one core", f"{median(speeds):.0f}", "none")


if __name__ == "__main__":
    main()
