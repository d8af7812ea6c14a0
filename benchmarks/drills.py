"""How long does a newborn take to pass each drill, by calls and praise alone?

The stand-in coach gives each verdict about 0.8 s after the move began, and one in ten is the wrong one.
"""

from math import inf
from random import Random

from benchmarks import report
from game.ai.driver import Suggestion, Verdict
from game.base.clock import TICK_SECONDS
from game.career.drills import USUAL_ANSWERS, Drill, DrillMatch
from game.pet.fighter import newborn
from game.talk.orders import FOE_CUES

SEEDS, PATIENCE, WRONG = 5, 120, 0.1


class Timed(DrillMatch):
    seconds = 0.0

    def step(self):
        self.seconds += TICK_SECONDS
        return super().step()


def seconds_to_pass(cue, seed):
    """With the attempts that it took."""
    match, rng, answer = Timed(newborn("Pip"), [Drill(cue)], seed), Random(seed), USUAL_ANSWERS[cue]
    match.advise(0, Suggestion(answer))
    for attempt in match.run(PATIENCE):
        if attempt.move_id:
            match.advise(0, Verdict((attempt.move_id == answer) != (rng.random() < WRONG)))
        progress = match.progress(cue)
        if progress.answer == answer and progress.mastered:
            return match.seconds, match.attempts
        if progress.answer != answer or progress.chance < 0.5:
            match.advise(0, Suggestion(answer))
    return inf, match.attempts


if __name__ == "__main__":
    for cue in FOE_CUES:
        times, runs = zip(*(seconds_to_pass(cue, seed) for seed in range(SEEDS)), strict=True)
        attempts = [each for run in runs for each in run]
        seen = sum(each.move_id is not None for each in attempts) / len(attempts)
        right = [each for each in attempts if each.move_id == USUAL_ANSWERS[cue]]
        hurt = sum(each.hurt for each in right) / len(right)
        figure = f"{min(times):.0f} to {max(times):.0f} s, seen {seen:.0%}, hit {hurt:.0%}"
        report(f"{Drill(cue).title}, {USUAL_ANSWERS[cue]}", figure, "60 s")
