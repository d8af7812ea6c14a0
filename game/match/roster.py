"""Everyone who can be picked for a match: the player's fighters, guests to borrow, and the rivals."""

from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from game.ai.all_rivals import RIVALS
from game.base.paths import BUNDLED_PROFILES
from game.formats.kinds import FIGHTER
from game.match.contestants import RIVAL_LOOKS, Contestant, named, of_fighter, twin_of
from game.pet.character import style_of
from game.pet.look import Look
from game.pet.save_file import decode_fighter, decode_summary
from game.pet.store import Store

GUESTS = BUNDLED_PROFILES / "guests"


class Pick(NamedTuple):
    name: str
    look: Look
    kind: Literal["own", "guest", "rival"]
    about: str
    path: Path | None = None  # of a guest


@cache
def guests() -> list[Pick]:
    summaries = {path: FIGHTER.read(path, decode_summary) for path in sorted(GUESTS.glob("*.json"))}
    return [
        Pick(each.name, each.look, "guest", f"A guest: {style_of(each.record)}", path)
        for path, each in summaries.items()
    ]


def roster(store: Store) -> list[Pick]:
    own = [Pick(each.name, each.look, "own", f"Yours: {style_of(each.record)}") for each in store.summaries()]
    rivals = [Pick(name.title(), RIVAL_LOOKS[name], "rival", rival.habit) for name, rival in RIVALS.items()]
    return [*own, *guests(), *rivals]


def contestant_for(pick: Pick, store: Store) -> Contestant:
    if pick.path:
        guest = FIGHTER.read(pick.path, decode_fighter)
        return Contestant(guest.name, guest.look, guest, borrowed=True)
    return of_fighter(store.open(pick.name)) if pick.kind == "own" else named(pick.name, store)


def pair_for(first: Pick, second: Pick, store: Store) -> tuple[Contestant, Contestant]:
    """If both are one fighter, the first is the real one."""
    one = contestant_for(first, store)
    return one, twin_of(one.fighter) if first == second and one.fighter else contestant_for(second, store)
