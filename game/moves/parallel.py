"""Two moves at once: each limb, and the body, follows whichever move it is given to."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import accumulate, pairwise
from math import degrees, dist
from typing import Literal, NamedTuple

from game.body.anatomy import ANKLE_HEIGHT, ARMS, LEGS, LIMB_OF, LIMBS, Limb, Point
from game.body.pose import Pose
from game.moves.combine import combination, guarding
from game.moves.move import Grab, Move, Pull, Reach, Strike, Waypoint, target_at
from game.moves.passage import Passage
from game.moves.planning import steps_as_written
from game.moves.posing import airborne, as_written, whole_turns
from game.moves.routine import Step

Member = Literal["body", "lead arm", "rear arm", "lead leg", "rear leg"]
_MEMBERS: dict[Member, Limb | None] = {
    "body": None, "lead arm": ARMS[0], "rear arm": ARMS[1], "lead leg": LEGS[0], "rear leg": LEGS[1],
}  # fmt: skip

# How much a move wants something is the metres that it shifts it, with these for comparison.
_IDLE = 0.16  # less than this, and it does not really want it
_LEANING_IN = 0.3  # more for the body, if a punch has to lean in to land
_NEEDED = 10.0  # what it strikes, blocks, jumps or changes lane with
_SAME_MOMENT = 0.03  # s


class Claim(NamedTuple):
    owner: int  # 0 if the first move wants it more, 1 if the second does
    contested: bool  # both want it, so the player should choose


class _Blow(NamedTuple):
    start: float
    end: float
    strike: Reach


class _Timeline:
    """One move's poses against the clock."""

    def __init__(self, move: Move, stance: Pose, wait: float = 0.0) -> None:
        self.stance = stance
        self.steps = list(steps_as_written(move.kind, move.waypoints, stance, []))
        self.times = list(accumulate((waypoint.seconds for waypoint in move.waypoints), initial=wait))
        self._spans = list(zip(pairwise(self.times), self.steps, strict=True))
        self.blows = [_Blow(*span, strike) for span, step in self._spans for strike in step.strikes]
        # A grip that nothing releases ends with its own move, though the other may go on.
        self.releases = [end for (_, end), step in self._spans if step.releases or step is self.steps[-1]]

    def at(self, time: float) -> Step:
        before = self.stance
        if time <= self.times[0]:
            return Step(before, 0)
        for (start, end), step in self._spans:
            if time <= end + _SAME_MOMENT:
                progress = (time - start) / (end - start) if time < end else 1.0
                return replace(step, pose=Passage(before, step.pose).at(progress))
            before = step.pose
        last = self.steps[-1]
        return Step(
            self.stance._replace(x=before.x, turn=whole_turns(before.turn), spin=whole_turns(before.spin)),
            0,
            lane=last.lane,
            placed=last.placed.intersection({"pelvis"}),
        )

    def want(self, limb: Limb | None) -> float:
        most = max(
            self._want_of_limb(step, limb) if limb else self._want_of_body(step) for step in self.steps
        )
        return most if most > _IDLE else 0.0

    def _want_of_limb(self, step: Step, limb: Limb) -> float:
        if limb.upper in step.guards or any(LIMB_OF.get(strike.limb) is limb for strike in step.strikes):
            return _NEEDED
        if limb.is_leg and step.pose.planted(limb):
            return 0.0
        return dist(self.stance.bent(limb, step.pose.bend(limb)).spot(limb.tip), self.stance.spot(limb.tip))

    def _want_of_body(self, step: Step) -> float:
        strikers = {LIMB_OF.get(strike.limb) for strike in step.strikes}
        if None in strikers or step.lane or step.grabs or step.pose.spin or airborne(step.pose):
            return _NEEDED
        shift = dist(step.pose.spot("pelvis"), self.stance.spot("pelvis"))
        return shift + _LEANING_IN * bool(strikers.intersection(ARMS))


def claims(first: Move, second: Move, stance: Pose) -> dict[Member, Claim]:
    timelines = (_Timeline(first, stance), _Timeline(second, stance))
    found: dict[Member, Claim] = {}
    for member, limb in _MEMBERS.items():
        mine, theirs = (timeline.want(limb) for timeline in timelines)
        # What neither wants goes with the body.
        owner = int(theirs > mine) if mine or theirs or limb is None else found["body"].owner
        found[member] = Claim(owner, bool(mine and theirs))
    return found


def in_parallel(first: Move, second: Move, stance: Pose, choices: Mapping[Member, int] | None = None) -> Move:
    owner_of = {
        _MEMBERS[member]: (choices or {}).get(member, claim.owner)
        for member, claim in claims(first, second, stance).items()
    }
    timelines = _aligned(first, second, stance)
    blows = [
        blow
        for number, timeline in enumerate(timelines)
        for blow in timeline.blows
        if owner_of[LIMB_OF.get(blow.strike.limb)] == number
    ]
    waypoints: list[Waypoint] = []
    pulled: dict[Point, Pull] = {}
    turning = any(step.pose.turn or step.pose.spin for step in timelines[owner_of[None]].steps)
    releases = [
        min(time for time in timelines[owner_of[LIMB_OF[blow.strike.limb]]].releases if time >= blow.end)
        for blow in blows
        if isinstance(blow.strike, Grab)
    ]
    for start, end in pairwise(_moments(timelines, blows)):
        due = {blow.strike.limb: blow.strike for blow in blows if start < blow.end <= end}
        aimed = {LIMB_OF[striker] for striker in due if striker in LIMB_OF}
        steps = [timeline.at(end) for timeline in timelines]
        (pulls, guard), body = _merged(steps, owner_of), steps[owner_of[None]].pose
        changes = {
            point: pulls.get(point, "stance")
            for point in pulled | pulls
            if LIMB_OF.get(point) not in aimed and pulls.get(point, "stance") != pulled.get(point, "stance")
        }
        pulled |= changes
        strikes = tuple(each for each in due.values() if isinstance(each, Strike))
        grab = next((each for each in due.values() if isinstance(each, Grab)), None)
        release = any(start + _SAME_MOMENT < time <= end + _SAME_MOMENT for time in releases)
        turn, spin = (round(degrees(angle)) if turning else None for angle in (body.turn, body.spin))
        seconds = max(0.01, round(end - start, 3))
        waypoints.append(Waypoint(seconds, changes, strikes, guard, turn, spin, grab, release))
    return combination(first, second, "with", waypoints)


def _aligned(first: Move, second: Move, stance: Pose) -> list[_Timeline]:
    """The quicker of two attacks waits, so that their first strikes land together."""
    timelines = [_Timeline(move, stance) for move in (first, second)]
    if not all(timeline.blows for timeline in timelines):
        return timelines
    landings = [timeline.blows[0].end for timeline in timelines]
    return [
        _Timeline(move, stance, max(landings) - lands)
        for move, lands in zip((first, second), landings, strict=True)
    ]


def _moments(timelines: list[_Timeline], blows: list[_Blow]) -> list[float]:
    """When the combination's waypoints fall: at either move's, but never in the middle of a strike."""
    moments = [0.0]
    for time in sorted({time for timeline in timelines for time in timeline.times}):
        mid_strike = any(blow.start + 1e-6 < time < blow.end - 1e-6 for blow in blows)
        if not mid_strike and (time - moments[-1] > _SAME_MOMENT or any(time == blow.end for blow in blows)):
            moments.append(time)
    return moments if len(moments) > 1 else [0.0, _SAME_MOMENT]


def _merged(
    steps: list[Step], owner_of: Mapping[Limb | None, int]
) -> tuple[dict[Point, Pull], tuple[Point, ...]]:
    """The pulls and the guard: each limb as its owner holds it, hung from the body as its owner does."""
    body = steps[owner_of[None]]
    pulls = _pulls(body, body.pose, ("head",), 0) | _pulls(body, body.pose, ("pelvis",), body.lane)
    guard: list[Point] = []
    for number, limb in enumerate(LIMBS):
        step = steps[owner_of[limb]]
        pose = body.pose.bent(limb, step.pose.bend(limb))
        if limb.is_leg and step.pose.planted(limb) and body.pose.planted(limb):
            pose = pose.reaching(limb, (pose.spot(limb.tip)[0], ANKLE_HEIGHT))
        reach = step.limb_lanes[number]
        pulls |= _pulls(step, pose, (limb.joint, limb.tip), body.lane + reach if reach else 0)
        guard += [point for point in guarding(step) if LIMB_OF[point] is limb]
    return pulls, tuple(guard)


def _pulls(step: Step, pose: Pose, points: tuple[Point, ...], lane: int) -> dict[Point, Pull]:
    return {
        point: target_at(as_written(pose, point), lane) if point in step.placed else None
        for point in points
        if point in step.placed | step.slack
    }
