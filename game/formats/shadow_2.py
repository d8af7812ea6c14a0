"""What the shadow knows of the player, format 2: two more shapes of a foe, and moves of format 2."""

from typing import Annotated

from msgspec import Meta

from game.formats import shadow_1
from game.formats.fighter_2 import MOST_MOVES
from game.formats.move_2 import Move
from game.formats.stored import Stored

SHAPES = (*shadow_1.SHAPES, "GRABBING", "TUMBLING")


class Sighting(shadow_1.Sighting, array_like=True):
    shape: Annotated[int, Meta(ge=0, lt=len(SHAPES))]


class Likeness(Stored):
    format: int
    sightings: Annotated[list[Sighting], Meta(max_length=shadow_1.MOST_SIGHTINGS)] = []
    moves: Annotated[list[Move], Meta(max_length=MOST_MOVES)] = []
