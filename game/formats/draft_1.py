"""Unfinished work in the builder, format 1."""

from typing import Annotated, Literal

from msgspec import Meta

from game.formats.move_1 import MOST_WAYPOINTS, Kind, Waypoint
from game.formats.stored import Stored, check_names


class Sketch(Stored):
    subject: Literal[Kind, "stance"]
    waypoints: Annotated[list[Waypoint], Meta(min_length=1, max_length=MOST_WAYPOINTS)]
    selected: int = 0

    def __post_init__(self) -> None:
        if not 0 <= self.selected < len(self.waypoints):
            raise ValueError("`selected` is not one of the waypoints")


class Draft(Stored):
    format: int
    name: str
    move_id: str | None
    sketch: Sketch

    def __post_init__(self) -> None:
        check_names("move", self.name)
