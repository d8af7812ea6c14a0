"""Changes to a whole row of waypoints, each of which says only how it differs from the one before."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import TypeVar, cast

from msgspec.structs import replace

from game.body.anatomy import Point
from game.moves.move import Pull, Target, Waypoint, target_at
from game.moves.planning import pulls_so_far

SECONDS_RANGE = (0.05, 2.0)  # for one waypoint

Waypoints = tuple[Waypoint, ...]
Name = TypeVar("Name", bound=str)


def standalone(waypoints: Sequence[Waypoint]) -> list[Waypoint]:
    """Each saying all that holds there, so that it is the same pose wherever it is put."""
    poses, turn, spin = [], 0.0, 0.0
    for each, pulls in zip(waypoints, pulls_so_far(waypoints), strict=True):
        turn = turn if each.turn is None else each.turn
        spin = spin if each.spin is None else each.spin
        poses.append(replace(each, points={**pulls}, turn=turn, spin=spin))
    return poses


def chained(poses: Iterable[Waypoint]) -> Waypoints:
    """The reverse of `standalone`."""
    waypoints = []
    for before, pose in pairwise([Waypoint(0, turn=0.0, spin=0.0), *poses]):
        now = {point: pose.points.get(point, "stance") for point in before.points | pose.points}
        changes = {point: pull for point, pull in now.items() if pull != before.points.get(point, "stance")}
        turn = None if pose.turn == before.turn else pose.turn
        spin = None if pose.spin == before.spin else pose.spin
        waypoints.append(replace(pose, points=changes, turn=turn, spin=spin))
    return tuple(waypoints)


def spliced(waypoints: Sequence[Waypoint], start: int, stop: int, poses: Iterable[Waypoint]) -> Waypoints:
    """With some standalone poses in place of a stretch. The others keep their poses."""
    kept = standalone(waypoints)
    return chained([*kept[:start], *poses, *kept[stop:]])


def lingering(waypoints: Sequence[Waypoint], index: int, seconds: float) -> Waypoint:
    """A standalone pose like one of them, which does nothing. Before the first there is the stance."""
    if index < 0:
        return Waypoint(seconds, turn=0.0, spin=0.0)
    return replace(standalone(waypoints)[index], seconds=seconds, strikes=(), grab=None, release=False)


def with_one(waypoints: Sequence[Waypoint], index: int, **fields: object) -> Waypoints:
    return (*waypoints[:index], replace(waypoints[index], **fields), *waypoints[index + 1 :])


def pulling(waypoint: Waypoint, points: dict[Point, Pull]) -> Waypoint:
    return replace(waypoint, points=waypoint.points | points)


def without(pose: Waypoint, *points: Point) -> Waypoint:
    """A standalone pose in which some points ride along with the body."""
    return replace(pose, points={point: pull for point, pull in pose.points.items() if point not in points})


def carried_on(waypoint: Waypoint, metres: float) -> Waypoint:
    """With all that it places further forward."""
    points = {
        point: target_at((pull.x + metres, pull.y), pull.lane) if isinstance(pull, Target) else pull
        for point, pull in waypoint.points.items()
    }
    return replace(waypoint, points=points)


def stretched(waypoints: Sequence[Waypoint], factor: float) -> Waypoints:
    """A pose that is quicker or slower than the builder's range already goes no further that way."""
    low, high = SECONDS_RANGE
    return tuple(
        replace(
            each,
            seconds=max(
                min(low, each.seconds), min(max(high, each.seconds), round(each.seconds * factor, 3))
            ),
        )
        for each in waypoints
    )


def other_side(name: Name) -> Name:
    side, _, rest = name.partition("_")
    return cast(Name, f"{'rear' if side == 'lead' else 'lead'}_{rest}" if rest else name)


def sides_swapped(waypoints: Sequence[Waypoint]) -> Waypoints:
    return tuple(
        replace(
            each,
            points={other_side(point): pull for point, pull in each.points.items()},
            strikes=tuple(replace(strike, limb=other_side(strike.limb)) for strike in each.strikes),
            guard=tuple(map(other_side, each.guard)),
            grab=each.grab and replace(each.grab, limb=other_side(each.grab.limb)),
        )
        for each in waypoints
    )
