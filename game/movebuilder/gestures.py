"""A path drawn with a hand or a foot, made into a few poses: acting a move out, and carrying a throw."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import dist
from typing import NamedTuple

from msgspec.structs import replace

from game.base.clock import TICK_SECONDS
from game.body.anatomy import ARMS, LIMB_OF, Hand, Part, Point, Spot
from game.body.pose import Pose, clamp
from game.movebuilder.draft import STAND_IN_STRIKE, Sketch, blank, playable
from game.movebuilder.rewriting import (
    SECONDS_RANGE,
    Waypoints,
    chained,
    lingering,
    other_side,
    pulling,
    spliced,
    standalone,
    with_one,
    without,
)
from game.moves.limits import HOLD_TICKS, least_ticks
from game.moves.move import Pull, Strike, Target, Waypoint, target_at
from game.moves.planning import USUAL_HEIGHT, plan, steps_as_written
from game.moves.posing import as_written
from game.moves.rulings import Rule

_MOST_POSES, _MOST_CARRYING = 6, 4
_STRAYING = 0.1  # m from the path that the poses may cut a corner by
_SHORTEST = 0.15  # m: less is a slip of the hand
_AT_REST = 0.03  # m from either end of the path, within which no time counts
_BACK_AGAIN = 0.2  # m from where it began: the return to the stance does the rest
_THRUST, _JOINT_THRUST = 0.6, 0.3  # m ahead of the hips at which a swing is a strike
_SLOWEST_STRIKE_SECONDS = 0.16  # any slower scores little, so the time goes to its wind-up
_CARRYING_SPEED = 5.0  # m/s, beyond which a throw earns no more
_BODY_PARTS: tuple[Part, ...] = ("head", "chest", "belly", "lead_leg")


class Sample(NamedTuple):
    seconds: float
    spot: Spot  # as a move file writes it


def part_at_height(metres: float) -> Part:
    return min(_BODY_PARTS, key=lambda part: abs(USUAL_HEIGHT[part] - metres))


def corners(path: Sequence[Sample], most: int) -> list[Sample]:
    """The first sample, and at most so many more. Each is the furthest from the line through the others."""
    spots = [complex(*sample.spot) for sample in path]
    if not path or max(abs(spot - spots[0]) for spot in spots) < _SHORTEST:
        return []
    first = next(index for index, spot in enumerate(spots) if abs(spot - spots[0]) > _AT_REST) - 1
    last = max(index for index, spot in enumerate(spots) if abs(spot - spots[-1]) > _AT_REST) + 1
    gone = list(accumulate((abs(end - start) for start, end in pairwise(spots)), initial=0.0))

    def strayed(start: int, index: int, end: int) -> float:
        """From where it would be if it had gone straight, so that going to and fro along a line counts."""
        share = (gone[index] - gone[start]) / (gone[end] - gone[start] or 1.0)
        return abs(spots[index] - spots[start] - share * (spots[end] - spots[start]))

    kept = [first, last]
    while len(kept) <= most:
        strays = (
            (strayed(start, index, end), index)
            for start, end in pairwise(kept)
            for index in range(start + 1, end)
        )
        metres, index = max(strays, default=(0.0, 0))
        if metres < _STRAYING:
            break
        kept = sorted([*kept, index])
    return [path[index] for index in kept]


def reaching(sketch: Sketch, point: Point, spot: Spot, seconds: float = 0.2) -> Waypoint:
    """A standalone pose like the selected one, with a point elsewhere."""
    pose = lingering(sketch.waypoints, sketch.selected, round(clamp(seconds, *SECONDS_RANGE), 2))
    pull, limb = pose.points.get(point), LIMB_OF.get(point)
    pose = without(pose, limb.joint, limb.tip) if limb else pose
    return pulling(pose, {point: target_at(spot, pull.lane if isinstance(pull, Target) else 0)})


def acted(sketch: Sketch, stance: Pose, point: Point, path: Sequence[Sample]) -> Sketch:
    """With the path's poses after the selected one. In an attack, each thrust at the foe is a strike."""
    if not (keys := corners(path, _MOST_POSES)):
        return sketch
    poses = [reaching(sketch, point, end.spot, end.seconds - start.seconds) for start, end in pairwise(keys)]
    if sketch.subject == "attack" and point != "pelvis":
        hips = _poses_of(sketch, stance)[sketch.selected].x
        thrust = hips + (_THRUST if point.endswith(("hand", "foot")) else _JOINT_THRUST)
        xs = [*(key.spot[0] for key in keys), thrust]
        for index, key in enumerate(keys[1:]):
            if xs[index] < key.spot[0] >= max(thrust, xs[index + 2]):
                # The limb aims itself, and afterwards goes back to where it set out from.
                pose = poses[index - 1] if index and point != "head" else without(poses[index], point)
                strikes = (Strike(point, part_at_height(key.spot[1])),)
                poses[index] = replace(pose, seconds=poses[index].seconds, strikes=strikes)
    if len(poses) > 1 and not poses[-1].strikes and dist(keys[0].spot, keys[-1].spot) < _BACK_AGAIN:
        poses.pop()
    start, stop = _room_for(sketch, poses)
    waypoints = _with_quick_strikes(spliced(sketch.waypoints, start, stop, poses), start, len(poses))
    return _made_lawful(replace(sketch, waypoints=waypoints), stance, range(start, start + len(poses)))


def _room_for(sketch: Sketch, poses: list[Waypoint]) -> tuple[int, int]:
    """The stretch that they replace: whatever a new move came with, and has no more need of."""
    assert sketch.subject != "stance"
    waypoints, start = sketch.waypoints, sketch.selected + 1
    stop = start
    if sketch.subject != "attack":
        return (0, len(waypoints)) if waypoints == blank(sketch.subject).waypoints else (start, stop)
    if waypoints[-1] == STAND_IN_STRIKE and start >= len(waypoints) - 1:
        start = len(waypoints) - 1
        stop = start + any(pose.strikes for pose in poses)
    untouched = waypoints[:start] == blank("attack").waypoints[:1]
    return start - (untouched and not poses[0].strikes), stop


def _with_quick_strikes(waypoints: Waypoints, start: int, count: int) -> Waypoints:
    for index in range(start, start + count):
        spare = waypoints[index].seconds - _SLOWEST_STRIKE_SECONDS
        if waypoints[index].strikes and spare > 0:
            waypoints = with_one(waypoints, index, seconds=_SLOWEST_STRIKE_SECONDS)
            if index > start:
                longer = min(SECONDS_RANGE[1], waypoints[index - 1].seconds + spare)
                waypoints = with_one(waypoints, index - 1, seconds=round(longer, 2))
    return waypoints


def carrying(sketch: Sketch, stance: Pose, hand: Hand, spot: Spot, seconds: float = 0.2) -> Waypoint:
    """A standalone pose with both hands at a spot, and the body bent to its work."""
    grabbing = _poses_of(sketch, stance)[sketch.selected]
    pose = reaching(sketch, hand, spot, seconds)
    pose = without(pose, *(arm.joint for arm in ARMS))
    points: dict[Point, Pull] = {other_side(hand): target_at((spot[0] - 0.05, spot[1] - 0.05))}
    if grabbing.y < 1.0 and not grabbing.tilted:
        ahead, hips = spot[0] - grabbing.x, pose.points.get("pelvis")
        x, y = grabbing.x + clamp(0.3 * ahead, -0.3, 0.35), clamp(0.5 + 0.25 * spot[1], 0.55, 0.86)
        points["pelvis"] = target_at((x, y), hips.lane if isinstance(hips, Target) else 0)
        points["head"] = target_at((x + clamp(0.45 * ahead, -0.45, 0.45), y + 0.62))
    return pulling(pose, points)


def carried(sketch: Sketch, stance: Pose, hand: Hand, path: Sequence[Sample]) -> Sketch:
    """The selected pose's grab takes them along the path, and lets go at its end."""
    if not (keys := corners(path, _MOST_CARRYING)):
        return sketch
    lengths = [dist(start.spot, end.spot) for start, end in pairwise(keys)]
    speed = max(_CARRYING_SPEED, sum(lengths) / (0.8 * HOLD_TICKS * TICK_SECONDS))
    poses = [
        carrying(sketch, stance, hand, key.spot, length / speed)
        for key, length in zip(keys[1:], lengths, strict=True)
    ]
    poses[-1] = replace(poses[-1], release=True)
    start = sketch.selected + 1
    waypoints = spliced(
        with_one(sketch.waypoints, start - 1, release=False), start, end_of_carry(sketch), poses
    )
    return _made_lawful(replace(sketch, waypoints=waypoints), stance, range(start, start + len(poses)))


def end_of_carry(sketch: Sketch) -> int:
    """The index after the pose in which the selected pose's grab lets go, or after that pose if none does."""
    for index, waypoint in enumerate(sketch.waypoints[sketch.selected :], sketch.selected):
        if waypoint.release:
            return index + 1
        if waypoint.grab and index > sketch.selected:
            break
    return sketch.selected + 1


def _poses_of(sketch: Sketch, stance: Pose) -> list[Pose]:
    return [step.pose for step in steps_as_written(playable(sketch).kind, sketch.waypoints, stance, [])]


def _made_lawful(sketch: Sketch, stance: Pose, new: range) -> Sketch:
    """With the new poses within reach, and given the time that the rules would give them."""
    kind, poses = playable(sketch).kind, standalone(sketch.waypoints)
    steps = list(steps_as_written(kind, sketch.waypoints, stance, []))
    for index in new:
        step, old = steps[index], lingering(sketch.waypoints, new.start - 1, 0).points
        for point, pull in poses[index].points.items():
            if isinstance(pull, Target) and pull != old.get(point):
                there = index - 1 if step.strikes and index > new.start else index
                poses[index] = pulling(
                    poses[index], {point: target_at(as_written(steps[there].pose, point), pull.lane)}
                )
        least = least_ticks(steps[index - 1].pose if index else stance, step) * TICK_SECONDS
        poses[index] = replace(poses[index], seconds=max(poses[index].seconds, round(least, 2)))
    sketch = replace(sketch, waypoints=chained(poses))
    routine = plan(playable(sketch), stance)
    for ruling in routine.rulings:
        if ruling.rule is Rule.SHORT_WIND_UP and ruling.waypoint in new:
            wind_up = next(step for step in routine.steps if step.waypoint == ruling.waypoint - 1)
            seconds = round((wind_up.ticks + 1) * TICK_SECONDS, 2)
            sketch = replace(
                sketch, waypoints=with_one(sketch.waypoints, ruling.waypoint - 1, seconds=seconds)
            )
    strikes = [index for index in new if sketch.waypoints[index].strikes]
    return replace(sketch, selected=strikes[0] if strikes else new[-1])
