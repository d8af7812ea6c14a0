"""The folder of move files that players share, and the way in from any one of them."""

import re
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from game.files import write_atomically
from game.movebuilder.workshop import Workshop
from game.moves.file import move_file_content, read_move
from game.moves.move import Move
from game.pet.fighter import Fighter
from game.pet.store import Store
from game.pet.teaching import unused_move_name
from game.scenes.routes import ToFinish, ToMoves


def shelf(store: Store) -> Path:
    return store.home / "moves"


def export_move(store: Store, move: Move) -> Path:
    """It never overwrites. The ending keeps a name like CON clear of Windows' devices."""
    stem = re.sub(r"\W+", "-", move.name).strip("-").lower() or "new"
    paths = (shelf(store) / f"{stem}-move{number or ''}.json" for number in count())
    content = move_file_content(move)
    path = next(each for each in paths if not each.exists())
    write_atomically(path, content)
    return path


def import_route(store: Store, fighter: Fighter, path: Path) -> ToFinish:
    move = read_move(path)
    move = replace(move, name=unused_move_name(fighter, move.name))
    return ToFinish(Workshop.on_move(store, fighter, move), ToMoves(fighter))
