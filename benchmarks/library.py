"""Does every library move work, and is any a way to win without thinking?

A bot walks in and makes the one move against `expert`: from where the move scores best, and from as far as
it reaches. python -m benchmarks.library [ROUNDS for each seed and distance]
"""

import sys

from benchmarks import report, spread
from game.fight.report_card import starter_cards
from game.lab.report import report as card_of
from game.moves.library import ENTRIES
from tests.cheap_plans import Plan
from tests.scenarios import trial, win_rate

SEEDS = 3
_STRIDE = 0.1  # m that it may still close while it makes up its mind


def wins_of(move, card, rounds):
    """By seed, from the better of the two distances."""
    rates = (
        [win_rate(trial(Plan((move,), within).bot(), "expert", rounds, seed)) for seed in range(SEEDS)]
        for within in {round(card.best_distance + _STRIDE, 1), round(card.reach[1], 1)}
    )
    return max(rates, key=sum)


def main(rounds=4):
    cards = {entry.move.name: card_of(entry.move) for entry in ENTRIES.values()}
    attacks = [entry.move for entry in ENTRIES.values() if entry.move.strikes]
    for move in attacks:
        card = cards[move.name]
        about = f"{move.name}: {card.points} points in {card.seconds} s, to {card.reach[1]} m. Wins"
        report(about, spread(wins_of(move, card, rounds)), "40%")
    warned = [f"{card.name}: {warning}" for card in cards.values() for warning in card.warnings]
    report(f"Of {len(cards)} report cards, warnings", "; ".join(warned) or "0", 0)
    rates = [cards[move.name].points / cards[move.name].seconds for move in attacks]
    best = max(card.points / card.seconds for card in starter_cards().values())
    report(
        "Points a second, in best starter attacks", f"{min(rates) / best:.2f} to {max(rates) / best:.2f}", 1.5
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
