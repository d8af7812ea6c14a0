"""Edits that might make an attack better. One is offered only when it has been tried, and has."""

from collections.abc import Iterator
from itertools import islice, repeat
from typing import NamedTuple

from msgspec.structs import replace

from game.body.anatomy import LIMB_OF, ZONE_OF, Part, Spot, spoken
from game.body.pose import Pose
from game.formats.move_1 import MOST_WAYPOINTS
from game.lab.report import rehearsed
from game.lab.survey import (
    MOVE_ID,
    PLANNING_TICKS,
    Landing,
    Work,
    best_points,
    distances_for,
    never_landing,
    points_of,
    surveying,
)
from game.movebuilder.draft import Sketch, playable
from game.movebuilder.gestures import Sample, carried, end_of_carry
from game.movebuilder.mends import Edit
from game.movebuilder.rewriting import (
    carried_on,
    chained,
    lingering,
    pulling,
    spliced,
    standalone,
    with_one,
    without,
)
from game.moves.move import Grab, Reach, Target, target_at
from game.moves.routine import Routine
from game.moves.stance import Stance, stance_pose

_WORTH_SAYING = 1.12  # times the points
_REACH_GIVEN_UP = 0.2  # m, at most, for them
_SPACING = 0.2  # m between the distances that an edit is tried from
_MOST_STRIKES = 2  # that edits are tried on
_STEP_IN, _LONGER, _QUICK, _UNHURRIED = 0.25, 0.15, 0.1, 0.18  # m, then s
_OVER_THE_SHOULDER: tuple[Spot, ...] = ((0.8, 1.2), (0.4, 1.9), (-0.4, 1.8))  # from the hips, and the floor
_TARGETS: tuple[Part, ...] = ("head", "belly", "lead_leg")


class Hint(NamedTuple):
    edit: Edit
    points: float  # that it was seen to score


def hinting(sketch: Sketch, stance: Stance, routine: Routine, landed: list[Landing]) -> Work[Hint | None]:
    """`landed` is the move's own survey. An edit may not leave more for the rules to change."""
    missing, points = never_landing(routine, landed), best_points(landed)
    best, found = (-len(missing), points * _WORTH_SAYING), None
    proven = [max(landed, key=points_of)[0], landed[-1][0] - _REACH_GIVEN_UP] if landed else []
    for edit in _edits(sketch, stance_pose(stance), routine, missing):
        if edit.waypoints == sketch.waypoints or len(edit.waypoints) > MOST_WAYPOINTS:
            continue
        yield from repeat(None, PLANNING_TICKS * len(edit.waypoints))
        repertoire = rehearsed(playable(replace(sketch, waypoints=edit.waypoints)), stance)
        edited = repertoire.routines[MOVE_ID]
        if points and len(edited.rulings) > len(routine.rulings):
            continue
        grid = distances_for(edited)
        near = [min(grid, key=lambda each: abs(each - distance)) for distance in proven]
        tried = yield from surveying(repertoire, sorted({*distances_for(edited, _SPACING), *near}))
        keeps_reach = tried and (not near or tried[-1][0] >= near[-1])
        result = (-len(never_landing(edited, tried)), best_points(tried))
        if keeps_reach and result > best and result[1] >= points and result[1] > 0:
            best, found = result, Hint(edit, result[1])
    return found


def _edits(sketch: Sketch, stance: Pose, routine: Routine, missing: list[Reach]) -> Iterator[Edit]:
    reaches = [(index, reach) for index, each in enumerate(sketch.waypoints) for reach in each.reaches]
    wanting = (pair for pair in reaches if pair[1] in missing or not missing)
    for index, reach in islice(wanting, _MOST_STRIKES):
        pose = next(step.pose for step in routine.steps if step.waypoint == index)
        if isinstance(reach, Grab):
            yield from _throws(replace(sketch, selected=index), stance, pose, reach)
        yield from _timings(sketch, index)
        yield from _postures(sketch, index, pose, reach)
        if missing:  # otherwise where it is aimed is the player's own business
            yield from _aims(sketch, index, reach)


def _throws(sketch: Sketch, stance: Pose, pose: Pose, grab: Grab) -> Iterator[Edit]:
    if end_of_carry(sketch) == sketch.selected + 1:
        path = [Sample(0.0, (pose.x + x, y)) for x, y in _OVER_THE_SHOULDER]
        thrown = carried(sketch, stance, grab.limb, path)
        yield Edit("Throw them over your shoulder", thrown.waypoints, thrown.selected)


def _timings(sketch: Sketch, index: int) -> Iterator[Edit]:
    waypoints = sketch.waypoints
    if index and not waypoints[index - 1].reaches:
        longer = with_one(waypoints, index - 1, seconds=round(waypoints[index - 1].seconds + _LONGER, 2))
        yield Edit("Wind up for longer", longer, index - 1)
    for seconds in (_QUICK, _UNHURRIED):
        words = "Strike faster" if seconds < waypoints[index].seconds else "Give the strike more time"
        yield Edit(words, with_one(waypoints, index, seconds=seconds), index)


def _postures(sketch: Sketch, index: int, pose: Pose, reach: Reach) -> Iterator[Edit]:
    waypoints, poses = sketch.waypoints, standalone(sketch.waypoints)
    hips = poses[index].points.get("pelvis")
    rooted = (
        poses[index]
        if isinstance(hips, Target)
        else pulling(poses[index], {"pelvis": target_at((pose.x, pose.y))})
    )
    stepped = chained(
        [*poses[:index], *(carried_on(each, _STEP_IN) for each in (rooted, *poses[index + 1 :]))]
    )
    yield Edit("Step in as it strikes", stepped, index)
    loose = spliced(waypoints, index, index + 1, [without(poses[index], "head")])
    yield Edit("Let the head lean into it", loose, index)
    if limb := LIMB_OF.get(reach.limb):
        drawn_back = without(lingering(waypoints, index - 1, 0.2), limb.joint, limb.tip)
        if index and not waypoints[index - 1].reaches:
            drawn_back = without(poses[index - 1], limb.joint, limb.tip)
            yield Edit(
                f"Start the {spoken(limb.tip)} from the stance",
                spliced(waypoints, index - 1, index, [drawn_back]),
                index - 1,
            )
        else:
            yield Edit(
                f"Draw the {spoken(limb.tip)} back first",
                spliced(waypoints, index, index, [drawn_back]),
                index,
            )


def _aims(sketch: Sketch, index: int, reach: Reach) -> Iterator[Edit]:
    waypoint = sketch.waypoints[index]
    for part in _TARGETS:
        if ZONE_OF[part] != ZONE_OF[reach.target]:
            strikes = tuple(
                replace(each, target=part) if each == reach else each for each in waypoint.strikes
            )
            grab = replace(reach, target=part) if isinstance(reach, Grab) else waypoint.grab
            yield Edit(
                f"Aim at their {spoken(part)}",
                with_one(sketch.waypoints, index, strikes=strikes, grab=grab),
                index,
            )
