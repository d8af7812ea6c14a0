"""Is a round worth watching, and does every move have its place? One fighter a seed, after 300 rounds."""

from collections import Counter
from statistics import fmean, median

from benchmarks import over_seeds, report, spread
from game.base.clock import TICK_SECONDS
from game.fight.setup import STRINGS_SECONDS
from game.match.sparring import Sparring
from tests.scenarios import ATTACKS, raised, trial, twin, watched, win_rate

ROUNDS = 40
SPECTACLES = ("launches", "throws", "wall_bounces", "signatures")


def on_the_strings(pupil, foe, rounds, seed):
    sparring = Sparring(pupil, [foe], seed, False, STRINGS_SECONDS, rules="strings")
    return [watched(sparring.bout(number)) for number in range(rounds)]


def measure(seed):
    pupil = raised(300, seed)
    rounds = on_the_strings(pupil, twin(pupil), ROUNDS, seed)
    results, expert = [result for result, _, _ in rounds], trial(pupil, "expert", ROUNDS, seed)
    feats = sum((Counter(side.feats) for result in results for side in result.conduct), Counter())
    seconds = sum(result.ticks for result in results) * TICK_SECONDS
    helpless = [(own, result.ticks) for result, _, stretches in rounds for own in stretches]
    uses = {
        foe: sum((result.uses[0] for result in fought), Counter())
        for foe, fought in (("its twin", results), ("expert", expert))
    }
    shares = {
        foe: [used[name] / sum(used[each] for each in ATTACKS) for name in ATTACKS]
        for foe, used in uses.items()
    }
    figures = {}

    def note(what, target, figure):
        figures[what, target] = figure

    note(
        "Seconds between launches, throws, bounces and signatures",
        "8",
        seconds / sum(feats[each] for each in SPECTACLES),
    )
    for each in SPECTACLES:
        note(f"{each.replace('_', ' ').capitalize()} a minute", "some", 60 * feats[each] / seconds)
    note(
        "Longest stretch out of control, in seconds", "3", max(max(own) for own, _ in helpless) * TICK_SECONDS
    )
    note("Share of a round out of control, mean", "30%", fmean(sum(own) / ticks for own, ticks in helpless))
    note("The same, in the worst round", "30%", max(sum(own) / ticks for own, ticks in helpless))
    note("Rounds that end by the strings", "80%", fmean(result.ending == "strings" for result in results))
    note(
        "Their median length, in seconds",
        "25 to 45",
        median(result.ticks for result in results) * TICK_SECONDS,
    )
    note(
        "Won by whoever loses the first string",
        "25%",
        fmean(result.winner == first for result, first, _ in rounds),
    )
    for foe, each in shares.items():
        note(f"Its most-used attack against {foe}", "30%", max(each))
        note(f"Attacks over 4% against {foe}", "7", sum(share > 0.04 for share in each))
    for what, without in (("blocks", ("high block", "low block")), ("throw", ("throw",))):
        note(
            f"With no {what}, against its twin",
            "under 40%",
            win_rate(trial(twin(pupil, without), pupil, ROUNDS, seed)),
        )
    note("Against expert", "85%", win_rate(expert))
    return figures


def main():
    found = over_seeds(measure)
    for what, target in found[0]:
        each = [figures[what, target] for figures in found]
        report(
            what,
            spread(each) if "%" in target else f"{fmean(each):.1f} ({min(each):.1f} to {max(each):.1f})",
            target,
        )


if __name__ == "__main__":
    main()
