"""Raises the guests in profiles/guests, by the same coaching and sparring that a player has.

python -m scripts.guests
"""

from collections import Counter
from functools import partial
from random import Random
from typing import NamedTuple

import msgspec
import numpy as np

from game.ai.driver import Advice, Suggestion, Verdict
from game.base.files import write_atomically
from game.body.anatomy import POINTS, Spot
from game.fight.view import View
from game.match.bout import Coach
from game.match.contestants import of_fighter, of_rival
from game.match.roster import GUESTS
from game.match.sparring import Sparring
from game.moves.combine import in_sequence
from game.moves.move import Move, Strike, Target, Waypoint
from game.moves.repertoire import Repertoire, starter_repertoire
from game.moves.starters import starter_moves
from game.pet.character import style_of
from game.pet.fighter import Fighter
from game.pet.look import Look
from game.pet.save_file import encode_fighter
from game.pet.teaching import bind, free_slot, teach

_COACHED_ROUNDS, _ROUNDS_ALONE = 24, 36
_OPPONENTS = ("rusher", "turtle", "spacer", "average", "novice", "expert")
_REMEMBERED = 600  # decisions: the rest are only for growing, and would triple the file


def _attack(name: str, *waypoints: Waypoint) -> Move:
    return Move(name=name, kind="attack", waypoints=waypoints)


def _pose(seconds: float, strike: Strike | None = None, **spots: Spot) -> Waypoint:
    return Waypoint(
        seconds,
        {point: Target(*spots[point]) for point in POINTS if point in spots},
        (strike,) if strike else (),
    )


def _then(name: str, first: str, second: str) -> Move:
    move = in_sequence(starter_moves()[first], starter_moves()[second], starter_repertoire().stance)
    return msgspec.structs.replace(move, name=name)


class Guest(NamedTuple):
    name: str
    look: Look
    moves: tuple[Move, ...]  # the last is its signature
    liked: tuple[str, ...]  # of the starter moves


GUEST_LIST = (
    Guest(
        "Anvil", Look("crimson", "horns", "beard", "cherry", "green"),
        (
            _then("one two", "jab", "cross"),
            _attack("hammer", _pose(0.2, pelvis=(0.15, 0.86), rear_hand=(0.1, 1.9)),
                    _pose(0.11, Strike("rear_hand", "head"), pelvis=(0.38, 0.8))),
        ),
        ("jab", "cross", "hook", "uppercut", "throw"),
    ),
    Guest(
        "Willow", Look("azure", "buns", "lashes", "birch", "green"),
        (
            _attack("heron kick",
                    _pose(0.22, pelvis=(0.2, 0.87), rear_foot=(0.48, 0.6), lead_hand=(0.65, 1.75),
                          rear_hand=(-0.25, 1.6)),
                    _pose(0.13, Strike("rear_foot", "chest"), pelvis=(0.34, 0.87))),
        ),
        ("front kick", "high kick"),
    ),
    Guest(
        "Reed", Look("jade", "straw hat", "sleepy", "walnut", "green"),
        (
            _attack("dragon tail", _pose(0.24, pelvis=(0.12, 0.45), head=(-0.15, 1.1), lead_foot=(0.25, 0.1)),
                    _pose(0.13, Strike("lead_foot", "lead_leg", wide=True), pelvis=(0.32, 0.38))),
        ),
        ("sweep", "low block"),
    ),
    Guest(
        "Moth", Look("violet", "plume", "painted", "maple", "green"),
        (
            _attack("flying knee", _pose(0.14, pelvis=(0.1, 0.66)),
                    _pose(0.14, pelvis=(0.3, 1.05), lead_foot=(0.3, 0.35), rear_foot=(0.0, 0.3)),
                    _pose(0.1, Strike("rear_knee", "chest"), pelvis=(0.55, 1.12))),
        ),
        ("step near", "step far", "duck", "hook", "flip kick"),
    ),
)  # fmt: skip


def _coach_for(liked: set[str], repertoire: Repertoire, rng: Random) -> Coach:
    """It calls for what it likes when in range, and praises that soon after."""
    due: list[float] = []
    doing = None

    def coach(view: View) -> Advice | None:
        nonlocal doing
        if view.my_move != doing and view.my_move in liked:
            due.append(view.time + 0.6)
        doing = view.my_move
        if due and view.time >= due[0]:
            del due[0]
            return Verdict(praise=True)
        if view.distance < 1.25 and rng.random() < 0.006:
            return Suggestion(repertoire.id_of(rng.choice(sorted(liked))) or "guard")
        return None

    return coach


def raised(guest: Guest) -> Fighter:
    fighter = Fighter(guest.name, guest.look)
    for move in guest.moves:
        fighter.signature = teach(fighter, move)
        bind(fighter, fighter.signature, free_slot(fighter))
    liked = {*guest.liked, *(move.name for move in guest.moves)}
    pupil, opponents = of_fighter(fighter), [of_rival(name) for name in _OPPONENTS]
    list(
        Sparring(pupil, opponents, 1, coach=partial(_coach_for, liked, pupil.repertoire)).rounds(
            _COACHED_ROUNDS
        )
    )
    list(Sparring(pupil, opponents, 2).rounds(_ROUNDS_ALONE))
    fighter.brain.memory.drop(np.arange(len(fighter.brain.memory.moves) - _REMEMBERED))
    return fighter


if __name__ == "__main__":
    for fighter in map(raised, GUEST_LIST):
        write_atomically(GUESTS / f"{fighter.name.lower()}.json", encode_fighter(fighter))
        uses = Counter(
            {fighter.moves[move_id].name: times for move_id, times in fighter.record.landed.items()}
        )
        print(f"{fighter.name}: {style_of(fighter.record)}, won {fighter.record.wins}.", uses.most_common(4))
