"""Whoever can take a seat: a saved fighter, a built-in rival or a bot file."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from random import Random

from game.ai.bots import Bot, load_script
from game.ai.driver import Driver
from game.ai.pupil import Pupil
from game.ai.rivals import RIVALS
from game.dojo.bout import Seat
from game.dojo.reel import Billed
from game.errors import GameError
from game.moves.repertoire import Repertoire, starter_repertoire
from game.names import LONGEST_NAME, name_key, printable
from game.pet.fighter import Fighter
from game.pet.look import DUMMY_LOOK, Look, look_for, told_apart
from game.pet.save_file import decode_fighter, encode_fighter
from game.pet.slots import STARTER_SLOTS, Slot
from game.pet.store import Store

_RIVAL_LOOKS = {
    "dummy": DUMMY_LOOK,
    "random": Look("rose", "buns"),
    "rusher": Look("amber", "horns"),
    "turtle": Look("jade", "straw hat"),
    "spacer": Look("violet", "plume"),
    "novice": Look("ivory", "buns"),
    "average": Look("azure", "topknot"),
    "expert": Look("crimson", "plume"),
}


@dataclass
class Contestant:
    name: str
    look: Look
    mind: Fighter | Callable[[Random], Driver]
    borrowed: bool = False  # a guest or a twin: whatever it learns is not saved

    @property
    def fighter(self) -> Fighter | None:
        return self.mind if isinstance(self.mind, Fighter) else None

    @property
    def title(self) -> str:
        """As it is announced."""
        return (
            self.name
            if self.fighter
            else printable(Path(self.name).stem.title())[:LONGEST_NAME].strip() or "Bot"
        )

    @cached_property
    def repertoire(self) -> Repertoire:
        return self.fighter.repertoire() if self.fighter else starter_repertoire()

    @property
    def slots(self) -> dict[Slot, str]:
        return self.fighter.slots if self.fighter else STARTER_SLOTS

    def seat(self, rng: Random, learns: bool = False) -> Seat:
        if isinstance(self.mind, Fighter):
            return Seat(self.repertoire, Pupil(self.mind.brain, self.repertoire, rng, learns))
        return Seat(self.repertoire, self.mind(rng))


def of_fighter(fighter: Fighter) -> Contestant:
    return Contestant(fighter.name, fighter.look, fighter)


def twin_of(fighter: Fighter) -> Contestant:
    """For the other seat, when both choose one fighter."""
    return Contestant(fighter.name, fighter.look, decode_fighter(encode_fighter(fighter)), borrowed=True)


def billing_of(first: Contestant, second: Contestant) -> tuple[Billed, Billed]:
    one, other = (
        Billed(each.title, look, bool(each.fighter) and not each.borrowed)
        for each, look in zip((first, second), told_apart(first.look, second.look), strict=True)
    )
    return one, other


def of_rival(name: str) -> Contestant:
    return Contestant(name, _RIVAL_LOOKS[name], RIVALS[name].driver)


def is_bot_file(name: str) -> bool:
    return name_key(name).endswith(".py")


def named(name: str, store: Store) -> Contestant:
    key = name_key(name)
    if is_bot_file(name):
        script = load_script(Path(name), "choose")
        return Contestant(name, look_for(name), partial(Bot, name, script))
    if key in RIVALS:
        return of_rival(key)
    if not store.has(name):
        raise GameError(
            f"There is no fighter or rival called {name}. Make a fighter with `kungfu new`, "
            f"or use one of: {', '.join(RIVALS)}."
        )
    return of_fighter(store.load(name))
