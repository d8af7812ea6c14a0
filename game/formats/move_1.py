"""A move, format 1."""

from typing import Annotated, Literal

from msgspec import Meta

from game.formats.stored import Stored, check_names

# Generous for any real move, and small enough that checking one stays quick.
MOST_WAYPOINTS = 64
LONGEST_MOVE_SECONDS = 20.0
FURTHEST_METRES = 10.0

Kind = Literal["attack", "defence", "movement"]
Striker = Literal[
    "head", "lead_hand", "rear_hand", "lead_foot", "rear_foot",
    "lead_elbow", "rear_elbow", "lead_knee", "rear_knee",
]  # fmt: skip
Point = Literal["head", "pelvis", Striker]
Part = Literal["head", "chest", "belly", "lead_arm", "rear_arm", "lead_leg", "rear_leg"]
Metres = Annotated[float, Meta(ge=-FURTHEST_METRES, le=FURTHEST_METRES)]


class Target(Stored, omit_defaults=True):
    x: Metres
    y: Metres
    lane: Literal[-1, 0, 1] = 0


Pull = Target | Literal["stance"] | None


class Strike(Stored, omit_defaults=True):
    limb: Striker
    target: Part
    wide: bool = False


class Waypoint(Stored, omit_defaults=True):
    seconds: Annotated[float, Meta(gt=0, le=LONGEST_MOVE_SECONDS)]
    points: dict[Point, Pull] = {}
    strikes: list[Strike] = []
    guard: list[Point] = []

    def __post_init__(self) -> None:
        if len({strike.limb for strike in self.strikes}) < len(self.strikes):
            raise ValueError("one limb cannot make two `strikes` in one waypoint")


class Move(Stored, kw_only=True):
    format: int = 1
    name: str
    kind: Kind
    waypoints: Annotated[list[Waypoint], Meta(min_length=1, max_length=MOST_WAYPOINTS)]

    def __post_init__(self) -> None:
        check_names("move", self.name)
        strikes = any(waypoint.strikes for waypoint in self.waypoints)
        if self.kind == "attack" and not strikes:
            raise ValueError("an attack needs `strikes` in at least one waypoint")
        if self.kind != "attack" and strikes:
            raise ValueError(f"a {self.kind} cannot have `strikes`: make its `kind` attack")
        if sum(waypoint.seconds for waypoint in self.waypoints) > LONGEST_MOVE_SECONDS + 1e-6:
            raise ValueError(f"the `seconds` add up to more than {LONGEST_MOVE_SECONDS:g}")
