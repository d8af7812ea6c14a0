"""The fighter file. It is checked here, once, and trusted everywhere else."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.ai.learner.brain import Brain, SavedBrain
from game.base.formats import decode
from game.base.names import check_name, name_key
from game.moves.move import Move
from game.moves.stance import Stance
from game.pet.fighter import MOST_FOCUS, MOST_MOVES, Fighter
from game.pet.look import Look
from game.pet.record import Record, Whole
from game.pet.slots import FOOTWORK, Slot

FIGHTER_FORMAT = 2  # format 1 lacks only fields that have defaults
LARGEST_FIGHTER_FILE = 32_000_000  # bytes: room for the most moves, each as long as a move can be

MoveId = Annotated[str, Meta(min_length=1, max_length=40)]


class Summary(Struct):
    """As much of a fighter file as a list of fighters needs."""

    name: str
    look: Look
    record: Record
    revision: Whole

    def __post_init__(self) -> None:
        check_name(self.name, "fighter")


class _Saved(Struct, forbid_unknown_fields=True):
    format: int
    name: str
    revision: Whole
    look: Look
    record: Record
    stance: Stance
    slots: dict[Slot, MoveId]
    moves: Annotated[dict[MoveId, Move], Meta(max_length=MOST_MOVES)]
    phrases: dict[MoveId, str]
    focus: Annotated[float, Meta(ge=0, le=MOST_FOCUS)]
    brain: SavedBrain
    exams: Annotated[int, Meta(ge=0, le=1000)] = 0
    warmth: Annotated[float, Meta(ge=-1, le=1)] = 0.0

    def __post_init__(self) -> None:
        check_name(self.name, "fighter")
        for move in self.moves.values():
            check_name(move.name, "move")
        for phrase in self.phrases.values():
            check_name(phrase, "phrase")
        if len({name_key(move.name) for move in self.moves.values()}) < len(self.moves):
            raise ValueError("two `moves` have the same name")
        for move_id in (*FOOTWORK, *self.slots.values(), *self.phrases):
            if move_id not in self.moves:
                raise ValueError(f"the move {move_id!r} is missing from `moves`")


def encode_fighter(fighter: Fighter) -> bytes:
    saved = _Saved(
        FIGHTER_FORMAT, fighter.name, fighter.revision, fighter.look, fighter.record,
        fighter.stance, fighter.slots, fighter.moves, fighter.phrases, fighter.focus, fighter.brain.saved(),
        fighter.exams, fighter.warmth,
    )  # fmt: skip
    content = msgspec.json.encode(saved)
    decode_fighter(content)  # a NaN would be written as null, and must never replace a good save
    return content


def decode_fighter(content: bytes) -> Fighter:
    saved = decode(content, _Saved, FIGHTER_FORMAT)
    return Fighter(
        saved.name, saved.look, saved.moves, saved.slots, saved.stance,
        Brain(saved.brain), saved.record, saved.phrases, saved.focus, saved.revision,
        saved.exams, saved.warmth,
    )  # fmt: skip


def decode_summary(content: bytes) -> Summary:
    return decode(content, Summary, FIGHTER_FORMAT)
