"""A fighter as one file: a save, or a gift for a friend."""

from dataclasses import fields
from pathlib import Path

import msgspec

from game.ai.learner.brain import Brain, SavedBrain
from game.base.names import storable_name, tidied
from game.formats.kinds import FIGHTER
from game.formats.reader import Plain
from game.formats.stored import check_names
from game.moves.stance import Stance
from game.pet.fighter import Fighter, fighter_name
from game.pet.look import Look, look_for
from game.pet.record import Record
from game.pet.teaching import give_new_starters


class Summary(msgspec.Struct):
    """As much of a fighter file as a list of fighters needs."""

    name: str
    look: Look
    record: Record
    stance: Stance = {}

    def __post_init__(self) -> None:
        check_names("fighter", self.name)


def encode_fighter(fighter: Fighter) -> bytes:
    saved = {each.name: getattr(fighter, each.name) for each in fields(fighter) if each.init}
    return FIGHTER.encode(saved | {"brain": fighter.brain.saved()})


def decode_fighter(content: bytes) -> Fighter:
    saved = FIGHTER.decode(content)
    fighter = msgspec.convert(saved | {"brain": Brain(msgspec.convert(saved["brain"], SavedBrain))}, Fighter)
    fighter.source = content
    give_new_starters(fighter)
    return fighter


def spare_fighter(name: str = "") -> Plain:
    """What stands in for a bad value."""
    name = name or "Fighter"
    return FIGHTER.decode(encode_fighter(Fighter(name, look_for(name))))


def decode_summary(content: bytes) -> Summary:
    summary = FIGHTER.glance(content, Summary)
    # Hundreds of these are kept, and a record's history is most of each.
    summary.record = msgspec.structs.replace(
        summary.record, curve=[], sequences=[], uses={}, landed={}, ratings=[], rivals={}
    )
    return summary


def read_fighter(path: Path, name: str | None = None) -> Fighter:
    """To take in, under its own name or another, so long as a new fighter could take it."""
    fighter = FIGHTER.read(path, decode_fighter, "Ask for the fighter to be exported again.")
    own = fighter.name if tidied(fighter.name).strip() else "Fighter"
    fighter.name, fighter.revision = fighter_name(own if name is None else name), 0
    for move_id, move in fighter.moves.items():
        fighter.moves[move_id] = msgspec.structs.replace(move, name=storable_name(move.name, "move"))
    return fighter
