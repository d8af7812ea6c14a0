"""Raises the guests in profiles/guests, by the same library, orders, coaching and sparring that a player has.

python -m scripts.guests
"""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import permutations
from random import Random
from typing import NamedTuple

import numpy as np

from game.ai.driver import Advice, Suggestion
from game.base.files import write_atomically
from game.base.names import name_key
from game.fight.view import View
from game.match.bout import Coach
from game.match.contestants import Contestant, of_fighter, of_rival
from game.match.roster import GUESTS
from game.match.sparring import Sparring
from game.moves.library import ENTRIES
from game.moves.repertoire import Repertoire
from game.moves.stance import PRESETS
from game.pet.character import style_of
from game.pet.fighter import Fighter
from game.pet.look import Look
from game.pet.save_file import encode_fighter
from game.pet.teaching import bind, free_slot, phrasebook_of, teach
from game.talk.sentences import order_in

_ROUNDS_COACHED, _ROUNDS_TOGETHER = 18, 72  # each against the rivals, and then in all among themselves
_NEWS = 0.4  # the share that the latest round has in how a pairing is thought to stand
_OPPONENTS = ("rusher", "turtle", "spacer", "average", "novice", "expert")
_REMEMBERED = 600  # decisions: the rest are only for growing, and would triple the file
_CALLING, _CALLING_RANGE = 0.012, 1.4  # the chance in a tick, and m


class Guest(NamedTuple):
    name: str
    look: Look
    stance: str
    moves: tuple[str, ...]  # from the library. The first is its signature
    orders: tuple[str, ...]


# Each one's moves use different limbs or zones, so that they do not make each other stale. Its orders are for
# rare moments: no training makes up for a "more" or an aim, which is followed whether or not it is wise.
GUEST_LIST = (
    Guest(
        "Anvil", Look("crimson", "horns", "beard", "cherry", "green"), "Boxer",
        ("Rising dragon", "Spinning fist", "Drop kick", "Giant swing"),
        ("When they grab, cross", "Less kicks"),
    ),
    Guest(
        "Willow", Look("azure", "buns", "lashes", "birch", "green"), "Snake",
        ("Tornado kick", "Crane kick", "Flying kick", "Sky toss"),
        ("When they block, sky toss", "Less punches"),
    ),
    Guest(
        "Reed", Look("jade", "straw hat", "sleepy", "walnut", "green"), "Master",
        ("Dragon tail", "Shoulder throw", "Dizzy master", "Mule kick"),
        ("When they punch, dragon tail",),
    ),
    Guest(
        "Moth", Look("violet", "plume", "painted", "maple", "green"), "Tiger",
        ("Flying knee", "Dragon wheel", "Monkey toss", "Scorpion kick"),
        ("When they back off, dragon wheel", "Less jab"),
    ),
)  # fmt: skip


def _coach_for(guest: Guest, repertoire: Repertoire, rng: Random) -> Coach:
    """It calls for the guest's own moves, so that it finds out what they are good for."""

    def coach(view: View) -> Advice | None:
        if view.distance < _CALLING_RANGE and rng.random() < _CALLING:
            return Suggestion(repertoire.id_of(rng.choice(guest.moves)) or "guard")
        return None

    return coach


def _schooled(guest: Guest) -> Contestant:
    fighter = Fighter(guest.name, guest.look, stance=dict(PRESETS[guest.stance]))
    for name in guest.moves:
        move_id = teach(fighter, ENTRIES[name_key(name)].move)
        bind(fighter, move_id, free_slot(fighter))
        fighter.signature = move_id if name == guest.moves[0] else fighter.signature
    pupil, opponents = of_fighter(fighter), [of_rival(name) for name in _OPPONENTS]
    for sentence in guest.orders:
        fighter.brain.orders.give(order_in(sentence, phrasebook_of(fighter)), pupil.repertoire)
    list(
        Sparring(pupil, opponents, 1, coach=partial(_coach_for, guest, pupil.repertoire)).rounds(
            _ROUNDS_COACHED
        )
    )
    return pupil


def _level(pupils: Sequence[Contestant]) -> None:
    """Whoever is furthest behind anybody practises against them, so that every match is in doubt."""
    pairings = list(permutations(pupils, 2))
    leads: list[float] = []
    for seed in range(_ROUNDS_TOGETHER):
        number = seed if seed < len(pairings) else leads.index(min(leads))
        pupil, foe = pairings[number]
        (result,) = Sparring(pupil, [foe], 2 + seed).rounds(1)
        lead = result.scores[0] - result.scores[1]
        if number < len(leads):
            leads[number] += _NEWS * (lead - leads[number])
        else:
            leads.append(lead)


def raised(guests: Sequence[Guest]) -> list[Fighter]:
    pupils = [_schooled(guest) for guest in guests]
    _level(pupils)
    fighters = [pupil.fighter for pupil in pupils if pupil.fighter]
    for fighter in fighters:
        fighter.brain.memory.drop(np.arange(len(fighter.brain.memory.moves) - _REMEMBERED))
    return fighters


if __name__ == "__main__":
    for fighter in raised(GUEST_LIST):
        write_atomically(GUESTS / f"{fighter.name.lower()}.json", encode_fighter(fighter))
        uses = Counter(
            {fighter.moves[move_id].name: times for move_id, times in fighter.record.landed.items()}
        )
        print(f"{fighter.name}: {style_of(fighter.record)}, won {fighter.record.wins}.", uses.most_common(4))
