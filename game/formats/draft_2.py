"""Unfinished work in the builder, format 2: its waypoints are those of move format 2."""

from typing import Annotated

from msgspec import Meta

from game.formats import draft_1
from game.formats.move_1 import MOST_WAYPOINTS
from game.formats.move_2 import Waypoint


class Sketch(draft_1.Sketch):
    waypoints: Annotated[list[Waypoint], Meta(min_length=1, max_length=MOST_WAYPOINTS)]  # type: ignore[assignment]


class Draft(draft_1.Draft):
    sketch: Sketch
