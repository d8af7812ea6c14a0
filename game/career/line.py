"""Pupils: a black belt hands down moves and orders to a newborn, and stays as it is."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from msgspec.structs import replace

from game.base.errors import GameError
from game.career.doors import is_open
from game.formats.fighter_4 import MOST_KIN
from game.moves.move import Move
from game.moves.starters import STARTER_NAMES
from game.pet.fighter import Fighter, newborn
from game.pet.life import Kin
from game.pet.look import Look
from game.pet.store import Store
from game.pet.teaching import bind, free_slot, slot_of, unused_move_name
from game.talk.orders import StandingOrder


def can_teach(elder: Fighter) -> bool:
    return is_open(elder, "pupil") and len(elder.life.pupils) < MOST_KIN


def heirlooms(elder: Fighter) -> tuple[dict[str, Move], list[StandingOrder]]:
    """What it could hand down: its own moves by id, and its orders."""
    moves = {move_id: move for move_id, move in elder.moves.items() if move_id not in STARTER_NAMES}
    return moves, [held.as_order(elder.repertoire()) for held in elder.brain.orders.held]


def pupil_of(
    elder: Fighter,
    name: str,
    move_ids: Iterable[str],
    orders: Iterable[StandingOrder],
    look: Look | None = None,
) -> Fighter:
    """An order about a move that is not handed down stays behind."""
    pupil = newborn(name)
    pupil.look = replace(look or pupil.look, belt="white")
    pupil.life.elders = [*elder.life.elders, Kin(elder.name, elder.look)][-MOST_KIN:]
    for move_id in move_ids:  # under the same id, by which its elder will speak of it
        move = elder.moves[move_id]
        pupil.moves[move_id] = replace(move, name=unused_move_name(pupil, move.name))
        slot = slot_of(elder, move_id)
        bind(pupil, move_id, slot if slot and slot not in pupil.slots else free_slot(pupil))
        if move_id in elder.phrases:
            pupil.phrases[move_id] = elder.phrases[move_id]
        if move_id == elder.signature:
            pupil.signature = move_id
    for order in orders:
        with suppress(GameError):
            pupil.brain.orders.give(order, pupil.repertoire())
    return pupil


def take_pupil(
    store: Store,
    elder: Fighter,
    name: str,
    move_ids: Iterable[str],
    orders: Iterable[StandingOrder],
    look: Look | None = None,
) -> Fighter:
    """Both are saved."""
    if not can_teach(elder):
        full = f"{elder.name} has had {MOST_KIN} pupils, which is the limit."
        raise GameError(full if is_open(elder, "pupil") else "Only a black belt can take a pupil.")
    store.check_saveable(elder)
    pupil = store.adopt(pupil_of(elder, name, move_ids, orders, look))
    elder.life.pupils.append(Kin(pupil.name, pupil.look))
    store.save(elder)
    return pupil


def line_of(store: Store, fighter: Fighter) -> list[Kin]:
    """Its elders from the founder down, itself, and its pupils. Any in the dojo look as they do now."""
    looks = {each.name: each.look for each in store.summaries()}

    def today(kin: list[Kin]) -> Iterator[Kin]:
        return (Kin(each.name, looks.get(each.name, each.look)) for each in kin)

    return [*today(fighter.life.elders), Kin(fighter.name, fighter.look), *today(fighter.life.pupils)]
