"""The commands on moves."""

import io
import json
import os
from argparse import Namespace
from dataclasses import asdict
from difflib import get_close_matches
from pathlib import Path

import msgspec

from game.base.errors import GameError
from game.base.files import present, write_atomically
from game.base.names import name_key, printable
from game.cli.output import Answer, progress
from game.fight.report_card import Card
from game.formats.codes import holds_a_code
from game.lab.invention import Invention, inventing
from game.lab.rehearsal import Rehearsal
from game.lab.report import rehearsed, report
from game.lab.survey import MOVE_ID
from game.moves.file import move_code, move_file_content, move_from_code, read_move
from game.moves.library import ENTRIES, SHELVES
from game.moves.move import Move
from game.moves.planning import plan
from game.moves.stance import stance_pose
from game.moves.starters import starter_moves
from game.pet.store import Store
from game.pet.teaching import bind, free_slot, teach, unused_move_name

_FILM_DISTANCE = 1.3  # m from the dummy, for a move that does not strike it
_LONGEST_PATH = 250  # characters: anything longer that is no file was meant as a code


def check(options: Namespace, store: Store) -> Answer:
    """Try a move against a dummy, and print its report card."""
    move = _move_named(options.move)
    card = report(move)
    if options.film:
        _film(move, card, options.film)
    lines = [f"{card.name} ({card.kind})", *(f"  {label:<18}{value}" for label, value in card.rows())]
    return Answer([*lines, *(f"  Warning: {warning}" for warning in card.warnings)], asdict(card))


def add(options: Namespace, store: Store) -> Answer:
    """Teach a fighter a move."""
    fighter, move = store.load(options.name), _move_named(options.move)
    slot = free_slot(fighter)
    bind(fighter, teach(fighter, move), slot)
    store.save(fighter)
    where = (
        f", in slot {slot}" if slot else ". Every spare key is taken, so give it one under Moves in the game"
    )
    notes = plan(move, stance_pose(fighter.stance)).notes
    return Answer(
        [f"{fighter.name} has learned {move.name}{where}.", *(f"  Warning: {note}" for note in notes)]
    )


def library(options: Namespace, store: Store) -> Answer:
    """List the ready-made moves."""
    lines, moves = [], []
    for shelf, entries in SHELVES.items():
        lines += [shelf, *(f"  {each.name:<17}{each.move.kind:<10}{each.about}" for each in entries)]
        moves += [
            {"name": each.name, "kind": each.move.kind, "shelf": shelf, "about": each.about}
            for each in entries
        ]
    return Answer(lines, {"moves": moves})


def code(options: Namespace, store: Store) -> Answer:
    """Print a move as one line, to paste into a chat."""
    return Answer([move_code(_move_named(options.move))])


def invent(options: Namespace, store: Store) -> Answer:
    """Have a fighter make up a move, and keep it."""
    fighter = store.load(options.name)
    store.check_saveable(fighter)
    with progress() as show_share:
        for news in inventing(fighter.moves, fighter.stance, options.seed):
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
        "gain": round(invention.gain, 2), "seed": options.seed,
    }  # fmt: skip
    return Answer([f"{fighter.name} has invented {move.name}. {invention.story}"], document)


def _move_named(path: Path) -> Move:
    words = str(path)
    name = name_key(words.replace("_", " ").replace("-", " "))
    if os.path.isfile(path):  # noqa: PTH113, since `Path.is_file` raises on a name as long as a code
        return read_move(path)
    if name in ENTRIES or name in starter_moves():
        return starter_moves().get(name) or ENTRIES[name].move
    if holds_a_code(words) or len(words) > _LONGEST_PATH:
        return move_from_code(words)
    if present(path):  # a pipe
        return read_move(path)
    guesses = get_close_matches(name, [*starter_moves(), *ENTRIES], n=1)
    raise GameError(
        f"There is no file or starter move called {printable(words)}, and it is not a move code. "
        + "".join(f"Did you mean {guess}? " for guess in guesses)
        + f"The starter moves are: {', '.join(starter_moves())}. `kungfu move library` lists more."
    )


def _film(move: Move, card: Card, path: Path) -> None:
    import pygame

    from game.render.filmstrip import filmstrip

    rehearsal = Rehearsal(rehearsed(move), MOVE_ID, card.best_distance or _FILM_DISTANCE, lane=card.lane)
    contact = next((rehearsal.first_tick + tick for tick, _ in rehearsal.hits()), None)
    picture = io.BytesIO()
    pygame.image.save(filmstrip(move.name, rehearsal.frames(), contact), picture, "film.png")
    write_atomically(path, picture.getvalue())
