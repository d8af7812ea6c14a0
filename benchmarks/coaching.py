"""Does the coach matter? Every coach here is a script that speaks 0.3 to 1.2 s late."""

import sys
from random import Random
from statistics import fmean, median

from benchmarks import over_seeds, report, spread
from benchmarks.learning import attack_shares
from game.moves.starters import starter_moves
from tests.scenarios import ALL_RIVALS, ATTACKS, BASIC_RIVALS, raised, student, train, trial, twin, win_rate
from tests.strangers import GoodCoach, LateCoach

KICKS, PUNCHES = ("front kick", "high kick", "sweep"), ("jab", "cross", "hook", "uppercut")


def use_of(pupil, seed, rounds=12):
    """Each move's share of all the moves begun, with learning off."""
    results = train(pupil, BASIC_RIVALS, rounds, 20_000 + seed, learns=False)
    total = sum(result.uses[0].total() for result in results)
    return {name: sum(result.uses[0][name] for result in results) / total for name in starter_moves()}


def five_verdicts(seed):
    """How five verdicts change a move's use, against a twin who spars as long in silence."""
    pupil = raised(20, seed)
    use = use_of(pupil, seed, 8)
    rare = min(ATTACKS, key=lambda name: abs(use[name] - 0.03))
    common = max(ATTACKS, key=use.get)
    ratios = []
    for name, praise in ((rare, True), (common, False)):
        coached, control, rounds = twin(pupil), twin(pupil), 0
        coach = LateCoach(
            lambda move, *_, name=name, praise=praise: praise if move == name else None, Random(seed), 5
        )
        while coach.given < 5 and rounds < 12:
            opponent = [BASIC_RIVALS[rounds % 4]]
            train(coached, opponent, 1, 100 * seed + rounds, coach=coach)
            train(control, opponent, 1, 100 * seed + rounds)
            rounds += 1
        ratios.append(use_of(coached, seed, 8)[name] / max(0.002, use_of(control, seed, 8)[name]))
    return ratios


def rounds_to_learn(seed, coach, most=40):
    """Until it wins three quarters against `average`, with learning and the coach off."""
    pupil = student()
    for rounds in range(1, most + 1):
        train(pupil, ["average"], 1, 1000 * seed + rounds, coach=coach)
        quick = trial(pupil, "average", 3, 100 * seed + rounds) if rounds <= 6 or rounds % 2 == 0 else None
        if (
            quick
            and win_rate(quick) > 0.5
            and win_rate(trial(pupil, "average", 12, 50_000 + 100 * seed + rounds)) >= 0.75
        ):
            return rounds
    return most


def good_coach(seed):
    return rounds_to_learn(seed, None), rounds_to_learn(seed, GoodCoach(Random(seed)))


def twins(seed):
    shares = []
    for style in (KICKS, PUNCHES):
        rng, pupil = Random(seed), student()

        def judge(move, *_, style=style, rng=rng):
            return True if move in style and rng.random() < 0.7 else None  # praise alone, the harder way

        train(pupil, ALL_RIVALS, 10, seed, coach=LateCoach(judge, rng))
        train(pupil, ALL_RIVALS, 100, seed + 100)
        used = attack_shares(train(pupil, ALL_RIVALS, 7, seed + 200, learns=False))
        shares.append(sum(used[name] for name in style))
    return shares


def flattery(seed):
    rates = []
    for coach in (None, LateCoach(lambda *_: True, Random(seed))):
        pupil = student()
        train(pupil, ALL_RIVALS, 42, seed, coach=coach)
        rates.append(win_rate(train(pupil, ALL_RIVALS, 35, seed + 100, learns=False)))
    return rates


def report_verdicts():
    praised, scolded = zip(*over_seeds(five_verdicts, 8), strict=True)
    report(
        "A rare move's use after 5 praises, median",
        f"x{median(praised):.1f} ({min(praised):.1f} to {max(praised):.1f})",
        "x2",
    )
    report(
        "A common move's use after 5 scoldings, median",
        f"x{median(scolded):.2f} ({min(scolded):.2f} to {max(scolded):.2f})",
        "x0.5",
    )


def report_good_coach():
    alone, coached = zip(*over_seeds(good_coach, 24), strict=True)
    report(
        "Mean rounds to 75% wins, alone and with a good coach",
        f"{fmean(alone):.1f} and {fmean(coached):.1f}",
        "half",
    )


def report_twins():
    for style, shares in zip(("kick", "punch"), zip(*over_seeds(twins), strict=True), strict=True):
        report(f"Coached to {style}, then 100 rounds alone: keeps to it", spread(shares), "60%")


def report_flattery():
    alone, flattered = zip(*over_seeds(flattery), strict=True)
    report(
        "Wins alone, and with a coach who praises everything",
        f"{fmean(alone):.0%} and {fmean(flattered):.0%}",
        "within 10",
    )


if __name__ == "__main__":
    for part in sys.argv[1:] or ("verdicts", "good_coach", "twins", "flattery"):
        globals()[f"report_{part}"]()
