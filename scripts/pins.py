"""A few short seeded fights, each reduced to a hash, so that no change to a rule or a mind goes unnoticed.

python -m scripts.pins renews the hashes, when the change is meant.
"""

import hashlib
import platform
import sys
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.base.files import write_atomically
from game.fight.stages import Stage
from game.match.contestants import Contestant, of_fighter, of_rival
from game.match.sparring import Sparring
from game.moves.file import read_move
from game.pet.fighter import newborn
from game.pet.teaching import teach

PINS_FILE = Path(__file__).with_name("pins.json")
_AUTHORED = Path(__file__).with_name("pinned_move.json")


class Pins(msgspec.Struct):
    platform: str
    hashes: dict[str, str]


class Fight(NamedTuple):
    first: str  # a rival, "learner", or "author": a learner with a move of its own
    second: str
    rounds: int = 1
    seconds: float = 20.0
    stage: Stage = "courtyard"


FIGHTS = {
    "every move": Fight("random", "random", rounds=2, seconds=30),
    "basic rivals": Fight("rusher", "turtle"),
    "stand-ins": Fight("expert", "average"),
    "falling floor": Fight("spacer", "random", seconds=40, stage="falling floor"),
    "learner": Fight("learner", "rusher", rounds=4),
    "authored move": Fight("author", "novice", rounds=2),
    "crane": Fight("crane", "rusher"),
    "monkey": Fight("monkey", "spacer"),
    "tiger": Fight("tiger", "expert"),
    "shadow": Fight("shadow", "average"),
}


def this_platform() -> str:
    """All that decides the last bit of a sum. Elsewhere a fight is as fair, but not the same."""
    python = "{}.{}".format(*sys.version_info)
    parts = (sys.platform, platform.machine(), *platform.libc_ver(), "Python", python)
    return " ".join((*parts, "pymunk", version("pymunk")))


def _contestant(name: str) -> Contestant:
    if name not in ("learner", "author"):
        return of_rival(name)
    fighter = newborn("Pip")
    if name == "author":
        teach(fighter, read_move(_AUTHORED))
    return of_fighter(fighter)


def hash_of(fight: Fight) -> str:
    """Of every bone, string and score, on every tick."""
    sparring = Sparring(
        _contestant(fight.first), [_contestant(fight.second)], 0, seconds=fight.seconds, stage=fight.stage
    )
    digest = hashlib.sha256()
    for bout in map(sparring.bout, range(fight.rounds)):
        while not bout.round.over:
            bout.step()
            frame = bout.round.frame()
            bodies = [(each.bones, each.x, each.depth, each.tensions) for each in frame.puppets]
            digest.update(msgspec.msgpack.encode((bodies, frame.scores)))
        bout.finish()
    return digest.hexdigest()[:16]


def pinned() -> Pins:
    return msgspec.json.decode(PINS_FILE.read_bytes(), type=Pins)


def write_json(path: Path, content: object) -> None:
    write_atomically(path, msgspec.json.format(msgspec.json.encode(content)) + b"\n")


if __name__ == "__main__":
    write_json(PINS_FILE, Pins(this_platform(), {name: hash_of(fight) for name, fight in FIGHTS.items()}))
