"""A fighter as one file, to give to a friend. It is the same format as a save."""

from pathlib import Path

import msgspec

from game.base.files import write_output
from game.base.formats import opened
from game.base.names import clean_name
from game.pet.fighter import Fighter, fighter_name
from game.pet.save_file import LARGEST_FIGHTER_FILE, decode_fighter, encode_fighter


def export_fighter(fighter: Fighter, path: Path) -> None:
    write_output(path, encode_fighter(fighter))


def read_fighter(path: Path, name: str | None = None) -> Fighter:
    """Under its own name or another, so long as a new fighter could take it."""
    fighter = opened(path, LARGEST_FIGHTER_FILE, decode_fighter)
    fighter.name, fighter.revision = fighter_name(fighter.name if name is None else name), 0
    for move_id, move in fighter.moves.items():
        fighter.moves[move_id] = msgspec.structs.replace(move, name=clean_name(move.name, "move"))
    return fighter
