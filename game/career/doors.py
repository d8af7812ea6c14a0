"""What opens when. Once a fighter has been told of a door, that door never shuts."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.career.belt_exams import LADDER
from game.moves.starters import STARTER_NAMES
from game.pet.fighter import Fighter

Door = Literal[
    "train", "fast training", "orders", "drills", "mind", "moves", "meditate", "fight", "belts", "ambush",
    "replays", "wardrobe", "league", "challenger", "pupil",
]  # fmt: skip
_EVERY_RIVAL = "every rival"  # opened for a fighter from before rivals had to be reached
_NUMBER = {exam.examiner: number for number, exam in enumerate(LADDER)}


class _Lock(NamedTuple):
    key: Callable[[Fighter], object]
    when: str
    news: str  # in the fighter's voice


def _after(examiner: str, news: str, sooner: Callable[[Fighter], object] = lambda _: False) -> _Lock:
    number = _NUMBER[examiner]
    when = f"Opens when you pass {LADDER[number].character.name}'s exam."
    return _Lock(lambda fighter: fighter.exams > number or sooner(fighter), when, news)


def _with_rounds(rounds: int, news: str) -> _Lock:
    when = "Opens after its first round." if rounds == 1 else f"Opens after {rounds} rounds."
    return _Lock(lambda fighter: fighter.record.rounds >= rounds, when, news)


# Each opens just before an exam has a use for it, or as soon as the fighter has something to keep there.
_LOCKS: dict[Door, _Lock] = {
    "replays": _with_rounds(1, "We can watch my fights again, under Replays!"),
    "mind": _with_rounds(4, "You can look inside my head now, under Mind."),
    "fight": _after("random", "I am ready for real fights. You can even pull my strings!"),
    "moves": _after(
        "random", "You can invent moves for me now!", lambda fighter: fighter.moves.keys() - STARTER_NAMES
    ),
    "fast training": _after("random", "I can train fast now, with the focus from our lessons."),
    "orders": _after(
        "novice", "You can give me orders now, and I will remember them.", lambda each: each.brain.orders.held
    ),
    "ambush": _after("rusher", "I dare to take on a whole gang now. Try Ambush!"),
    "drills": _after(
        "spacer", "We can drill one answer until I have it.", lambda fighter: fighter.record.floorings
    ),
    "meditate": _after("average", "If I meditate, I can think up moves by myself."),
    "league": _after("tiger", "The league has asked me to join!"),
    "challenger": _after("tiger", "A new challenger will knock every day now."),
    "pupil": _after("tiger", "I could teach a pupil of my own."),
}


def is_open(fighter: Fighter, door: Door) -> bool:
    return door not in _LOCKS or door in fighter.life.opened or bool(_LOCKS[door].key(fighter))


def opens_when(door: Door) -> str:
    return _LOCKS[door].when if door in _LOCKS else ""


def open_doors(fighter: Fighter) -> list[str]:
    """Gives what it has to say of those that are new."""
    new = [door for door in _LOCKS if door not in fighter.life.opened and is_open(fighter, door)]
    fighter.life.opened += new
    return [_LOCKS[door].news for door in new]


def can_meet(fighter: Fighter, rival: str) -> bool:
    """In the dojo, an examiner is met when its exam is the next."""
    return _NUMBER.get(rival, 0) <= fighter.exams or _EVERY_RIVAL in fighter.life.opened
