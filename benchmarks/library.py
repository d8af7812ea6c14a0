"""Does every library move work, and is any a way to win without thinking?

A bot walks in and makes the one move against `expert`: from where the move scores best, and from as far as
it reaches. Another makes a whole shelf's attacks in turn, so that none goes stale.
python -m benchmarks.library [SHELF ...]
"""

import sys
from statistics import median

from benchmarks import report, spread
from game.fight.report_card import starter_cards
from game.lab.report import report as card_of
from game.moves.library import SHELVES
from tests.cheap_plans import Plan
from tests.scenarios import trial, win_rate

SEEDS, ROUNDS, ROUNDS_IN_TURN = 3, 2, 4
_STRIDE = 0.1  # m that it may still close while it makes up its mind


def wins_of(plans, rounds):
    """By seed, for the best of them."""
    rates = ([win_rate(trial(plan.bot(), "expert", rounds, seed)) for seed in range(SEEDS)] for plan in plans)
    return spread(max(rates, key=sum))


def measure(shelf):
    cards = {entry.name: card_of(entry.move) for entry in SHELVES[shelf]}
    attacks = tuple(entry.move for entry in SHELVES[shelf] if entry.move.strikes)
    for move in attacks:
        card = cards[move.name]
        distances = {round(card.best_distance + _STRIDE, 1), round(card.reach[1], 1)}
        about = f"{move.name}: {card.points} points in {card.seconds} s, to {card.reach[1]} m. Wins"
        report(about, wins_of([Plan((move,), within) for within in distances], ROUNDS), "40%")
    within = median(cards[move.name].reach[1] for move in attacks) - _STRIDE
    report(f"{shelf}, in turn. Wins", wins_of([Plan(attacks, within)], ROUNDS_IN_TURN), "40%")
    return cards.values()


def main(shelves):
    cards = [card for shelf in shelves for card in measure(shelf)]
    warned = [f"{card.name}: {warning}" for card in cards for warning in card.warnings]
    report(f"Of {len(cards)} report cards, warnings", "; ".join(warned) or "0", 0)
    best = max(card.points / card.seconds for card in starter_cards().values())
    rates = [card.points / card.seconds / best for card in cards if card.points]
    report("Points a second, in best starter attacks", f"{min(rates):.2f} to {max(rates):.2f}", 1.5)


if __name__ == "__main__":
    main(sys.argv[1:] or SHELVES)
