"""Does meditation give a useful move? Gains are checked afresh with `report`."""

import sys
import time
from collections import Counter

from benchmarks import report as print_figure
from game.base.errors import GameError
from game.fight.report_card import starter_cards
from game.lab.invention import inventing, manner_of
from game.lab.report import report
from game.pet.fighter import newborn


def merit(card, virtue):
    return {"points": card.points, "reach": card.reach[1], "time to contact": 1 / card.contact_seconds}[
        virtue
    ]


def main(seeds=10):
    fighter, passed, longest = newborn("Pip"), 0, 0.0
    manners = Counter()
    for seed in range(seeds):
        began = time.process_time()
        try:
            *_, invention = inventing(fighter.moves, fighter.stance, seed)
        except GameError as error:
            print(f"Seed {seed}: {error}")
            continue
        finally:
            longest = max(longest, time.process_time() - began)
        card = report(invention.move)
        gain = merit(card, invention.virtue) / max(
            merit(starter_cards()[name], invention.virtue) for name in invention.parents
        )
        passed += gain >= 1.15
        manners[manner_of(invention.move)] += 1
        strike = invention.move.strikes[0]
        print(
            f"Seed {seed}: {card.name}, {strike.limb} to {strike.target}, {card.points} points. "
            f"{invention.story}"
        )
    print_figure("Seeds whose attack beats its parents by 15%", f"{passed} of {seeds}", "8 of 10")
    print_figure(
        "Of each manner", ", ".join(f"{count} {name}" for name, count in manners.items()), "some of each"
    )
    print_figure("The longest meditation", f"{longest:.1f} s", 20)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
