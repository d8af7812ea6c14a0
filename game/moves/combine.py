"""One move after another. A combination holds its own waypoints, and owes its ingredients nothing."""

from math import degrees

from msgspec.structs import replace

from game.base.errors import GameError
from game.base.names import LONGEST_NAME
from game.body.anatomy import LIMB_OF, Point
from game.body.pose import Pose
from game.formats.move_1 import LONGEST_MOVE_SECONDS, MOST_WAYPOINTS
from game.formats.move_2 import MOST_DEGREES
from game.moves.move import Kind, Move, Pull, Target, Waypoint, target_at
from game.moves.planning import plan, pulls_so_far, steps_as_written
from game.moves.routine import Step


def in_sequence(first: Move, second: Move, stance: Pose) -> Move:
    end = plan(first, stance).steps[-1]
    waypoints = _with_guards(first, stance)
    # The second starts afresh from wherever the first left off.
    afresh: dict[Point, Pull] = dict.fromkeys(list(pulls_so_far(first.waypoints))[-1], "stance")
    if abs(end.pose.x) > 0.01 or end.lane:
        afresh["pelvis"] = target_at((end.pose.x, stance.y), end.lane)
    if any(waypoint.grab for waypoint in waypoints):
        waypoints[-1] = replace(waypoints[-1], release=True)
    turned, spun = any(each.turn for each in waypoints), any(each.spin for each in waypoints)
    for number, waypoint in enumerate(_with_guards(second, stance)):
        points = {point: _carried(point, pull, end, stance) for point, pull in waypoint.points.items()}
        turn = _further(waypoint.turn, end.pose.turn, turned and not number)
        spin = _further(waypoint.spin, end.pose.spin, spun and not number)
        waypoints.append(replace(waypoint, points=afresh | points, turn=turn, spin=spin))
        afresh = {}
    return combination(first, second, "then", waypoints)


def _further(own: float | None, so_far: float, must_say: bool) -> float | None:
    """The second move's degrees, counted on from the whole turn that the first was brought round to."""
    return round(degrees(so_far)) + (own or 0) if own is not None or must_say else None


def _carried(point: Point, pull: Pull, end: Step, stance: Pose) -> Pull:
    if point == "pelvis" and pull == "stance" and (end.pose.x or end.lane):
        pull = Target(0.0, stance.y)
    if not isinstance(pull, Target):
        return pull
    lane = pull.lane + end.lane if pull.lane or point == "pelvis" else 0
    return target_at((pull.x + end.pose.x, pull.y), lane)


def _with_guards(move: Move, stance: Pose) -> list[Waypoint]:
    """The waypoints, each saying what it blocks with, so that it still does inside an attack."""
    steps = steps_as_written(move.kind, move.waypoints, stance, [])
    return [
        replace(waypoint, guard=guarding(step)) for waypoint, step in zip(move.waypoints, steps, strict=True)
    ]


def guarding(step: Step) -> tuple[Point, ...]:
    return tuple(
        sorted(point for point in step.placed if point in LIMB_OF and LIMB_OF[point].upper in step.guards)
    )


def combination(first: Move, second: Move, joint: str, waypoints: list[Waypoint]) -> Move:
    if len(waypoints) > MOST_WAYPOINTS or sum(each.seconds for each in waypoints) > LONGEST_MOVE_SECONDS:
        raise GameError(
            f"Together they pass the limit of {MOST_WAYPOINTS} poses or {LONGEST_MOVE_SECONDS:g} seconds."
        )
    if any(abs(angle or 0) > MOST_DEGREES for each in waypoints for angle in (each.turn, each.spin)):
        raise GameError(f"Together they pass the limit of {MOST_DEGREES // 360} whole turns.")
    kind: Kind = (
        "defence"
        if any(each.guard for each in waypoints) or first.kind == second.kind == "defence"
        else "movement"
    )
    kind = "attack" if any(each.reaches for each in waypoints) else kind
    name = f"{first.name} {joint} {second.name}"[:LONGEST_NAME].strip()
    return Move(name=name, kind=kind, waypoints=tuple(waypoints))
