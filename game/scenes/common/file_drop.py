"""The folders of files that players share, and the way in from any one of them."""

import dataclasses
from pathlib import Path

from msgspec.structs import replace

from game.base.errors import GameError
from game.base.files import unused_path, write_atomically
from game.base.names import unused_name
from game.formats.sniffing import Kind, kind_of, refuse_other_kinds
from game.match.roster import Pick, visitor
from game.movebuilder.workshop import Workshop
from game.moves.file import move_file_content, read_move
from game.moves.move import Move
from game.pet.fighter import Fighter
from game.pet.save_file import encode_fighter, read_fighter
from game.pet.store import Store
from game.pet.teaching import unused_move_name
from game.scenes.common.routes import Route, ToFinish, ToHome, ToMoves, ToPupils, ToViewer
from game.scenes.common.services import Services


def move_shelf(store: Store) -> Path:
    return store.home / "moves"


def fighter_shelf(store: Store) -> Path:
    return store.home / "shared"


def export_move(store: Store, move: Move) -> Path:
    path = unused_path(move_shelf(store), move.name, "-move.json")
    write_atomically(path, move_file_content(move))
    return path


def shelve_fighter(store: Store, fighter: Fighter) -> Path:
    path = unused_path(fighter_shelf(store), fighter.name, "-fighter.json")
    write_atomically(path, encode_fighter(fighter))
    return path


def shared_kind(path: Path) -> Kind:
    """A file goes by what is in it, whatever it is called."""
    refuse_other_kinds(path, "fighter", "move", "replay")
    if kind := kind_of(path):
        return kind
    raise GameError(f"{path} is not a fighter, a move or a replay, or it is damaged. Ask for another copy.")


def visitor_in(path: Path, services: Services) -> Pick | None:
    """If the file is a fighter's, that fighter can be picked until the game is closed."""
    if shared_kind(path) != "fighter":
        return None
    pick = visitor(path)
    others = [each for each in services.visitors if each.file != pick.file]
    name = unused_name(pick.name, lambda name: any(each.name == name for each in others))
    services.visitors = [*others, pick := dataclasses.replace(pick, name=name)]
    return pick


def route_for_file(services: Services, path: Path, pupil: Fighter | None, back: Route) -> Route:
    store = services.store
    # Whatever is offered to a pupil is taken for a move, whose own reader best explains a slip.
    kind = "move" if pupil and not kind_of(path) else shared_kind(path)
    if kind == "replay":
        return ToViewer(path, back)
    if kind == "fighter":
        fighter = read_fighter(path)
        name, fighter.name = fighter.name, store.unused_name(fighter.name)
        store.adopt(fighter)
        if fighter.name != name:
            services.notices.tell(f"You have a {name} already, so this one is called {fighter.name}.")
        return ToHome(fighter)
    return route_for_move(services, read_move(path), pupil, back)


def route_for_move(services: Services, move: Move, pupil: Fighter | None, back: Route) -> Route:
    if pupil is None:
        return ToPupils(move, back)
    move = replace(move, name=unused_move_name(pupil, move.name))
    return ToFinish(Workshop.on_move(services.store, pupil, move), ToMoves(pupil))


def keep_for_later(services: Services, move: Move) -> None:
    export_move(services.store, move)
    services.notices.tell(f"{move.name} is kept for later. To teach it, choose a fighter, Moves, and Import.")
