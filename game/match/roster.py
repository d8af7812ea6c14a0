"""Everyone who can be picked for a match: the player's fighters, guests to borrow, and the rivals."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal

from game.ai.all_rivals import RIVALS
from game.base.paths import BUNDLED_PROFILES
from game.formats.kinds import FIGHTER
from game.match.cast import CAST
from game.match.contestants import Contestant, of_character, of_fighter, of_guest, twin_of
from game.moves.stance import Stance
from game.pet.character import style_of
from game.pet.look import Look
from game.pet.save_file import decode_fighter, decode_summary, encode_fighter, read_fighter
from game.pet.store import Store

GUESTS = BUNDLED_PROFILES / "guests"

Kind = Literal["own", "guest", "visitor", "rival"]


@dataclass(frozen=True)
class Pick:
    """It is the same pick however its fighter has changed."""

    name: str
    kind: Kind
    look: Look = field(compare=False)
    about: str = field(compare=False)
    stance: Stance = field(compare=False, default_factory=dict)
    file: bytes = field(compare=False, default=b"", repr=False)  # of one who is not in the store


def _borrowed(kind: Kind, file: bytes) -> Pick:
    summary = decode_summary(file)
    about = f"A {kind}: {style_of(summary.record)}"
    return Pick(summary.name, kind, summary.look, about, summary.stance, file)


@cache
def guests() -> list[Pick]:
    return [
        FIGHTER.read(path, lambda file: _borrowed("guest", file)) for path in sorted(GUESTS.glob("*.json"))
    ]


def visitor(path: Path) -> Pick:
    """A friend's fighter. It is read now, so its file may leave before it does."""
    return _borrowed("visitor", encode_fighter(read_fighter(path)))


def roster(store: Store, visitors: Sequence[Pick] = ()) -> list[Pick]:
    own = [
        Pick(each.name, "own", each.look, f"Yours: {style_of(each.record)}", each.stance)
        for each in store.summaries()
    ]
    rivals = [Pick(each.name, "rival", each.look, RIVALS[key].habit) for key, each in CAST.items()]
    return [*own, *visitors, *guests(), *rivals]


def contestant_for(pick: Pick, store: Store) -> Contestant:
    if pick.file:
        return of_guest(decode_fighter(pick.file))
    if pick.kind == "own":
        return of_fighter(store.open(pick.name))
    return of_character(next(key for key in CAST if CAST[key].name == pick.name), store.home, store.tell)


def contestants_for(picks: Sequence[Pick], store: Store, for_good: bool) -> list[Contestant]:
    """One of the player's own fights as a copy, unless it is to learn for good. Then the first is real."""
    contestants = [contestant_for(pick, store) for pick in picks]
    return [
        twin_of(each.fighter)
        if each.fighter and not each.borrowed and (not for_good or pick in picks[:number])
        else each
        for number, (pick, each) in enumerate(zip(picks, contestants, strict=True))
    ]
