"""A move, exactly as a move file describes it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.body.anatomy import Part, Point, Spot, Striker

MOVE_FORMAT = 1
# Generous for any real move, and small enough that checking one stays quick.
MOST_WAYPOINTS = 64
LONGEST_MOVE_SECONDS = 20.0
FURTHEST_METRES = 10.0

Kind = Literal["attack", "defence", "movement"]
Metres = Annotated[float, Meta(ge=-FURTHEST_METRES, le=FURTHEST_METRES)]


class Target(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Where a point is pulled, from where the fighter stood when the move began."""

    x: Metres
    y: Metres
    lane: Literal[-1, 0, 1] = 0


def target_at(spot: Spot, lane: int = 0) -> Target:
    """To the millimetre, and within what a file may hold."""
    x, y = (round(max(-FURTHEST_METRES, min(FURTHEST_METRES, each)), 3) for each in spot)
    return Target(x, y, 1 if lane > 0 else -1 if lane < 0 else 0)


# None sets a point free, and "stance" lets it ride along with the body again.
Pull = Target | Literal["stance"] | None


class Strike(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    limb: Striker
    target: Part
    wide: bool = False


class Waypoint(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    seconds: Annotated[float, Meta(gt=0, le=LONGEST_MOVE_SECONDS)]
    points: dict[Point, Pull] = {}
    strikes: tuple[Strike, ...] = ()
    # Points whose limbs block on the way here. If no waypoint says, a defence uses all it places.
    guard: tuple[Point, ...] = ()

    def __post_init__(self) -> None:
        if len({strike.limb for strike in self.strikes}) < len(self.strikes):
            raise ValueError("one limb cannot make two `strikes` in one waypoint")


class Move(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    format: int = MOVE_FORMAT
    name: str
    kind: Kind
    waypoints: Annotated[tuple[Waypoint, ...], Meta(min_length=1, max_length=MOST_WAYPOINTS)]

    def __post_init__(self) -> None:
        if self.kind == "attack" and not self.strikes:
            raise ValueError("an attack needs `strikes` in at least one waypoint")
        if self.kind != "attack" and self.strikes:
            raise ValueError(f"a {self.kind} cannot have `strikes`: make its `kind` attack")
        if sum(waypoint.seconds for waypoint in self.waypoints) > LONGEST_MOVE_SECONDS + 1e-6:
            raise ValueError(f"the `seconds` add up to more than {LONGEST_MOVE_SECONDS:g}")

    @property
    def strikes(self) -> tuple[Strike, ...]:
        return tuple(strike for waypoint in self.waypoints for strike in waypoint.strikes)
