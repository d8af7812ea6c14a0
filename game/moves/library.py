"""Ready-made moves, to learn as they are or to remix. Each is an ordinary move file."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from game.base.names import name_key
from game.base.paths import ASSETS
from game.moves.file import read_move
from game.moves.move import Move, Target, Waypoint


class Entry(NamedTuple):
    name: str
    about: str
    answers: str | None = None  # the starter attack that a counter is made for

    @property
    def move(self) -> Move:
        return _read(self.name)


SHELVES: dict[str, tuple[Entry, ...]] = {
    "Flips": (
        Entry("Dragon wheel", "Over the top, heel first"),
        Entry("Swallow kick", "Both feet up, and away backward"),
        Entry("Scorpion kick", "A handstand with a sting"),
        Entry("Cartwheel kick", "Rolls in from far away"),
        Entry("Back flip", "Gets you out of trouble"),
        Entry("Cloud vault", "Right over their head"),
    ),
    "Spins": (
        Entry("Tornado kick", "Jump, whirl, kick"),
        Entry("Butterfly kick", "A twist, lying flat in the air"),
        Entry("Mule kick", "Turns its back, and means it"),
        Entry("Dragon tail", "Sweeps all three lanes"),
        Entry("Spinning fist", "Catches those who step aside"),
        Entry("Whirlwind", "Two turns and two slaps"),
    ),
    "Flying": (
        Entry("Flying kick", "The one on the film poster"),
        Entry("Crane kick", "One leg up, and then the other"),
        Entry("Shadow kicks", "Two kicks in one leap"),
        Entry("Drop kick", "Both feet. Think about landing later"),
        Entry("Flying knee", "Sends them to the roof"),
        Entry("Rising dragon", "An uppercut that keeps going"),
    ),
    "Throws": (
        Entry("Shoulder throw", "Turn in, and over they go"),
        Entry("Giant swing", "Round, and round, and let go"),
        Entry("Meteor slam", "Up together, and down hard"),
        Entry("Rainbow throw", "Bends over backward for them"),
        Entry("Monkey toss", "A backflip, with a passenger"),
        Entry("Sky toss", "Straight up, then kick them"),
    ),
    "Counters": (
        Entry("Mantis trap", "Blocks a punch, and hits back", "cross"),
        Entry("Willow whip", "Sways away, and whips back", "hook"),
        Entry("Snake bite", "Under a high kick, then up", "high kick"),
        Entry("Golden rooster", "Stops a sweep, and kicks", "sweep"),
        Entry("Iron bell", "Stops a kick, and shoves with both palms", "front kick"),
        Entry("Limbo", "How low can you go?", "high kick"),
    ),
    "Silly": (
        Entry("Polite bow", "So sorry. Was that your head?"),
        Entry("Angry chicken", "Flap, flap, peck"),
        Entry("Dizzy master", "Falls over in just the right way"),
        Entry("Play dead", "Surprise!"),
        Entry("Windmill", "As seen in every playground"),
        Entry("Dancing feet", "Kick, kick, ta-da"),
    ),
}
ENTRIES = {name_key(entry.name): entry for shelf in SHELVES.values() for entry in shelf}
STANCES = {
    "Boxer": "Fists up, as it was born",
    "Horse": "Low and wide",
    "Crane": "On one leg: graceful, but easier to topple",
    "Tiger": "Crouched, with its claws out",
    "Snake": "Coiled back, ready to strike",
    "Master": "One hand is enough",
}
# What a stance is shown doing.
STANCE_TRIAL = Move(
    name="stance",
    kind="movement",
    waypoints=(
        Waypoint(1.0),
        Waypoint(0.3, {"pelvis": Target(-0.3, 0.7)}),
        Waypoint(0.3, {"pelvis": "stance"}),
    ),
)


def knows(moves: Mapping[str, Move], entry: Entry) -> bool:
    """By whatever name."""
    return any(move.waypoints == entry.move.waypoints for move in moves.values())


@cache
def _read(name: str) -> Move:
    return read_move(ASSETS / "library" / f"{name_key(name).replace(' ', '_')}.json")
