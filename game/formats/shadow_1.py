"""What the shadow knows of the player, format 1."""

from typing import Annotated

from msgspec import Meta

from game.formats.fighter_2 import MOST_MOVES
from game.formats.move_1 import Move
from game.formats.stored import Stored

MOST_SIGHTINGS = 3000  # about forty rounds, so that it keeps up as the player changes
SHAPES = (
    "STANDING", "STRIKING_HIGH", "STRIKING_LOW", "RECOVERING", "BLOCKING_HIGH", "BLOCKING_LOW", "DUCKING",
    "AIRBORNE", "DOWN",
)  # fmt: skip


class Sighting(Stored, array_like=True):
    """One of the player's choices."""

    distance: Annotated[float, Meta(ge=0, le=10)]
    lanes: Annotated[int, Meta(ge=-2, le=2)]  # to the foe
    lane: Annotated[int, Meta(ge=0, le=2)]
    shape: Annotated[int, Meta(ge=0, lt=len(SHAPES))]  # the foe's, as a place in SHAPES
    cornered: bool
    before: tuple[str, str]  # the last two moves that were more than a step, the latest first
    move: str


class Likeness(Stored):
    format: int
    sightings: Annotated[list[Sighting], Meta(max_length=MOST_SIGHTINGS)] = []
    moves: Annotated[list[Move], Meta(max_length=MOST_MOVES)] = []
