"""The limits that keep any move honest. They bend a move to the rules and say what they did.

Each takes the steps so far and returns them made lawful. None knows a move's name.
"""

from dataclasses import replace
from math import ceil, dist, floor

from game.base.clock import TICK_SECONDS, TICKS_PER_SECOND, to_ticks
from game.body.anatomy import LIMB_OF, LIMBS, POINTS
from game.body.pose import Pose
from game.moves.aiming import stretch_of
from game.moves.move import Grab, Kind, Reach
from game.moves.posing import airborne, whole_turns
from game.moves.routine import Addition, Step
from game.moves.rulings import Rule, Ruling

# Top speeds of a pose's average motion. The strings can follow these, and nothing teleports.
FORWARD_SPEED = 2.4  # m/s
BACKWARD_SPEED = 1.8  # m/s: slower, so that a chase can be won
RISING_SPEED = 3.6  # m/s, up or down
LEANING_SPEED = 5.0  # rad/s
LIMB_SPEED = 6.5  # m/s of a hand or foot against its shoulder or hip
STRIKE_SPEED = 10.0  # m/s, the same while it strikes
SWING_SPEED = 18.0  # rad/s of a limb bone that is not striking

TURN_SPEED, SPIN_SPEED = 15.0, 19.0  # rad/s: a flip in 0.42 s, and a spin in a third of one
LANE_TICKS = to_ticks(0.2)  # to cross into the next lane
LANE_RECOVERY_TICKS = to_ticks(0.3)  # after that, before another crossing or a strike

WIND_UP_TICKS = to_ticks(0.05)  # before any strike, so that it can be seen coming
LONG_WIND_UP_TICKS = to_ticks(0.2)  # for a leg or the head, a wide strike or a grab
_FREE_REACH, _SECONDS_PER_METRE = 0.9, 1.2  # m that a jab reaches, and the price of going further
_SEEN_COMING_TICKS = to_ticks(0.38)  # from a move's start: anyone who is watching can answer this
_FLURRY_STEP = 0.2  # m that each punch of a flurry may gain on the last
HOLD_TICKS = to_ticks(1.0)  # for which a grip can be kept
STRIKE_TICKS = to_ticks(0.08)  # the quickest strike
FOLLOW_THROUGH_TICKS = 2  # the limb trails its string by about this much
RECOVERY_TICKS = to_ticks(0.2)  # after an attack's last strike: a miss can be punished
DEFENCE_TICKS = to_ticks(0.3)  # the shortest defence: a wrong guess has a price
SHORTEST_TICKS = to_ticks(0.1)  # of any move at all

_LYING = 0.3  # m: with its hips lower than any duck's, little but a sweep can reach it
_AT_HOME = 0.03  # m: a last waypoint this near the stance is the return to it

# No move may earn faster than this. The best starter attack earns about seven tenths of it.
POINTS_PER_SECOND = 21.0


def ticks_needed(start: Pose, end: Pose, strikes: tuple[Reach, ...] = ()) -> int:
    """The least time in which the rules let one pose become another."""
    forward = end.x - start.x
    seconds = [
        forward / FORWARD_SPEED if forward > 0 else -forward / BACKWARD_SPEED,
        abs(end.y - start.y) / RISING_SPEED,
        abs(end.lean - start.lean) / LEANING_SPEED,
        abs(end.turn - start.turn) / TURN_SPEED,
        abs(end.spin - start.spin) / SPIN_SPEED,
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


def least_ticks(before: Pose, step: Step) -> int:
    return max(ticks_needed(before, step.pose, step.strikes), STRIKE_TICKS if step.strikes else 1)


def limit_speed(steps: list[Step], stance: Pose, rulings: list[Ruling]) -> list[Step]:
    lawful, before = [], stance
    for step in steps:
        least = least_ticks(before, step)
        if least > step.ticks + 1:
            rulings.append(Ruling(Rule.TOO_FAST, step.source))
        lawful.append(replace(step, ticks=max(step.ticks, least)))
        before = step.pose
    return lawful


def limit_wind_up(steps: list[Step], stance: Pose, rulings: list[Ruling]) -> list[Step]:
    """Every strike has time to be seen coming, and ends with a follow-through."""
    lawful: list[Step] = []
    gathered, origin = 0, 0.0
    for step in steps:
        if not step.strikes:
            lawful.append(step)
            gathered += step.ticks
            continue
        before = lawful[-1] if lawful else Step(stance, 0)
        needed = max(_wind_up_for(strike, step, origin) for strike in step.strikes)
        lacking = 0 if _flurries(before, step) else needed - gathered
        if lacking > 0 and gathered:
            rulings.append(Ruling(Rule.SHORT_WIND_UP, step.source))
            lawful[-1] = replace(before, ticks=before.ticks + lacking)
        elif lacking > 0:
            rulings.append(Ruling(Rule.NO_WIND_UP, step.source))
            # After a strike the limb has to come back before it can go again.
            lawful.append(pause(before, max(lacking, RECOVERY_TICKS if before.strikes else 0), "wind-up"))
        lawful.append(replace(step, ticks=step.ticks + FOLLOW_THROUGH_TICKS))
        gathered, origin = 0, step.pose.x
    return lawful


def _wind_up_for(strike: Reach, step: Step, origin: float) -> int:
    """Reach is paid for in time, so only what is thrown from close by has to be guessed."""
    beyond = stretch_of(step.pose, strike.limb, step.placed) - origin - _FREE_REACH
    for_reach = min(_SEEN_COMING_TICKS, WIND_UP_TICKS + STRIKE_TICKS + to_ticks(beyond * _SECONDS_PER_METRE))
    return max(WIND_UP_TICKS if _is_quick(strike) else LONG_WIND_UP_TICKS, for_reach - step.ticks)


def _is_quick(strike: Reach) -> bool:
    return strike.limb.endswith(("hand", "elbow")) and not (strike.wide or isinstance(strike, Grab))


def _flurries(before: Step, step: Step) -> bool:
    """One arm winds up while the other strikes, if it is to go no further than that one went."""
    if len(before.strikes) != 1 or len(step.strikes) != 1:
        return False
    (first,), (second,) = before.strikes, step.strikes
    if not (_is_quick(first) and _is_quick(second)) or LIMB_OF[first.limb] is LIMB_OF[second.limb]:
        return False
    further = stretch_of(step.pose, second.limb, step.placed) - stretch_of(
        before.pose, first.limb, before.placed
    )
    return further <= _FLURRY_STEP


def limit_lanes(steps: list[Step], rulings: list[Ruling]) -> list[Step]:
    """One lane at a time, with a recovery before the next crossing, strike or move."""
    lawful: list[Step] = []
    lane, owed = 0, 0
    for step in steps:
        if owed > 0 and (step.lane != lane or step.strikes):
            rulings.append(Ruling(Rule.LANE_RECOVERY, step.source))
            lawful.append(pause(lawful[-1], owed, "wait"))
            owed = 0
        if step.lane == lane:
            lawful.append(step)
        else:
            if abs(step.lane - lane) > 1:
                rulings.append(Ruling(Rule.TWO_LANES, step.source))
            lane += 1 if step.lane > lane else -1
            lawful.append(replace(step, lane=lane, ticks=max(step.ticks, LANE_TICKS)))
            owed = LANE_TICKS + LANE_RECOVERY_TICKS
        owed -= lawful[-1].ticks
    if owed > 0:
        lawful.append(pause(lawful[-1], owed, "wait"))
    return lawful


def limit_grip(steps: list[Step], rulings: list[Ruling]) -> list[Step]:
    """A grip ends in time, and before the next one begins."""
    lawful: list[Step] = []
    held = None  # ticks so far
    for step in steps:
        if held is not None and (step.grabs or held + step.ticks > HOLD_TICKS):
            rulings.append(Ruling(Rule.LONG_GRIP, step.source))
            lawful[-1], held = replace(lawful[-1], releases=True), None
        lawful.append(step)
        held = None if step.releases else 0 if step.grabs else None if held is None else held + step.ticks
    return lawful


def add_return(steps: list[Step], stance: Pose, kind: Kind) -> list[Step]:
    """End in the stance, no sooner than the kind of move allows."""
    last = steps[-1]
    home = stance._replace(x=last.pose.x, turn=last.pose.turn, spin=whole_turns(last.pose.spin))
    spent = sum(step.ticks for step in steps)
    least = DEFENCE_TICKS if kind == "defence" and last.placed else SHORTEST_TICKS
    if spent < least:
        steps = [*steps, pause(last, least - spent, "wait")]
    if all(dist(last.pose.shown(point), home.spot(point)) < _AT_HOME for point in POINTS):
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
    is_open = kind == "defence" and not any(airborne(step.pose) or step.pose.spin for step in steps)
    return [*steps, Step(home, ticks, added="return", lane=last.lane, open=is_open)]


def strike_recovery(step: Step) -> int:
    """A leg takes longer to come home from a strike than an arm."""
    kicks = any(strike.limb.endswith(("foot", "knee")) for strike in step.strikes)
    return round(RECOVERY_TICKS * (1.6 if kicks else 1.0))


def set_budgets(steps: list[Step]) -> list[Step]:
    """Let each strike earn for the time that was risked on it. Time in shelter is taken off that."""
    last = max((index for index, step in enumerate(steps) if step.strikes), default=0)
    lawful, gathered, since = [], 0, 0
    for index, step in enumerate(steps):
        gathered += 0 if _sheltered(step) else step.ticks
        if not step.strikes:
            lawful.append(step)
            continue
        its_own = steps[since : None if index == last else index + 1]
        risked = max(STRIKE_TICKS, sum(-each.ticks if _sheltered(each) else each.ticks for each in its_own))
        budget = floor(10 * POINTS_PER_SECOND * risked * TICK_SECONDS) / 10  # as points are counted
        lawful.append(replace(step, wind_up=gathered * TICK_SECONDS, budget=budget))
        gathered, since = 0, index + 1
    return lawful


def _sheltered(step: Step) -> bool:
    return bool(step.guards) or (step.pose.y < _LYING and not step.strikes)


def pause(step: Step, ticks: int, added: Addition | None) -> Step:
    return replace(step, ticks=ticks, strikes=(), releases=False, waypoint=None, added=added)
