"""Whoever can take a seat: a saved fighter, a built-in rival or a bot file."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random

from game.ai.all_rivals import RIVALS
from game.ai.bots import Bot, Script
from game.ai.driver import Driver
from game.ai.learner.pupil import Pupil
from game.ai.masters.shadow import Shadow
from game.ai.rivals.acting import InCharacter
from game.ai.script_files import ScriptFile
from game.base.errors import GameError
from game.base.names import LONGEST_NAME, name_key, printable
from game.formats.reader import Tell
from game.formats.sniffing import refuse_other_kinds
from game.match.bout import Seat
from game.match.cast import CAST, Character
from game.moves.library import ENTRIES
from game.moves.move import Move
from game.moves.repertoire import Repertoire, starter_repertoire
from game.moves.starters import FIRST_SIGNATURE, starter_moves
from game.pet.fighter import Fighter
from game.pet.look import Look, look_for, told_apart
from game.pet.rating import ANCHOR_DOUBT, Rating, standing_of
from game.pet.record import Foe
from game.pet.save_file import decode_fighter, encode_fighter
from game.pet.shadow_file import Likeness, likeness_in
from game.pet.slots import STARTER_SLOTS, Slot
from game.pet.store import Store
from game.replay.recording import Billed

_NUMERALS = ("II", "III", "IV", "V", "VI", "VII", "VIII")  # enough for a tournament
_FLAIR = 0.04  # of a character's turns in reach that go to its signature, with no chi behind it


@dataclass
class Contestant:
    name: str
    look: Look
    mind: Fighter | Callable[[Random], Driver]
    borrowed: bool = False  # a guest or a twin: whatever it learns is not saved
    borrowed_moves: Mapping[str, Move] | None = None  # of a rival that has more than the starter moves
    signature: str = FIRST_SIGNATURE  # of a rival

    @property
    def fighter(self) -> Fighter | None:
        return self.mind if isinstance(self.mind, Fighter) else None

    @cached_property
    def title(self) -> str:
        """As it is announced."""
        if self.fighter or self.character:
            return self.character.name if self.character else self.name
        return printable(Path(self.name).stem.title())[:LONGEST_NAME].strip() or "Bot"

    @property
    def character(self) -> Character | None:
        return None if self.fighter else CAST.get(self.name)

    @property
    def as_foe(self) -> Foe | None:
        """A bot has no place in a record: its file may hold anything tomorrow."""
        if self.fighter:
            return Foe(self.name, standing_of(self.fighter.record))
        level = self.character and self.character.rating
        return self.character and Foe(self.name, Rating(level, ANCHOR_DOUBT) if level else None)

    @property
    def repertoire(self) -> Repertoire:
        """A fighter's is asked for afresh, since another copy of the game may have taught it a move."""
        return self.fighter.repertoire() if self.fighter else self._rivals_repertoire

    @cached_property
    def _rivals_repertoire(self) -> Repertoire:
        return (
            Repertoire(self.borrowed_moves, like=starter_repertoire(), signature=self.signature)
            if self.borrowed_moves
            else starter_repertoire()
        )

    @property
    def moves(self) -> Mapping[str, Move]:
        return self.fighter.moves if self.fighter else self.borrowed_moves or starter_moves()

    @property
    def slots(self) -> dict[Slot, str]:
        return self.fighter.slots if self.fighter else STARTER_SLOTS

    def seat(self, rng: Random, learns: bool = False) -> Seat:
        if isinstance(self.mind, Fighter):
            return Seat(self.repertoire, Pupil(self.mind.brain, self.repertoire, rng, learns))
        return Seat(self.repertoire, self.mind(rng))


def of_fighter(fighter: Fighter) -> Contestant:
    return Contestant(fighter.name, fighter.look, fighter)


def of_guest(fighter: Fighter) -> Contestant:
    """One that is not the player's, so that no screen saves it."""
    return Contestant(fighter.name, fighter.look, fighter, borrowed=True)


def twin_of(fighter: Fighter) -> Contestant:
    """A copy, for a second seat or for a match that is to leave no mark."""
    return of_guest(decode_fighter(encode_fighter(fighter)))


def titles_of(contestants: Sequence[Contestant]) -> list[str]:
    """No two alike: a second Pip is Pip II."""
    titles: list[str] = []
    for contestant in contestants:
        stem, taken = contestant.title[: LONGEST_NAME - 5], set(map(name_key, titles))
        choices = (contestant.title, *(f"{stem} {numeral}" for numeral in _NUMERALS))
        titles.append(next(each for each in choices if name_key(each) not in taken))
    return titles


def billing_of(*contestants: Contestant, teams: Sequence[int] = ()) -> tuple[Billed, ...]:
    looks = told_apart(*(each.look for each in contestants), teams=teams)
    return tuple(
        Billed(title, look, bool(each.fighter) and not each.borrowed)
        for each, title, look in zip(contestants, titles_of(contestants), looks, strict=True)
    )


def of_rival(name: str, home: Path | None = None, tell: Tell | None = None) -> Contestant:
    """The shadow is made from what is kept in `home`."""
    driver = RIVALS[name].driver
    return Contestant(name, CAST[name].look, driver) if driver else shadow_of(likeness_in(home, tell))


def of_character(key: str, home: Path | None = None, tell: Tell | None = None) -> Contestant:
    """The rival as it is met in the dojo, with its signature move and its quirks."""
    character, plain = CAST[key], of_rival(key, home, tell)
    if character.signature is None:
        return plain
    signature = ENTRIES[name_key(character.signature)].move
    quirks = {signature.name: _FLAIR, **character.quirks}
    acting: Contestant = Contestant(
        key,
        character.look,
        lambda rng: InCharacter(plain.seat(rng).driver, plain.repertoire, acting.repertoire, quirks, rng),
        borrowed_moves={signature.name: signature, **plain.moves},
        signature=signature.name,
    )
    return acting


def opponent_in(store: Store, name: str) -> Contestant:
    """A character by its key, or else a saved fighter. Unlike `named`, it never takes a name for a file."""
    return of_character(name, store.home, store.tell) if name in CAST else of_fighter(store.load(name))


def shadow_of(likeness: Likeness) -> Contestant:
    shadow: Contestant = Contestant(
        "shadow", CAST["shadow"].look, lambda rng: Shadow(likeness.sightings, shadow.repertoire, rng),
        borrowed_moves=likeness.moves_by_name(),
    )  # fmt: skip
    return shadow


def of_bot(name: str, script: Script, moves: Mapping[str, Move]) -> Contestant:
    bot: Contestant = Contestant(
        name, look_for(name), lambda rng: Bot(name, script, rng, bot.repertoire), borrowed_moves=moves
    )
    return bot


def is_bot_file(name: str) -> bool:
    return name_key(name).endswith(".py")


def named(name: str, store: Store) -> Contestant:
    """As on the command line, which alone may name a bot's file, and so run it."""
    key = name_key(name)
    if is_bot_file(name):
        file = ScriptFile(Path(name))
        return of_bot(name, file.function("choose"), file.moves())
    if key in RIVALS:
        return of_rival(key, store.home, store.tell)
    if not store.has(name):
        for character in CAST.values():
            if name_key(character.name) == key:
                return of_character(character.key, store.home, store.tell)
        if os.path.isfile(name):  # noqa: PTH113 (Path's raises for a name that is no path)
            refuse_other_kinds(Path(name), "Python")
        raise GameError(
            f"There is no fighter or rival called {name}. Make a fighter with `kungfu new`, "
            f"or use one of: {', '.join(RIVALS)}."
        )
    return of_fighter(store.load(name))
