"""Does the map win brawls, are the seats fair, and is anybody held helpless?

python -m benchmarks.brawls [PART ...] runs only the parts named.
"""

import sys
from collections import Counter
from functools import partial
from operator import sub
from statistics import fmean, stdev

from benchmarks import over_seeds, report, spread
from game.base.clock import TICK_SECONDS
from game.fight.best_of import by_team
from game.fight.setup import Terms
from tests.brawls import (
    DUELS_FAR_APART,
    DUELS_SIDE_BY_SIDE,
    DUELS_TWO_LANES_APART,
    FREE_FOR_ALL,
    ONE_FOE_FAR_OFF,
    TWO_A_SIDE,
    brawling,
    guest,
    helplessness,
)

MINDS = ("expert", "average", "rusher", "guest")
SITUATIONS = {
    "One foe far off": ONE_FOE_FAR_OFF,
    "Duels side by side": DUELS_SIDE_BY_SIDE,
    "Duels two lanes apart": DUELS_TWO_LANES_APART,
    "Duels far apart": DUELS_FAR_APART,
}


def margins(plans, rounds, seed, minds=MINDS, **setup):
    """The first plan's lead in each round between four equals, by mind. It takes each end in turn."""
    leads = {mind: [] for mind in minds}
    for number in range(rounds):
        mind, end = minds[number % len(minds)], 0 if "places" in setup else number // len(minds) % 2
        fighters = guest(seed) if mind == "guest" else mind
        bout = brawling(fighters, TWO_A_SIDE, seed, plans[::-1] if end else plans, **setup).bout(number)
        scores = by_team(bout.play().scores, TWO_A_SIDE)
        leads[mind].append(scores[end] - scores[1 - end])
    return leads


def in_all(leads):
    return [lead for each in leads.values() for lead in each]


def wins(leads):
    return fmean(lead > 0 for lead in leads)


def mean_and_error(leads):
    return f"{fmean(leads):+.1f}, error {stdev(leads) / len(leads) ** 0.5:.1f}"


def auto_against(plan, rounds, target):
    batches = over_seeds(partial(margins, ("auto", plan), rounds // 5))
    report(f"auto against {plan}, {rounds} rounds", spread([wins(in_all(each)) for each in batches]), target)
    report("  its lead", mean_and_error([lead for each in batches for lead in in_all(each)]), "above 0")
    for mind in MINDS:
        report(f"  with {mind}", f"{wins([lead for each in batches for lead in each[mind]]):.0%}", "none")


def nearest():
    auto_against("nearest", 200, "65%")


def fixed():
    for plan in ("gather", "split"):
        auto_against(plan, 100, "over 50%")


def somewhere():
    """The same seeds fight each situation under both tactics, against foes who keep to one each and chase."""
    for name, marks in SITUATIONS.items():
        gathering, splitting = (
            [
                lead
                for each in over_seeds(partial(margins, plans, 8, seconds=4, **marks))
                for lead in in_all(each)
            ]
            for plans in (("gather", "split"), ("split", "split"))
        )
        gains = list(map(sub, gathering, splitting))
        report(f"{name}: gather's gain over split in 4 s", mean_and_error(gains), "each best somewhere")


def free_for_all(seed):
    return [result.winner for result in brawling("expert", FREE_FOR_ALL, seed, seconds=10).rounds(80)]


def seats():
    batches = over_seeds(free_for_all)
    for side in FREE_FOR_ALL:
        shares = [winners.count(side) / len(winners) for winners in batches]
        report(f"Seat {side + 1}'s wins in 400 free-for-alls of 10 s", spread(shares), "20% to 30%")
    marks = Counter(
        (winner + number) % 4
        for winners in batches
        for number, winner in enumerate(winners)
        if winner is not None
    )
    report("Wins by starting place, left to right", " ".join(str(marks[each]) for each in range(4)), "none")


def outnumbered(seed):
    return [
        helplessness(
            brawling([victim, *["rusher", "expert", "rusher"][:foes]], (0, *[1] * foes), seed).bout(0), 0
        )
        for victim, foes in (("dummy", 2), ("average", 3))
    ]


def helpless():
    stretches, shares = zip(*(each for batch in over_seeds(outnumbered) for each in batch), strict=True)
    report("Outnumbered: longest out of control", f"{max(stretches) * TICK_SECONDS:.1f} s", "3 s")
    report("Outnumbered: share of a round out of control", spread(shares), "none")


def child_against_parent(handicaps, seed):
    terms = tuple(Terms(handicap=each) for each in handicaps)
    rounds = brawling(["novice", "expert"], (0, 1), seed, terms=terms, rules="strings", seconds=60).rounds(4)
    return fmean(result.winner == 0 for result in rounds)


def handicaps():
    for pair in ((0, 0), (2, 0), (2, -2)):
        shares = over_seeds(partial(child_against_parent, pair))
        report(f"novice's wins against expert, with handicaps {pair}", spread(shares), "none")


PARTS = {each.__name__: each for each in (nearest, fixed, somewhere, seats, helpless, handicaps)}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
