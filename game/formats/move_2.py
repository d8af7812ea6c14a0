"""A move, format 2: it may turn over, spin, grab and let go."""

from typing import Annotated, Literal

from msgspec import Meta

from game.formats import move_1
from game.formats.stored import Stored, check_names

MOST_DEGREES = 3600
Degrees = Annotated[float, Meta(ge=-MOST_DEGREES, le=MOST_DEGREES)]


class Grab(Stored):
    limb: Literal["lead_hand", "rear_hand"]
    target: move_1.Part


class Waypoint(move_1.Waypoint, omit_defaults=True):
    turn: Degrees | None = None
    spin: Degrees | None = None
    grab: Grab | None = None
    release: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.grab and self.grab.limb in {strike.limb for strike in self.strikes}:
            raise ValueError("one hand cannot both `grab` and make one of the `strikes`")


class Move(Stored, kw_only=True):
    format: int = 2
    name: str
    kind: move_1.Kind
    waypoints: Annotated[list[Waypoint], Meta(min_length=1, max_length=move_1.MOST_WAYPOINTS)]

    def __post_init__(self) -> None:
        check_names("move", self.name)
        # It is written as the oldest format that can hold it, so that older copies read what they can.
        newer = (
            each.turn is not None or each.spin is not None or each.grab or each.release
            for each in self.waypoints
        )
        self.format = 2 if any(newer) else 1
        attacks = any(waypoint.strikes or waypoint.grab for waypoint in self.waypoints)
        if self.kind == "attack" and not attacks:
            raise ValueError("an attack needs `strikes` or a `grab` in at least one waypoint")
        if self.kind != "attack" and attacks:
            raise ValueError(f"a {self.kind} cannot have `strikes` or a `grab`: make its `kind` attack")
        if sum(waypoint.seconds for waypoint in self.waypoints) > move_1.LONGEST_MOVE_SECONDS + 1e-6:
            raise ValueError(f"the `seconds` add up to more than {move_1.LONGEST_MOVE_SECONDS:g}")
