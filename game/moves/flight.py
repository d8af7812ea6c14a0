"""The rules of the air: what goes up comes down in time, and pays with a crouch and a landing."""

from dataclasses import replace
from itertools import groupby, pairwise
from math import ceil, pi, sin

from game.base.clock import TICK_SECONDS, to_ticks
from game.body.anatomy import LEGS, LIMB_OF
from game.body.pose import Pose
from game.moves.limits import FOLLOW_THROUGH_TICKS, least_ticks, pause, ticks_needed
from game.moves.passage import SWEPT, Passage
from game.moves.posing import airborne, crouched, grounded, tucked, whole_turns
from game.moves.routine import Step
from game.moves.rulings import Rule, Ruling

FLIGHT_TICKS = to_ticks(0.75)  # from take-off until the fall begins: a leap, never a hover
_QUICK_FALL_TICKS, _SLOW_FALL_TICKS = to_ticks(0.17), to_ticks(0.4)  # from the last pose in the air
_GROUND_TICKS = to_ticks(0.25)  # on the floor between two leaps, so that a sweep has its chance
_FREE_SECONDS, _FREE_HIPS = 0.6, 1.25  # in the air, and m: a plain jump costs nothing
# The crouch, and the landing too, take this long for each second and each metre beyond those.
_PRICE_PER_SECOND, _PRICE_PER_METRE = 0.6, 0.3
_PRICE_OF_A_FLIP, _DEAREST = 0.12, 0.3  # s: the least for turning over, and the most for anything
_CROUCHING = 0.08  # m below the stance at which hips count as gathered
_WIDEST_TURN = 0.95 * pi  # rad between two poses, beyond which it needs one on the way
_FLIP_HIPS = (0.85, 1.45)  # m at the ends and the top of a flip whose path is not written
_TOUCH_DOWN = 1.7  # times its mean speed of descent: it lands with weight, and is not lowered


def arc_turns(steps: list[Step], stance: Pose) -> list[Step]:
    """A flip that is written as one waypoint is given its way up and over."""
    arced, before = [], stance
    for step in steps:
        pieces = ceil(abs(step.pose.turn - before.turn) / _WIDEST_TURN)
        ticks = max(1, step.ticks // max(1, pieces))
        for piece in range(1, pieces):
            pose = tucked(Passage(before, step.pose).at(piece / pieces))
            low, high = _FLIP_HIPS
            pose = pose._replace(y=max(pose.y, low + (high - low) * sin(pi * piece / pieces)))
            arced.append(replace(pause(step, ticks, None), pose=pose))
        arced.append(replace(step, ticks=max(1, step.ticks - ticks * (pieces - 1))) if pieces > 1 else step)
        before = step.pose
    return arced


def _aloft(step: Step) -> bool:
    """A leg that strikes is not stood on, wherever it is written, since it is aimed again as it is thrown."""
    kicking = {LIMB_OF.get(strike.limb) for strike in step.strikes}.intersection(LEGS)
    stands = any(step.pose.planted(leg) for leg in LEGS if leg not in kicking)
    return airborne(step.pose) or (bool(kicking) and not stands)


def hurry_flights(steps: list[Step], stance: Pose, rulings: list[Ruling]) -> list[Step]:
    """A strike or a flip that would not fit in the air is done faster, sooner than be done on the floor."""
    lawful = [Step(stance, 0)]
    for aloft, group in groupby(steps, _aloft):
        run = list(group)
        if aloft:
            quick = _fitted_into_the_air(lawful[-1].pose, run)
        else:
            quick = [_in_time_to_land(lawful[-1], run[0]), *run[1:]]
        rulings += (
            Ruling(Rule.HURRIED, new.source) for old, new in zip(run, quick, strict=True) if new != old
        )
        lawful += quick
    return lawful[1:]


def _fitted_into_the_air(before: Pose, flight: list[Step]) -> list[Step]:
    """Each step gives up its share of the time that it can spare. Unchanged if that would not do."""
    stunts = [index for index, step in enumerate(flight) if step.strikes or step.pose.tilted]
    if not stunts:
        return flight
    flight, rest = flight[: stunts[-1] + 1], flight[stunts[-1] + 1 :]
    starts = [before, *(step.pose for step in flight)]
    spare = [step.ticks - least_ticks(start, step) for start, step in zip(starts, flight, strict=False)]
    over = sum(step.ticks + FOLLOW_THROUGH_TICKS * bool(step.strikes) for step in flight) - FLIGHT_TICKS
    if 0 < over <= sum(spare):
        cuts = (ceil(each * over / sum(spare)) for each in spare)
        flight = [replace(step, ticks=step.ticks - cut) for step, cut in zip(flight, cuts, strict=True)]
    return flight + rest


def _in_time_to_land(before: Step, step: Step) -> Step:
    if not (_aloft(before) and (step.strikes or before.pose.tilted)):
        return step
    slowest = max(
        _SLOW_FALL_TICKS - FOLLOW_THROUGH_TICKS * bool(step.strikes), least_ticks(before.pose, step)
    )
    return replace(step, ticks=min(step.ticks, slowest))


def limit_flight(steps: list[Step], stance: Pose, rulings: list[Ruling]) -> list[Step]:
    lawful: list[Step] = []
    rested, left = _GROUND_TICKS, list(steps)
    while left:
        if not _aloft(left[0]):
            rested += left[0].ticks
            lawful.append(left.pop(0))
            continue
        before = lawful[-1] if lawful else Step(stance, 0)
        flight, left = _in_the_air(before, left, stance, rulings)
        if not flight:
            continue
        price = _price_of(flight)
        lawful += _crouch(before, flight[0], max(price, _GROUND_TICKS - rested), stance, rulings)
        lawful += flight
        rested = price // 2  # the rest of the price is the way back up
        if rested:
            lawful.append(
                Step(crouched(stance, flight[-1].pose), rested, added="landing", lane=flight[-1].lane)
            )
    return lawful


def _in_the_air(
    before: Step, steps: list[Step], stance: Pose, rulings: list[Ruling]
) -> tuple[list[Step], list[Step]]:
    """The steps from take-off to touch-down, and those that are left."""
    aloft = list(next(groupby(steps, _aloft))[1])
    flight: list[Step] = []
    while aloft and sum(step.ticks for step in flight) + aloft[0].ticks <= FLIGHT_TICKS:
        flight.append(aloft.pop(0))
    left, last = steps[len(flight) + len(aloft) :], flight[-1] if flight else before
    if aloft:
        rulings.append(Ruling(Rule.BROUGHT_DOWN, aloft[0].source))
        turn = whole_turns(last.pose.turn)
        # What is left of the move is done upright, or it would have to catch up with its own turning.
        left = [each for step in aloft for each in _on_the_floor(step, stance)] + left
        left = [replace(step, pose=step.pose._replace(turn=turn)) for step in left]
    if flight and left and not aloft and _falls_to(last, left[0]):
        flight.append(left.pop(0))
    elif flight:
        # With its own last pose too slow to arrive, it falls first: a slow descent would be a way to hover.
        if left and not aloft:
            rulings.append(Ruling(Rule.SLOW_FALL, left[0].source))
        pose = grounded(last.pose, stance)
        if last.pose.tilted:
            pose = stance._replace(x=pose.x, turn=left[0].pose.turn if left else pose.turn, spin=pose.spin)
        flight.append(
            replace(pause(last, max(_QUICK_FALL_TICKS, ticks_needed(last.pose, pose)), "fall"), pose=pose)
        )
    return flight, left


def _falls_to(aloft: Step, step: Step) -> bool:
    quickest = least_ticks(aloft.pose, step) + FOLLOW_THROUGH_TICKS * bool(step.strikes)
    return step.ticks <= max(_SLOW_FALL_TICKS, quickest)


def _on_the_floor(step: Step, stance: Pose) -> list[Step]:
    step = replace(step, pose=grounded(step.pose, stance))
    if not step.strikes or step.ticks <= _QUICK_FALL_TICKS:
        return [step]
    # A kick is aimed again as it is thrown, which could lift the foot just put down.
    # So the body gets there first, on its feet, and the kick itself is brief.
    there = stance._replace(x=step.pose.x, spin=step.pose.spin)
    return [replace(pause(step, step.ticks, "walk"), pose=there), replace(step, ticks=_QUICK_FALL_TICKS)]


def _price_of(flight: list[Step]) -> int:
    seconds, hips = sum(step.ticks for step in flight) * TICK_SECONDS, max(step.pose.y for step in flight)
    price = _PRICE_PER_SECOND * max(0.0, seconds - _FREE_SECONDS) + _PRICE_PER_METRE * max(
        0.0, hips - _FREE_HIPS
    )
    least = _PRICE_OF_A_FLIP * any(step.pose.tilted for step in flight)
    return to_ticks(min(_DEAREST, max(least, price)))


def _crouch(before: Step, first: Step, ticks: int, stance: Pose, rulings: list[Ruling]) -> list[Step]:
    """Whatever the move's own crouch lacks. One that strikes or blocks is not open to attack, and is none."""
    gathered = before.pose.y < stance.y - _CROUCHING and not (before.strikes or before.guards)
    if (lacking := ticks - before.ticks * gathered) <= 0:
        return []
    rulings.append(Ruling(Rule.SHORT_CROUCH, first.source))
    if gathered:
        return [pause(before, lacking, "crouch")]
    pose = crouched(stance, before.pose)._replace(spin=before.pose.spin)
    return [Step(pose, max(lacking, ticks_needed(before.pose, pose)), added="crouch", lane=before.lane)]


def swept(steps: list[Step], stance: Pose) -> list[Step]:
    """In the air, or in the middle of a spin, the body keeps its speed from one step into the next."""
    poses = [stance, *(step.pose for step in steps)]
    rates = [
        [(end[field] - start[field]) / step.ticks for field in SWEPT]
        for (start, end), step in zip(pairwise(poses), steps, strict=True)
    ]
    still = [0.0] * len(SWEPT)
    passing = [still]  # the speeds at each pose
    for pose, (arriving, leaving) in zip(poses[1:], pairwise(rates), strict=False):
        through = [_blended(*pair) for pair in zip(arriving, leaving, strict=True)]
        passing.append(through if airborne(pose) or through[-1] else still)
    passing.append(still)
    smoothed = []
    for step, start, rate, (leaving, arriving) in zip(steps, poses, rates, pairwise(passing), strict=False):
        ends = (
            [arriving[0], _TOUCH_DOWN * rate[1], *arriving[2:]]
            if airborne(start) and not airborne(step.pose)
            else arriving
        )
        sweep = tuple(
            (first * step.ticks, last * step.ticks) for first, last in zip(leaving, ends, strict=True)
        )
        moves = airborne(start) or airborne(step.pose) or step.pose.spin != start.spin
        smoothed.append(replace(step, sweep=sweep) if moves else step)
    return smoothed


def _blended(arriving: float, leaving: float) -> float:
    """The harmonic mean, with which a curve through the poses never overshoots one."""
    return 2 * arriving * leaving / (arriving + leaving) if arriving * leaving > 0 else 0.0
