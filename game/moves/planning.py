"""Works a move out for a stance: waypoints in, a lawful routine out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import cos, dist, radians

from game.base.clock import to_ticks
from game.body.anatomy import LEGS, LIMB_OF, LIMBS, Bone, Part, Point, Spot
from game.body.pose import Pose
from game.moves import flight, limits
from game.moves.aiming import aimed_round
from game.moves.move import Kind, Move, Reach, Target, Waypoint
from game.moves.posing import HIGHEST_HIPS, airborne, pose_for, tucked, whole_turns
from game.moves.routine import Routine, Step
from game.moves.rulings import Rule, Ruling
from game.moves.stance import BOXER_POSE

OUT_OF_REACH = 0.08  # m short of its target before a point is worth a warning
_UPRIGHT = 0.14  # rad: a turn of less than this is no reason to leave the floor
_SAME_PLACE = 0.03  # m
_CASUAL_DIP = 0.12  # m: a head lower than this under the stance's is ducking, not strolling
# m above the floor on a standing fighter
USUAL_HEIGHT: dict[Part, float] = {
    "head": 1.54, "chest": 1.18, "belly": 0.96, "lead_arm": 1.15, "rear_arm": 1.15,
    "lead_leg": 0.22, "rear_leg": 0.22,
}  # fmt: skip

Pulls = Mapping[Point, Target | None]


def plan(move: Move, stance: Pose) -> Routine:
    rulings: list[Ruling] = []
    steps = list(steps_as_written(move.kind, move.waypoints, stance, rulings))
    steps[-1] = _in_own_stance(steps[-1], stance)
    steps = limits.limit_speed(flight.arc_turns(steps, stance), stance, rulings)
    steps = limits.limit_wind_up(flight.hurry_flights(steps, stance, rulings), stance, rulings)
    steps = limits.limit_lanes(steps, rulings)
    steps = limits.limit_grip(flight.limit_flight(steps, stance, rulings), rulings)
    steps = flight.swept(limits.set_budgets(limits.add_return(steps, stance, move.kind)), stance)
    casual = all(_is_casual(step, stance) for step in steps)
    ticks = sum(step.ticks for step in steps)
    tilts = any(step.pose.tilted for step in steps)
    in_order = tuple(sorted(dict.fromkeys(rulings), key=lambda ruling: ruling.waypoint))
    return Routine(move.name, move.kind, tuple(steps), casual, in_order, move.strikes, ticks, tilts)


def _in_own_stance(last: Step, stance: Pose) -> Step:
    """A move that is written to end in the usual stance ends in the fighter's own instead."""
    pose, usual = last.pose, BOXER_POSE._replace(x=last.pose.x)
    if stance == BOXER_POSE or last.strikes or last.guards or last.slack or pose.tilted or pose.back_turned:
        return last
    if all(dist(pose.spot(point), usual.spot(point)) < _SAME_PLACE for point in last.placed):
        return replace(last, pose=stance._replace(x=pose.x, turn=pose.turn, spin=pose.spin))
    return last


def pulls_so_far(waypoints: Sequence[Waypoint]) -> Iterator[Pulls]:
    """At each waypoint, every point that has been set or freed: one left out keeps its last."""
    pulls: Pulls = {}
    for waypoint in waypoints:
        pulls = {
            point: pull for point, pull in {**pulls, **waypoint.points}.items() if not isinstance(pull, str)
        }
        yield pulls


def steps_as_written(
    kind: Kind, waypoints: Sequence[Waypoint], stance: Pose, rulings: list[Ruling]
) -> Iterator[Step]:
    """One step for each waypoint, before the rules have had their say."""
    pose, clock, spent = stance, 0.0, 0
    turn = spin = 0.0
    guards_with_all = kind == "defence" and not any(waypoint.guard for waypoint in waypoints)
    for index, (waypoint, held) in enumerate(zip(waypoints, pulls_so_far(waypoints), strict=True)):
        pulls = _for_a_headbutt(held, waypoint)
        targets = {point: target for point, target in pulls.items() if target is not None}
        spots = {point: (target.x, target.y) for point, target in targets.items()}
        if "pelvis" in pulls and not {"pelvis", "head"} & spots.keys():
            spots["pelvis"] = (pose.x, stance.y)  # freed hips stay about where they were
        turn = turn if waypoint.turn is None else radians(waypoint.turn)
        spin = spin if waypoint.spin is None else radians(waypoint.spin)
        aimed = _stretch_out(spots, waypoint.reaches)
        pose = _carried_round(spots, stance, pose, turn, spin)
        for strike in waypoint.reaches if pose.tilted or pose.back_turned else ():
            pose = aimed_round(
                pose, strike.limb, (pose.x + 1.0, USUAL_HEIGHT[strike.target]), frozenset(targets)
            )
        rulings += _shortfalls(
            {point: pulls.get(point) for point in waypoint.points if point not in aimed}, pose, index
        )
        # Rounding the running total keeps many short waypoints from drifting.
        clock += waypoint.seconds
        ticks = max(1, to_ticks(clock) - spent)
        spent += ticks
        lane = targets["pelvis"].lane if "pelvis" in targets else 0
        guarding = {point for point in targets if guards_with_all or point in waypoint.guard} - aimed
        yield Step(
            pose,
            ticks,
            waypoint=index,
            source=index,
            lane=lane,
            limb_lanes=_limb_lanes(targets, lane),
            placed=frozenset(targets),
            slack=frozenset(pulls.keys() - targets.keys()),
            guards=_guards(guarding, pose),
            strikes=waypoint.reaches,
            releases=waypoint.release,
        )


def _for_a_headbutt(pulls: Pulls, waypoint: Waypoint) -> Pulls:
    """A head that strikes leaves the place that it was wound up to, as any limb does."""
    butts = "head" not in waypoint.points and any(strike.limb == "head" for strike in waypoint.strikes)
    return {point: pull for point, pull in pulls.items() if point != "head"} if butts else pulls


def _carried_round(spots: dict[Point, Spot], stance: Pose, before: Pose, turn: float, spin: float) -> Pose:
    if spots.keys() - {"pelvis"}:
        spin = whole_turns(2 * spin) / 2  # side-on, nothing could reach toward the foe
    if abs(turn - whole_turns(turn)) < _UPRIGHT:
        turn = whole_turns(turn)
    if cos(spin) < 0:
        hips = spots.get("pelvis", (0.0, 0.0))[0]
        spots = {point: (2 * hips - x, y) for point, (x, y) in spots.items()}
    pose = pose_for(spots, stance, before)._replace(turn=turn, spin=spin)
    if not pose.tilted:
        return pose
    return tucked(pose, (leg for leg in LEGS if not {leg.tip, leg.joint} & spots.keys())).clear_of_floor()


def written_spot(pose: Pose, target: Target) -> Spot:
    """Where a pose's turn carries a point that a move has placed, as seen from the side."""
    way = -1 if pose.back_turned else 1
    (hips, _), (x, y) = pose.turned([(pose.x, pose.y), (pose.x + way * (target.x - pose.x), target.y)])
    return hips + way * (x - hips), y


def unturned_spot(pose: Pose, shown: Spot) -> Spot:
    """The reverse of `written_spot`."""
    way, hips = -1 if pose.back_turned else 1, pose.shown("pelvis")[0]
    ((x, y),) = pose.turned([(hips + way * (shown[0] - hips), shown[1])], -1)
    return pose.x + way * (x - pose.x), y


def _stretch_out(spots: dict[Point, Spot], strikes: tuple[Reach, ...]) -> set[Point]:
    """Point each striking limb at a target just out of reach, until a real one is aimed at."""
    aimed: set[Point] = set()
    for strike in strikes:
        if limb := LIMB_OF.get(strike.limb):
            aimed |= {limb.joint, limb.tip}
            spots.pop(limb.joint if strike.limb == limb.tip else limb.tip, None)
            spots[strike.limb] = (spots.get("pelvis", (0.0, 0.0))[0] + 1.0, USUAL_HEIGHT[strike.target])
    return aimed


def _limb_lanes(targets: Mapping[Point, Target], body_lane: int) -> tuple[int, ...]:
    """A limb reaches into the next lane when its own lane is set and is not the body's."""
    lanes = []
    for limb in LIMBS:
        target = targets.get(limb.tip) or targets.get(limb.joint)
        # Lane 0 is also what a file gets by saying nothing, so such a limb stays with the body.
        lanes.append(max(-1, min(1, target.lane - body_lane)) if target and target.lane else 0)
    return tuple(lanes)


def _guards(points: set[Point], pose: Pose) -> tuple[Bone, ...]:
    """The limbs that a defence has placed. A leg that is stood on guards nothing."""
    return tuple(
        bone
        for limb in LIMBS
        if (limb.tip in points or limb.joint in points) and not (limb.is_leg and pose.planted(limb))
        for bone in limb.bones
    )


def _shortfalls(pulls: Pulls, pose: Pose, index: int) -> Iterator[Ruling]:
    for point, target in pulls.items():
        if target is None:
            continue
        short = dist(pose.shown(point), written_spot(pose, target))
        if point == "pelvis" and target.y > HIGHEST_HIPS:
            yield Ruling(Rule.TOO_HIGH, index)
        elif short > OUT_OF_REACH:
            yield Ruling(Rule.OUT_OF_REACH, index, point, short)


def _is_casual(step: Step, stance: Pose) -> bool:
    upright = step.pose.spot("head")[1] > stance.spot("head")[1] - _CASUAL_DIP
    return upright and not (step.strikes or step.guards or step.lane or step.pose.spin or airborne(step.pose))
