"""Do the rules hold for moves that nobody thought of?"""

from concurrent.futures import ProcessPoolExecutor
from statistics import fmean

from benchmarks import report
from game.lab.report import perform_solo, rehearsed
from game.lab.report import report as card_of
from game.moves.limits import POINTS_PER_SECOND
from game.moves.starters import starter_moves
from tests.inventions import (
    acrobatic_move,
    greedy_move,
    reachable_move,
    strain,
    throwing_move,
    touched_within,
    wild_move,
)
from tests.scenarios import ATTACKS

MOVES = 1000


def measure(seed):
    move = (throwing_move if seed % 5 == 0 else acrobatic_move)(seed)
    plain = strain((greedy_move if seed % 4 == 0 else wild_move)(seed))
    reachable = reachable_move(seed)
    miss = fmean(perform_solo(reachable, rehearsed(reachable)).misses)
    worst = {key: (min if key == "finite" else max)(each, plain[key]) for key, each in strain(move).items()}
    return worst | {"touched": touched_within(move), "miss": miss}


def main():
    with ProcessPoolExecutor() as pool:
        found = list(pool.map(measure, range(MOVES), chunksize=20))
    worst = {key: max(each[key] for each in found) for key in ("gap", "hips", "aloft", "off stance", "rate")}
    best_starter = max(
        card.points / card.seconds for card in (card_of(starter_moves()[name]) for name in ATTACKS)
    )
    report(
        f"Of {MOVES} random moves of each format, those with a NaN",
        str(sum(not each["finite"] for each in found)),
        0,
    )
    report("Widest joint gap", f"{100 * worst['gap']:.1f} cm", 5)
    report("Highest hips", f"{worst['hips']:.2f} m", "none")
    report("Longest off the floor", f"{worst['aloft']:.2f} s", "it comes down")
    report("Best points a second", f"{worst['rate']:.1f}", POINTS_PER_SECOND)
    report("Furthest from the stance 0.3 s afterwards", f"{100 * worst['off stance']:.1f} cm", "in stance")
    report("Best points a second, in best starter attacks", f"{worst['rate'] / best_starter:.2f}", 1.5)
    report("Never hit in a round of repeating the move", str(sum(not each["touched"] for each in found)), 0)
    report("Reachable grounded poses: mean miss", f"{100 * fmean(each['miss'] for each in found):.1f} cm", 6)


if __name__ == "__main__":
    main()
