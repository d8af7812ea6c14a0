"""Two moves made into one. The result holds its own waypoints, and owes nothing to its ingredients."""

from collections.abc import Mapping
from itertools import accumulate, pairwise
from math import dist
from typing import Literal, NamedTuple

from game.anatomy import ANKLE_HEIGHT, ARMS, LEGS, LIMB_OF, LIMBS, Limb, Point
from game.errors import GameError
from game.moves.move import (
    LONGEST_MOVE_SECONDS,
    MOST_WAYPOINTS,
    Kind,
    Move,
    Pull,
    Target,
    Waypoint,
    target_at,
)
from game.moves.passage import Passage
from game.moves.planning import plan, pulls_so_far, steps_as_written
from game.moves.routine import Step
from game.names import LONGEST_NAME
from game.pose import Pose

Member = Literal["body", "lead arm", "rear arm", "lead leg", "rear leg"]
MEMBERS: dict[Member, Limb | None] = {
    "body": None, "lead arm": ARMS[0], "rear arm": ARMS[1], "lead leg": LEGS[0], "rear leg": LEGS[1],
}  # fmt: skip
Owners = Mapping[Member, int]  # 0 for the first move, 1 for the second

_IDLE = 0.16  # m: a move that shifts a limb less than this does not really want it
_NEEDED = 10.0  # how much a move wants what it strikes or blocks with: more than any shift
_SAME_MOMENT = 0.03  # s


def in_sequence(first: Move, second: Move, stance: Pose) -> Move:
    end = plan(first, stance).steps[-1]
    waypoints = _with_guards(first, stance)
    # The second starts afresh from wherever the first left off.
    afresh: dict[Point, Pull] = dict.fromkeys(list(pulls_so_far(first.waypoints))[-1], "stance")
    if abs(end.pose.x) > 0.01 or end.lane:
        afresh["pelvis"] = target_at((end.pose.x, stance.y), end.lane)
    for waypoint in _with_guards(second, stance):
        points = {point: _carried(point, pull, end, stance) for point, pull in waypoint.points.items()}
        waypoints.append(Waypoint(waypoint.seconds, afresh | points, waypoint.strikes, waypoint.guard))
        afresh = {}
    return _combination(first, second, "then", waypoints)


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
        Waypoint(waypoint.seconds, waypoint.points, waypoint.strikes, _guarding(step))
        for waypoint, step in zip(move.waypoints, steps, strict=True)
    ]


def _guarding(step: Step) -> tuple[Point, ...]:
    return tuple(
        sorted(point for point in step.placed if point in LIMB_OF and LIMB_OF[point].upper in step.guards)
    )


def _combination(first: Move, second: Move, joint: str, waypoints: list[Waypoint]) -> Move:
    if len(waypoints) > MOST_WAYPOINTS or sum(each.seconds for each in waypoints) > LONGEST_MOVE_SECONDS:
        raise GameError(
            f"Together they pass the limit of {MOST_WAYPOINTS} poses or {LONGEST_MOVE_SECONDS:g} seconds."
        )
    kind: Kind = (
        "defence"
        if any(each.guard for each in waypoints) or first.kind == second.kind == "defence"
        else "movement"
    )
    kind = "attack" if any(each.strikes for each in waypoints) else kind
    name = f"{first.name} {joint} {second.name}"[:LONGEST_NAME].strip()
    return Move(name=name, kind=kind, waypoints=tuple(waypoints))


class _Timeline:
    """One move's poses against the clock."""

    def __init__(self, move: Move, stance: Pose) -> None:
        self.stance = stance
        self.steps = list(steps_as_written(move.kind, move.waypoints, stance, []))
        self.times = list(accumulate((waypoint.seconds for waypoint in move.waypoints), initial=0.0))
        self.first_strike = next(
            (self.times[n + 1] for n, step in enumerate(self.steps) if step.strikes), None
        )

    def spans(self) -> list[tuple[float, float, Step]]:
        return [(*span, step) for span, step in zip(pairwise(self.times), self.steps, strict=True)]

    def at(self, time: float) -> Step:
        before = self.stance
        if time <= self.times[0]:
            return Step(before, 0)
        for start, end, step in self.spans():
            if time <= end + _SAME_MOMENT:
                pose = Passage(before, step.pose).at(min(1.0, (time - start) / (end - start)))
                return Step(pose, 0, None, step.lane, step.limb_lanes, step.placed, step.slack, step.guards)
            before = step.pose
        moved = self.steps[-1].placed.intersection({"pelvis"})
        return Step(self.stance._replace(x=before.x), 0, lane=self.steps[-1].lane, placed=moved)

    def want(self, limb: Limb | None) -> float:
        """How much the move needs a limb, or the body: 0 if it hardly uses it."""
        shift = 0.0
        for step in self.steps:
            strikers = {LIMB_OF.get(strike.limb) for strike in step.strikes}
            if limb in strikers or (limb and limb.upper in step.guards) or (limb is None and step.lane):
                return _NEEDED
            if limb is None:
                # A punch has to lean in to land, and a jump or a step is nothing without the body.
                leans_in = bool(strikers & set(ARMS))
                shift = max(
                    shift,
                    0.3 * leans_in + dist(step.pose[:2], self.stance[:2]),
                    2 * _IDLE * bool(step.placed & {"head"}),
                )
                shift = max(shift, 1 + step.pose.y) if step.pose.y > 1.0 else shift
            elif not (limb.is_leg and step.pose.planted(limb)):
                shift = max(
                    shift,
                    dist(
                        self.stance.bent(limb, step.pose.bend(limb)).spot(limb.tip),
                        self.stance.spot(limb.tip),
                    ),
                )
        return shift if shift > _IDLE else 0.0


class Claim(NamedTuple):
    owner: int  # the move that needs it more
    contested: bool  # both want it, so the player should choose


def claims(first: Move, second: Move, stance: Pose) -> dict[Member, Claim]:
    timelines = (_Timeline(first, stance), _Timeline(second, stance))
    found: dict[Member, Claim] = {}
    for member, limb in MEMBERS.items():
        mine, theirs = (timeline.want(limb) for timeline in timelines)
        # What neither wants goes with the body.
        owner = int(theirs > mine) if mine or theirs or limb is None else found["body"].owner
        found[member] = Claim(owner, bool(mine and theirs))
    return found


def in_parallel(first: Move, second: Move, stance: Pose, choices: Owners | None = None) -> Move:
    """The quicker of two attacks waits, so that their first strikes land together."""
    owners = {member: claim.owner for member, claim in claims(first, second, stance).items()} | dict(
        choices or {}
    )
    timelines = (_Timeline(first, stance), _Timeline(second, stance))
    landings = [timeline.first_strike for timeline in timelines]
    if landings[0] is not None and landings[1] is not None:
        for timeline in timelines:
            wait = max(landings[0], landings[1]) - (timeline.first_strike or 0.0)
            timeline.times = [time + wait for time in timeline.times]
    owner_of = {limb: owners[member] for member, limb in MEMBERS.items()}
    strikes = [
        (start, end, strike)
        for number, timeline in enumerate(timelines)
        for start, end, step in timeline.spans()
        for strike in step.strikes
        if owner_of[LIMB_OF.get(strike.limb)] == number
    ]
    moments = [0.0]
    for time in sorted(timelines[0].times + timelines[1].times):
        mid_strike = any(start + 1e-6 < time < end - 1e-6 for start, end, _ in strikes)
        if not mid_strike and (
            time - moments[-1] > _SAME_MOMENT
            or any(end - moments[-1] > 0 and time == end for _, end, _ in strikes)
        ):
            moments.append(time)
    moments = moments if len(moments) > 1 else [0.0, _SAME_MOMENT]
    waypoints, pulled = [], dict[Point, Pull]()
    for start, end in pairwise(moments):
        due = {strike.limb: strike for _, lands, strike in strikes if start < lands <= end}
        pulls, guard = _merged([timeline.at(end) for timeline in timelines], owner_of)
        aimed = {LIMB_OF[limb] for limb in due if limb in LIMB_OF}
        changes = {
            point: pulls.get(point, "stance") for point in pulled | pulls if LIMB_OF.get(point) not in aimed
        }
        changes = {point: pull for point, pull in changes.items() if pull != pulled.get(point, "stance")}
        pulled |= changes
        waypoints.append(Waypoint(max(0.01, round(end - start, 3)), changes, tuple(due.values()), guard))
    return _combination(first, second, "with", waypoints)


def _merged(
    steps: list[Step], owner_of: Mapping[Limb | None, int]
) -> tuple[dict[Point, Pull], tuple[Point, ...]]:
    """Each limb as its owner holds it, hung from the body as the body's owner holds that."""
    body = steps[owner_of[None]]
    pose = body.pose
    pulls: dict[Point, Pull] = {}
    guard: list[Point] = []
    for number, limb in ((None, None), *enumerate(LIMBS)):
        step = steps[owner_of[limb]]
        lane = body.lane
        if limb is not None and number is not None:
            pose = pose.bent(limb, step.pose.bend(limb))
            if limb.is_leg and step.pose.planted(limb) and body.pose.planted(limb):
                pose = pose.reaching(limb, (pose.spot(limb.tip)[0], ANKLE_HEIGHT))
            lane = body.lane + step.limb_lanes[number] if step.limb_lanes[number] else 0
            guard += [point for point in _guarding(step) if LIMB_OF[point] is limb]
        points: tuple[Point, Point] = (limb.joint, limb.tip) if limb else ("head", "pelvis")
        pulls |= {point: None for point in points if point in step.slack}
        pulls |= {
            point: target_at(pose.spot(point), lane if point != "head" else 0)
            for point in points
            if point in step.placed
        }
    return pulls, tuple(guard)
