"""The commands on moves."""

import io
import json
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path
from random import randrange

import msgspec

from game.base.errors import GameError
from game.base.files import present, write_atomically
from game.base.names import name_key
from game.cli.output import Answer, progress
from game.fight.report_card import Card
from game.lab.invention import Invention, inventing
from game.lab.rehearsal import Rehearsal
from game.lab.report import MOVE_ID, rehearsed, report
from game.moves.file import move_file_content, read_move
from game.moves.move import Move
from game.moves.planning import plan
from game.moves.stance import stance_pose
from game.moves.starters import STARTER_NAMES, starter_moves
from game.pet.store import Store
from game.pet.teaching import bind, free_slot, teach, unused_move_name

_FILM_DISTANCE = 1.3  # m from the dummy, for a move that does not strike it


def check(options: Namespace, store: Store) -> Answer:
    """Try a move against a dummy, and print its report card."""
    move = _move_named(options.move)
    card = report(move)
    if options.film:
        _film(move, card, options.film)
    lines = [f"{card.name} ({card.kind})", *(f"  {label:<18}{value}" for label, value in card.rows())]
    return Answer([*lines, *(f"  Warning: {warning}" for warning in card.warnings)], asdict(card))


def add(options: Namespace, store: Store) -> Answer:
    """Teach a fighter the move in a file."""
    fighter, move = store.load(options.name), read_move(options.file)
    slot = free_slot(fighter)
    bind(fighter, teach(fighter, move), slot)
    store.save(fighter)
    where = f", in slot {slot}" if slot else ""
    notes = plan(move, stance_pose(fighter.stance)).notes
    return Answer(
        [f"{fighter.name} has learned {move.name}{where}.", *(f"  Warning: {note}" for note in notes)]
    )


def invent(options: Namespace, store: Store) -> Answer:
    """Have a fighter make up a move, and keep it."""
    fighter, seed = store.load(options.name), randrange(2**32) if options.seed is None else options.seed
    store.check_saveable(fighter)
    with progress() as show_share:
        for news in inventing(fighter.moves, fighter.stance, seed):
            if isinstance(news, Invention):
                invention = news
            else:
                show_share(news)
    move = msgspec.structs.replace(invention.move, name=unused_move_name(fighter, invention.move.name))
    bind(fighter, teach(fighter, move), free_slot(fighter))
    store.save(fighter)
    document = {
        "move": json.loads(move_file_content(move)), "parents": invention.parents,
        "better_in": invention.virtue,
        "gain": round(invention.gain, 2), "seed": seed,
    }  # fmt: skip
    return Answer([f"{fighter.name} has invented {move.name}. {invention.story}"], document)


def _move_named(path: Path) -> Move:
    name = str(path)
    starter = starter_moves().get(name_key(name.replace("_", " ").replace("-", " ")))
    if starter and not path.is_file():
        return starter
    if not present(path):
        raise GameError(
            f"There is no file or starter move called {name}. "
            f"The starter moves are: {', '.join(STARTER_NAMES)}."
        )
    return read_move(path)


def _film(move: Move, card: Card, path: Path) -> None:
    import pygame

    from game.render.film import filmstrip

    rehearsal = Rehearsal(rehearsed(move), MOVE_ID, card.best_distance or _FILM_DISTANCE, lane=card.lane)
    contact = next((rehearsal.first_tick + tick for tick, _ in rehearsal.hits()), None)
    picture = io.BytesIO()
    pygame.image.save(filmstrip(move.name, rehearsal.frames(), contact), picture, "film.png")
    write_atomically(path, picture.getvalue())
