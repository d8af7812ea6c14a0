"""Adding, changing and removing a fighter's moves, without disturbing what else it knows."""

from itertools import count

from msgspec.structs import replace

from game.base.errors import GameError
from game.base.names import clean_name, name_key, unused_name
from game.formats.settings_1 import Words
from game.moves.move import Move
from game.moves.starters import FIRST_SIGNATURE, STARTER_NAMES, starter_moves
from game.pet.fighter import MOST_MOVES, Fighter
from game.pet.slots import FOOTWORK, HARMLESS_SLOTS, STARTER_SLOTS, Slot
from game.talk.phrasebook import Phrasebook
from game.talk.spelling import as_spoken


def teach(fighter: Fighter, move: Move, move_id: str | None = None, phrase: str = "") -> str:
    """Add a move, or with an id replace one. Nothing changes if it is refused. Gives the id."""
    move = replace(move, name=clean_name(move.name, "move"))
    others = {other_id: other for other_id, other in fighter.moves.items() if other_id != move_id}
    if len(others) >= MOST_MOVES:
        raise GameError(f"{fighter.name} knows {MOST_MOVES} moves, which is the limit. Delete one first.")
    if any(name_key(other.name) == name_key(move.name) for other in others.values()):
        raise GameError(f"{fighter.name} already has a move called {move.name}. Give this one another name.")
    if phrase := phrase.strip():
        phrase = clean_name(phrase, "phrase")
        if taken := called_moves(fighter, move_id).get(as_spoken(phrase)):
            raise GameError(f'"{phrase}" already calls for {taken}. Choose other words.')
    if move_id not in fighter.moves:
        move_id = next(each for each in (f"own {number}" for number in count(1)) if each not in fighter.moves)
    elif fighter.moves[move_id].waypoints != move.waypoints:
        fighter.brain.doubt(move_id)
    fighter.moves[move_id] = move
    fighter.phrases.pop(move_id, None)
    if phrase:
        fighter.phrases[move_id] = phrase
    return move_id


def give_new_starters(fighter: Fighter) -> None:
    """To a fighter from before them. A move, a slot or a phrase of its own wins any clash."""
    usual_slots = {move_id: slot for slot, move_id in STARTER_SLOTS.items()}
    for name in [name for name in STARTER_NAMES if name not in fighter.starters]:
        fighter.starters += (name,)
        taken = {*fighter.moves, *(name_key(move.name) for move in fighter.moves.values())}
        if name in taken or len(fighter.moves) >= MOST_MOVES:
            continue
        if as_spoken(name) in called_moves(fighter):
            fighter.phrases[name] = f"plain {name}"
        fighter.moves[name] = starter_moves()[name]
        if slot := usual_slots.get(name):
            bind(fighter, name, free_slot(fighter) if slot in fighter.slots else slot)


def phrases_of(fighter: Fighter | None) -> dict[str, str]:
    """By move id: its phrase, or else its name. With no fighter, those that every fighter is born with."""
    if fighter is None:
        return {name: name for name in STARTER_NAMES}
    return {move_id: fighter.phrases.get(move_id, move.name) for move_id, move in fighter.moves.items()}


def phrases_by_name(fighter: Fighter | None) -> dict[str, str]:
    return {
        fighter.moves[each].name if fighter else each: phrase for each, phrase in phrases_of(fighter).items()
    }


def phrasebook_of(fighter: Fighter | None, words: Words | None = None) -> Phrasebook:
    """All that can be said to it. `words` are the player's own for praise and the like."""
    return Phrasebook(phrases_by_name(fighter), words, fighter.name if fighter else "")


def called_moves(fighter: Fighter | None, but: str | None = None) -> dict[str, str]:
    """The names of its moves, by how each is called out."""
    return {
        spoken: fighter.moves[move_id].name if fighter else move_id
        for move_id, phrase in phrases_of(fighter).items()
        if move_id != but and (spoken := as_spoken(phrase))
    }


def unteach(fighter: Fighter, move_id: str) -> None:
    if move_id in FOOTWORK:
        raise GameError("The direction keys need this move, so it cannot be deleted.")
    bind(fighter, move_id, None)
    del fighter.moves[move_id]
    if fighter.signature == move_id:  # or the next move to be given this id would inherit it
        fighter.signature = FIRST_SIGNATURE
    fighter.phrases.pop(move_id, None)
    fighter.record.forget_move(move_id)
    fighter.brain.forget_move(move_id)


def slot_of(fighter: Fighter, move_id: str | None) -> Slot | None:
    return next((slot for slot, bound in fighter.slots.items() if bound == move_id), None)


def free_slot(fighter: Fighter) -> Slot | None:
    return next((slot for slot in HARMLESS_SLOTS if slot not in fighter.slots), None)


def swap_slot(fighter: Fighter, move_id: str | None) -> Slot | None:
    """Where a move that is pushed out of its slot by this one would go."""
    return slot_of(fighter, move_id) or free_slot(fighter)


def bind(fighter: Fighter, move_id: str, slot: Slot | None) -> None:
    """Put a move in a slot. Whatever was there swaps into the slot that this one leaves."""
    vacated = swap_slot(fighter, move_id)
    displaced = fighter.slots.get(slot) if slot else None
    fighter.slots = {each: bound for each, bound in fighter.slots.items() if bound != move_id}
    if displaced and vacated:
        fighter.slots[vacated] = displaced
    if slot:
        fighter.slots[slot] = move_id


def unused_move_name(fighter: Fighter, name: str) -> str:
    taken = {name_key(move.name) for move in fighter.moves.values()}
    return unused_name(name, lambda each: name_key(each) in taken)
