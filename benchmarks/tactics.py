"""Can a coach teach tactics? Every coach here is a script that is late, and sometimes wrong.

python -m benchmarks.tactics [PART ...]
"""

import sys
from collections import Counter
from random import Random

from benchmarks import over_seeds, report, spread
from tests.scenarios import ALL_RIVALS, ATTACKS, raised, train, trial, win_rate
from tests.strangers import GoodCoach
from tests.tactics import DEMONSTRATOR, answers, drill_answers, teach_answer, tell

# No instinct gives any of these answers.
WHEN = {
    "kicks": "jump", "punches": "duck", "blocks": "sweep", "jumps": "uppercut", "grabs": "step far",
    "backs off": "front kick",
}  # fmt: skip
GOOD_ORDERS = (
    "when they kick, block",
    "when they grab, jab",
    "when they get close, block",
    "never duck",
    "never jump",
)


def share(counts, move):
    return counts[move] / max(1, counts.total())


def when(seed):
    told = tell(raised(20, seed), *(f"when he {cue}, {move}" for cue, move in WHEN.items()))
    came, followed, elsewhere = answers(told, DEMONSTRATOR, 20, seed)
    usual = answers(raised(20, seed), DEMONSTRATOR, 8, seed)[2]
    figures = {
        (f'"When he {cue}" is followed', "80%"): followed[cue][move] / came[cue] for cue, move in WHEN.items()
    }
    rises = [share(elsewhere[cue], move) - share(usual[cue], move) for cue, move in WHEN.items()]
    return figures | {("The most that one of those moves rises elsewhere", "10 points"): max(rises)}


def never(seed):
    pupil = raised(20, seed)
    favourite = max(ATTACKS, key=lambda name: pupil.fighter.record.uses.get(name, 0))
    results = train(tell(pupil, f"never {favourite}"), ALL_RIVALS, 110, seed, seconds=6)
    used = sum((result.uses[0] for result in results[100:]), Counter())
    return {('"Never" its favourite attack: its share 100 rounds later', "1%"): share(used, favourite)}


def praise(seed):
    figures = {}
    for cue, move in (("kicks", "low block"), ("blocks", "sweep"), ("punches", "duck")):
        pupil = raised(20, seed)
        teach_answer(pupil, cue, move, 10, seed)
        came, followed, _ = answers(pupil, DEMONSTRATOR, 10, seed)
        others = sum(followed[each][move] for each in came if each != cue) / (came.total() - came[cue])
        figures[f"Ten praises for {move} when he {cue}: used there", "60%"] = followed[cue][move] / came[cue]
        figures[f"The {move} at other cues", "a third of that"] = others
    return figures


def drill(seed):
    wanted, rng = {"kicks": "jump", "blocks": "sweep"}, Random(seed)
    pupil = raised(20, seed)
    drill_answers(pupil.fighter, wanted, 180, rng)
    came, followed, _ = answers(pupil, DEMONSTRATOR, 10, seed)
    return {
        (f"After 3 minutes of drill, {move} when he {cue}", "60%"): followed[cue][move] / came[cue]
        for cue, move in wanted.items()
    }


def edge(seed):
    coached, alone = raised(20, seed), raised(20, seed)
    train(tell(coached, *GOOD_ORDERS), ALL_RIVALS, 20, seed + 100, coach=GoodCoach(Random(seed)))
    train(alone, ALL_RIVALS, 20, seed + 100)
    for each in (coached, alone):
        train(each, ALL_RIVALS, 50, seed + 200)
    return {
        ("Coached, then 50 rounds alone, against its twin", "65%"): win_rate(trial(coached, alone, 20, seed))
    }


PARTS = {each.__name__: each for each in (when, never, praise, drill, edge)}


if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        # Two lives differ by more than a coach can add, so that comparison needs more of them.
        found = over_seeds(PARTS[part], 10 if part == "edge" else 5)
        for what, target in found[0]:
            report(what, spread([each[what, target] for each in found]), target)
