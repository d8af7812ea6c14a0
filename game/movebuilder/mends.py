"""For each thing that the rules change, an edit after which they need not. Each is planned to be sure."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from math import degrees
from typing import NamedTuple

from msgspec.structs import replace

from game.base.clock import TICK_SECONDS
from game.body.anatomy import LEGS, LIMB_OF, POINTS, Point
from game.body.pose import Pose
from game.formats.move_1 import MOST_WAYPOINTS
from game.movebuilder.draft import Sketch, playable
from game.movebuilder.rewriting import (
    Waypoints,
    carried_on,
    chained,
    lingering,
    pulling,
    spliced,
    standalone,
    stretched,
    with_one,
    without,
)
from game.moves.limits import FOLLOW_THROUGH_TICKS, LANE_RECOVERY_TICKS, LANE_TICKS
from game.moves.move import Pull, Target, Waypoint, target_at
from game.moves.planning import plan, steps_as_written
from game.moves.posing import HIGHEST_HIPS, as_written
from game.moves.routine import Addition, Routine, Step
from game.moves.rulings import Rule, Ruling

LAST_RESORT = "Take this pose out"
_LEAP_SHARES = (0.75, 0.5, 0.25)  # of its length, which are tried in turn
_ENDS: tuple[Point, ...] = POINTS[:6]  # that settle a pose


class Edit(NamedTuple):
    words: str  # what it does, as an order
    waypoints: Waypoints
    selected: int


@dataclass(frozen=True)
class _Case:
    waypoints: Waypoints
    routine: Routine
    ruling: Ruling

    @property
    def index(self) -> int:
        return self.ruling.waypoint

    @property
    def step(self) -> Step:
        return next(step for step in self.routine.steps if step.waypoint == self.index)

    def seconds_of(self, index: int) -> float:
        """As it is played."""
        return _seconds(*(step for step in self.routine.steps if step.source == index and not step.added))

    def leading_up(self) -> list[Step]:
        """The steps after the waypoint before, as far as this one."""
        steps = self.routine.steps
        ends = {step.waypoint: number + 1 for number, step in enumerate(steps)}
        return list(steps[ends.get(self.index - 1, 0) : ends[self.index]])

    def added(self, *reasons: Addition) -> list[Step]:
        return [step for step in self.leading_up() if step.added in reasons]

    def inserting(self, words: str, *poses: Waypoint) -> Edit:
        return Edit(words, spliced(self.waypoints, self.index, self.index, poses), self.index)

    def placing(self, words: str, points: dict[Point, Pull]) -> Edit:
        placed = self.waypoints[self.index].points | points
        return Edit(words, with_one(self.waypoints, self.index, points=placed), self.index)


def mending(sketch: Sketch, stance: Pose, routine: Routine, ruling: Ruling) -> Iterator[Edit | None]:
    """None for each edit that is planned and fails, and last the one that works, if any does."""
    case = _Case(_in_whole_ticks(sketch, stance), routine, ruling)
    for edit in (*_MENDS[ruling.rule](case), _as_played(case), *_taken_out(case)):
        if len(edit.waypoints) <= MOST_WAYPOINTS:
            after = plan(playable(replace(sketch, waypoints=edit.waypoints)), stance)
            stretch = range(
                ruling.waypoint, ruling.waypoint + len(edit.waypoints) - len(sketch.waypoints) + 1
            )
            stays = any(each.waypoint in stretch and _alike(each, ruling) for each in after.rulings)
            if not stays and _is_grounded(after) <= _is_grounded(routine):
                yield edit
                return
        yield None


def _in_whole_ticks(sketch: Sketch, stance: Pose) -> Waypoints:
    """A waypoint of less than a tick borrows from the next ones, and would eat whatever a mend gave them."""
    if all(each.seconds >= TICK_SECONDS for each in sketch.waypoints):
        return sketch.waypoints
    steps = steps_as_written(playable(sketch).kind, sketch.waypoints, stance, [])
    return tuple(
        replace(each, seconds=round(step.ticks * TICK_SECONDS, 3))
        for each, step in zip(sketch.waypoints, steps, strict=True)
    )


def _is_grounded(routine: Routine) -> bool:
    return any(each.rule is Rule.BROUGHT_DOWN for each in routine.rulings)


def _alike(first: Ruling, second: Ruling) -> bool:
    return (first.rule, first.point) == (second.rule, second.point)


def _seconds(*steps: Step) -> float:
    ticks = sum(step.ticks - FOLLOW_THROUGH_TICKS * bool(step.strikes) for step in steps)
    return round(max(1, ticks) * TICK_SECONDS, 3)


def _written(step: Step, like: Waypoint, points: tuple[Point, ...]) -> Waypoint:
    """A step as a standalone pose, with some of its points placed."""
    pose = step.pose
    placed: dict[Point, Pull] = {
        point: target_at(as_written(pose, point), step.lane * (point == "pelvis")) for point in points
    }
    turn, spin = (float(round(degrees(each))) for each in (pose.turn, pose.spin))
    return replace(like, seconds=_seconds(step), points=placed, turn=turn, spin=spin)


def _as_played(case: _Case) -> Edit:
    own, idle = standalone(case.waypoints)[case.index], Waypoint(0)
    steps = [step for step in case.leading_up() if step.added != "landing"]
    poses = [_written(step, idle if step.waypoint is None else own, _ENDS) for step in steps]
    waypoints = spliced(case.waypoints, case.index, case.index + 1, poses)
    return Edit("Pose it the way that it plays", waypoints, case.index + len(poses) - 1)


def _taken_out(case: _Case) -> Iterator[Edit]:
    if len(case.waypoints) > 1:
        yield Edit(LAST_RESORT, spliced(case.waypoints, case.index, case.index + 1, ()), case.index)


def _give_time(case: _Case) -> Iterator[Edit]:
    own = [step for step in case.leading_up() if not step.added]
    evenly = len(own) * max(_seconds(step) for step in own)
    for seconds in dict.fromkeys((case.seconds_of(case.index), round(evenly, 3))):
        yield Edit(
            f"Give it {seconds:.2f} s", with_one(case.waypoints, case.index, seconds=seconds), case.index
        )


def _take_time(case: _Case) -> Iterator[Edit]:
    hurried = {each.waypoint for each in case.routine.rulings if each.rule is Rule.HURRIED}
    for less in (0, TICK_SECONDS):
        waypoints = tuple(
            replace(each, seconds=round(max(TICK_SECONDS, case.seconds_of(index) - less), 3))
            if index in hurried
            else each
            for index, each in enumerate(case.waypoints)
        )
        yield Edit("Make the leap quicker", waypoints, case.index)


def _lengthen_wind_up(case: _Case) -> Iterator[Edit]:
    if (before := case.index - 1) >= 0:
        for more in (0, TICK_SECONDS):
            seconds = round(case.seconds_of(before) + more, 3)
            words = f"Give pose {before + 1} {seconds:.2f} s"
            yield Edit(words, with_one(case.waypoints, before, seconds=seconds), case.index)


def _add_wind_up(case: _Case) -> Iterator[Edit]:
    seconds = _seconds(*case.added("wind-up"))
    yield case.inserting("Add a wind-up pose", lingering(case.waypoints, case.index - 1, seconds))


def _add_crouch(case: _Case) -> Iterator[Edit]:
    index, crouches = case.index, case.added("crouch")
    if not crouches:
        return
    before, seconds = lingering(case.waypoints, index - 1, 0), _seconds(*crouches)
    low = pulling(without(before, *POINTS[4:6], *POINTS[8:]), _written(crouches[0], before, _ENDS[:2]).points)
    if index and not (last := case.waypoints[index - 1]).reaches:
        for longer in (max(last.seconds, seconds), last.seconds + seconds):
            pose = replace(low, seconds=round(longer, 3), release=last.release)
            yield Edit(
                f"Crouch in pose {index}", spliced(case.waypoints, index - 1, index, [pose]), index - 1
            )
    for longer in (seconds, seconds + 3 * TICK_SECONDS):
        yield case.inserting("Add a crouch", replace(low, seconds=round(longer, 3), guard=()))


def _shorten_leap(case: _Case) -> Iterator[Edit]:
    poses, index = standalone(case.waypoints), case.index
    hips = [step.pose.x for step in case.routine.steps if step.waypoint is not None]
    if index and (gone := hips[index] - hips[index - 1]):
        for share in _LEAP_SHARES:
            nearer = [carried_on(pose, gone * (share - 1)) for pose in poses[index:]]
            yield Edit("Make the leap shorter", chained(poses[:index] + nearer), index)
    on_foot = without(poses[index], "head", *(point for leg in LEGS for point in (leg.tip, leg.joint)))
    down = _written(case.step, on_foot, ("pelvis",))
    down = replace(down, seconds=min(down.seconds, poses[index].seconds, 0.3))
    yield Edit("Land in this pose", spliced(case.waypoints, index, index + 1, [down]), index)


def _fall_faster(case: _Case) -> Iterator[Edit]:
    seconds = min(0.3, case.waypoints[case.index].seconds)
    yield Edit(f"Give it {seconds:.2f} s", with_one(case.waypoints, case.index, seconds=seconds), case.index)


def _lower(case: _Case) -> Iterator[Edit]:
    hips = case.waypoints[case.index].points["pelvis"]
    assert isinstance(hips, Target)
    yield case.placing("Lower it to the top of a leap", {"pelvis": replace(hips, y=HIGHEST_HIPS)})


def _bring_into_reach(case: _Case) -> Iterator[Edit]:
    point = case.ruling.point
    pull, limb = case.waypoints[case.index].points[point], LIMB_OF.get(point)
    assert isinstance(pull, Target)
    reached = target_at(as_written(case.step.pose, point), pull.lane)
    yield case.placing("Move the ring to where it gets", {point: reached})
    yield case.placing("Let it follow the body", {limb.joint if limb else point: "stance"})
    yield case.placing("Let it follow the body", {point: "stance"})


def _wait(case: _Case) -> Iterator[Edit]:
    seconds = _seconds(*case.added("wait"))
    yield case.inserting("Add a pause", lingering(case.waypoints, case.index - 1, seconds))


def _cross_one_lane(case: _Case) -> Iterator[Edit]:
    seconds = round((LANE_TICKS + LANE_RECOVERY_TICKS) * TICK_SECONDS, 3)
    middle = pulling(
        lingering(case.waypoints, case.index - 1, seconds),
        _written(case.step, Waypoint(0), ("pelvis",)).points,
    )
    yield case.inserting("Stop in the middle lane first", middle)


def _let_go_sooner(case: _Case) -> Iterator[Edit]:
    waypoints, index = case.waypoints, case.index
    grabbed = max((number for number in range(index) if waypoints[number].grab), default=index - 1)
    for factor in (0.75, 0.5):
        carry = stretched(waypoints[grabbed + 1 : index + 1], factor)
        yield Edit("Carry them faster", (*waypoints[: grabbed + 1], *carry, *waypoints[index + 1 :]), index)
    for number in islice(range(index - 1, -1, -1), 2):
        yield Edit(f"Let go in pose {number + 1}", with_one(waypoints, number, release=True), number)


_MENDS: dict[Rule, Callable[[_Case], Iterator[Edit]]] = {
    Rule.TOO_FAST: _give_time,
    Rule.TOO_HIGH: _lower,
    Rule.OUT_OF_REACH: _bring_into_reach,
    Rule.NO_WIND_UP: _add_wind_up,
    Rule.SHORT_WIND_UP: _lengthen_wind_up,
    Rule.SHORT_CROUCH: _add_crouch,
    Rule.HURRIED: _take_time,
    Rule.BROUGHT_DOWN: _shorten_leap,
    Rule.SLOW_FALL: _fall_faster,
    Rule.LANE_RECOVERY: _wait,
    Rule.TWO_LANES: _cross_one_lane,
    Rule.LONG_GRIP: _let_go_sooner,
}
