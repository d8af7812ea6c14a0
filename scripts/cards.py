"""Measures the starter moves, for the minds that plan with them: python -m scripts.cards"""

import msgspec

from game.base.files import write_atomically
from game.fight.report_card import CARDS_FILE
from game.lab.report import report
from game.moves.starters import starter_moves

if __name__ == "__main__":
    cards = {name: report(move) for name, move in starter_moves().items()}
    write_atomically(CARDS_FILE, msgspec.json.format(msgspec.json.encode(cards)) + b"\n")
