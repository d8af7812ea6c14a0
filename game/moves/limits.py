"""The limits that keep any move honest. They bend a move to the rules and say what they did.

Each takes the steps so far and returns them made lawful. None knows a move's name.
"""

from dataclasses import replace
from math import ceil, dist

from game.base.clock import TICK_SECONDS, TICKS_PER_SECOND, to_ticks
from game.body.anatomy import LIMB_OF, LIMBS, POINTS
from game.body.pose import Pose
from game.moves.move import Kind, Strike
from game.moves.posing import airborne, grounded
from game.moves.routine import Step

# Top speeds of a pose's average motion. The strings can follow these, and nothing teleports.
FORWARD_SPEED = 2.4  # m/s
BACKWARD_SPEED = 1.8  # m/s: slower, so that a chase can be won
RISING_SPEED = 3.6  # m/s, up or down
LEANING_SPEED = 5.0  # rad/s
LIMB_SPEED = 6.5  # m/s of a hand or foot against its shoulder or hip
STRIKE_SPEED = 10.0  # m/s, the same while it strikes
SWING_SPEED = 18.0  # rad/s of a limb bone that is not striking

FLIGHT_TICKS = to_ticks(0.45)  # from take-off until the fall begins: a jump, never a hover
LANDING_TICKS = to_ticks(0.17)
GROUND_TICKS = to_ticks(0.25)  # on the floor between two jumps, so that a sweep has its chance

LANE_TICKS = to_ticks(0.2)  # to cross into the next lane
LANE_RECOVERY_TICKS = to_ticks(0.3)  # after that, before another crossing or a strike

WIND_UP_TICKS = to_ticks(0.05)  # before any strike, so that it can be seen coming
WIDE_WIND_UP_TICKS = to_ticks(0.2)  # a wide strike pays for its lanes in speed
STRIKE_TICKS = to_ticks(0.08)  # the quickest strike
FOLLOW_THROUGH_TICKS = 2  # the limb trails its string by about this much
RECOVERY_TICKS = to_ticks(0.2)  # after an attack's last strike: a miss can be punished
DEFENCE_TICKS = to_ticks(0.3)  # the shortest defence: a wrong guess has a price
SHORTEST_TICKS = to_ticks(0.1)  # of any move at all

_AT_HOME = 0.03  # m: a last waypoint this near the stance is the return to it

# No move may earn faster than this. The best starter attack earns about seven tenths of it.
POINTS_PER_SECOND = 21.0


def ticks_needed(start: Pose, end: Pose, strikes: tuple[Strike, ...] = ()) -> int:
    """The least time in which the rules let one pose become another."""
    forward = end.x - start.x
    seconds = [
        forward / FORWARD_SPEED if forward > 0 else -forward / BACKWARD_SPEED,
        abs(end.y - start.y) / RISING_SPEED,
        abs(end.lean - start.lean) / LEANING_SPEED,
    ]
    striking = {LIMB_OF.get(strike.limb) for strike in strikes}
    in_place = end._replace(x=start.x, y=start.y, lean=start.lean)
    for limb in LIMBS:
        travel = dist(start.spot(limb.tip), in_place.spot(limb.tip))
        swing = max(abs(end[bone] - start[bone]) for bone in (limb.upper, limb.lower))
        seconds.append(
            travel / STRIKE_SPEED if limb in striking else max(travel / LIMB_SPEED, swing / SWING_SPEED)
        )
    return ceil(max(seconds) * TICKS_PER_SECOND - 1e-6)


def limit_speed(steps: list[Step], stance: Pose, notes: list[str]) -> list[Step]:
    lawful, before = [], stance
    for step in steps:
        least = max(ticks_needed(before, step.pose, step.strikes), STRIKE_TICKS if step.strikes else 1)
        if least > step.ticks + 1:
            _note(notes, "too fast, so it is slowed down", step)
        lawful.append(replace(step, ticks=max(step.ticks, least)))
        before = step.pose
    return lawful


def limit_wind_up(steps: list[Step], stance: Pose, notes: list[str]) -> list[Step]:
    """Every strike follows a step that is not one, and ends with a follow-through."""
    lawful: list[Step] = []
    gathered = 0
    for step in steps:
        if not step.strikes:
            lawful.append(step)
            gathered += step.ticks
            continue
        wide = any(strike.wide for strike in step.strikes)
        lacking = (WIDE_WIND_UP_TICKS if wide else WIND_UP_TICKS) - gathered
        if lacking > 0:
            _note(notes, "a strike needs a wind-up, so one is added", step)
            before = lawful[-1] if lawful else Step(stance, 0)
            # After a strike the limb has to come back before it can go again.
            least = RECOVERY_TICKS if before.strikes else 0
            lawful.append(_pause(before, max(lacking, least)))
        lawful.append(replace(step, ticks=step.ticks + FOLLOW_THROUGH_TICKS))
        gathered = 0
    return lawful


def limit_lanes(steps: list[Step], notes: list[str]) -> list[Step]:
    """One lane at a time, with a recovery before the next crossing, strike or move."""
    lawful: list[Step] = []
    lane, owed = 0, 0
    for step in steps:
        if owed > 0 and (step.lane != lane or step.strikes):
            _note(notes, "a lane step needs time to recover", step)
            lawful.append(_pause(lawful[-1], owed))
            owed = 0
        if step.lane == lane:
            lawful.append(step)
        else:
            if abs(step.lane - lane) > 1:
                _note(notes, "only one lane at a time", step)
            lane += 1 if step.lane > lane else -1
            lawful.append(replace(step, lane=lane, ticks=max(step.ticks, LANE_TICKS)))
            owed = LANE_TICKS + LANE_RECOVERY_TICKS
        owed -= lawful[-1].ticks
    if owed > 0:
        lawful.append(_pause(lawful[-1], owed))
    return lawful


def limit_flight(steps: list[Step], stance: Pose, notes: list[str]) -> list[Step]:
    """What goes up comes down in time, and stays down for a moment."""
    lawful: list[Step] = []
    flown, rested = 0, GROUND_TICKS
    for step in steps:
        may_fly = (flown > 0 or rested >= GROUND_TICKS) and flown + step.ticks <= FLIGHT_TICKS
        if airborne(step.pose) and may_fly:
            lawful.append(step)
            flown, rested = flown + step.ticks, 0
            continue
        if airborne(step.pose):
            _note(notes, "too long in the air, so it comes down", step)
            step = replace(step, pose=grounded(step.pose, stance))  # noqa: PLW2901
            if step.strikes and step.ticks > LANDING_TICKS:
                # A kick is aimed again as it is thrown, which could lift the foot just put down.
                # So the body gets there first, on its feet, and the kick itself is brief.
                there = replace(_pause(step, step.ticks), pose=stance._replace(x=step.pose.x))
                lawful += [_landing(lawful[-1], stance), there] if flown else [there]
                step, flown, rested = replace(step, ticks=LANDING_TICKS), 0, 0  # noqa: PLW2901
        if flown and step.ticks > LANDING_TICKS + 3:
            # Or a slow descent would be a way to hover.
            lawful.append(_landing(lawful[-1], stance))
            flown = 0
        lawful.append(step)
        rested += 0 if flown else step.ticks
        flown = 0
    if flown:
        lawful.append(_landing(lawful[-1], stance))
    return lawful


def add_return(steps: list[Step], stance: Pose, kind: Kind) -> list[Step]:
    """End in the stance, no sooner than the kind of move allows."""
    last = steps[-1]
    home = stance._replace(x=last.pose.x)
    spent = sum(step.ticks for step in steps)
    least = DEFENCE_TICKS if kind == "defence" and last.placed else SHORTEST_TICKS
    if spent < least:
        steps = [*steps, _pause(last, least - spent)]
    if all(dist(last.pose.spot(point), home.spot(point)) < _AT_HOME for point in POINTS):
        steps, ticks = [*steps[:-1], replace(steps[-1], pose=home)], 0
    else:
        ticks = max(SHORTEST_TICKS, round(1.3 * ticks_needed(last.pose, home)))
    if last.slack:
        ticks = max(ticks, RECOVERY_TICKS)  # a limb set free may be anywhere
    if kind == "attack":
        struck = max(index for index, step in enumerate(steps) if step.strikes)
        ticks = max(ticks, RECOVERY_TICKS - sum(step.ticks for step in steps[struck + 1 :]))
        if struck == len(steps) - 1:
            ticks = max(ticks, strike_recovery(steps[struck]))
    if not ticks:
        return steps
    # A defence may flow into the next move, which is how a block is held.
    is_open = kind == "defence" and not any(airborne(step.pose) for step in steps)
    return [*steps, Step(home, ticks, lane=last.lane, open=is_open)]


def strike_recovery(step: Step) -> int:
    """A leg takes longer to come home from a strike than an arm."""
    kicks = any(strike.limb.endswith(("foot", "knee")) for strike in step.strikes)
    return round(RECOVERY_TICKS * (1.6 if kicks else 1.0))


def set_budgets(steps: list[Step]) -> list[Step]:
    """Let each strike earn for the time that was spent on it, and no more."""
    last = max((index for index, step in enumerate(steps) if step.strikes), default=0)
    lawful, spent = [], 0
    for index, step in enumerate(steps):
        spent += step.ticks
        if not step.strikes:
            lawful.append(step)
            continue
        after = sum(later.ticks for later in steps[index + 1 :]) if index == last else 0
        budget = POINTS_PER_SECOND * (spent + after) * TICK_SECONDS
        lawful.append(replace(step, wind_up=spent * TICK_SECONDS, budget=budget))
        spent = 0
    return lawful


def _landing(above: Step, stance: Pose) -> Step:
    return replace(_pause(above, LANDING_TICKS), pose=grounded(above.pose, stance))


def _pause(step: Step, ticks: int) -> Step:
    return replace(step, ticks=ticks, strikes=(), waypoint=None)


def _note(notes: list[str], text: str, step: Step) -> None:
    where = "" if step.waypoint is None else f" (waypoint {step.waypoint + 1})"
    notes.append(f"limited: {text}{where}")
