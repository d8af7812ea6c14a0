"""Random changes to an attack, and crossings of two. What comes out is an ordinary move."""

from math import exp
from random import Random

from msgspec.structs import replace

from game.body.anatomy import ARMS, LIMB_OF, POINTS, STRIKERS, Part, Point
from game.body.pose import PLANTED_HEIGHT, clamp
from game.moves.move import Move, Pull, Target, Waypoint, target_at
from game.moves.stance import BOXER, BOXER_POSE
from game.moves.stunts import FLOURISHES

_OTHER_SIDE = {"lead": "rear", "rear": "lead"}
_OTHER_JOINT = {"hand": "elbow", "elbow": "hand", "foot": "knee", "knee": "foot"}
_TARGETS: tuple[Part, ...] = ("head", "chest", "belly", "lead_leg")

Waypoints = list[Waypoint]


def crossed(mother: Move, father: Move, rng: Random) -> Move:
    """The father's way of winding up, with the mother's strike. Her striking limb stays her own."""
    waypoints = list(mother.waypoints)
    spare = set(POINTS) - {strike.limb for strike in mother.strikes}
    borrowed = {
        point: pull
        for point, pull in father.waypoints[0].points.items()
        if point in spare and rng.random() < 0.8
    }
    waypoints[0] = replace(waypoints[0], points={**waypoints[0].points, **borrowed})
    return replace(mother, waypoints=tuple(waypoints))


def restyled(move: Move, rng: Random) -> Move:
    """Bold changes, which make it look like something new."""
    waypoints = _flourish(list(move.waypoints), rng)
    for change in rng.sample((_other_limb, _other_target, _other_height), 2):
        waypoints = change(waypoints, rng)
    return replace(move, waypoints=tuple(waypoints))


def tweaked(move: Move, rng: Random) -> Move:
    """Small changes, which tune it."""
    waypoints = list(move.waypoints)
    for change in rng.choices((_lunge, _retime, _nudge, _other_target), (4, 4, 2, 1), k=rng.randint(1, 2)):
        waypoints = change(waypoints, rng)
    return replace(move, waypoints=tuple(waypoints))


def _changed(waypoints: Waypoints, number: int, **fields: object) -> Waypoints:
    return [replace(each, **fields) if at == number else each for at, each in enumerate(waypoints)]


def _first_strike(waypoints: Waypoints) -> int:
    return next(number for number, waypoint in enumerate(waypoints) if waypoint.reaches)


def _hips(waypoint: Waypoint) -> Target:
    hips = waypoint.points.get("pelvis")
    return hips if isinstance(hips, Target) else BOXER["pelvis"]


def _shifted(waypoint: Waypoint, ahead: float, up: float) -> Waypoint:
    """Feet on the floor are left to follow."""
    points: dict[Point, Pull] = {}
    for point, pull in {**waypoint.points, "pelvis": _hips(waypoint)}.items():
        if not isinstance(pull, Target):
            points[point] = pull
        else:
            planted = pull.y < PLANTED_HEIGHT
            points[point] = "stance" if planted else target_at((pull.x + ahead, pull.y + up), pull.lane)
    return replace(waypoint, points=points)


def _lunge(waypoints: Waypoints, rng: Random) -> Waypoints:
    start, metres = rng.randint(0, _first_strike(waypoints)), rng.gauss(0.06, 0.09)
    return [*waypoints[:start], *(_shifted(each, metres, 0) for each in waypoints[start:])]


def _other_height(waypoints: Waypoints, rng: Random) -> Waypoints:
    up, last = rng.choice((-0.25, -0.15, 0.12, 0.22)), _first_strike(waypoints)
    return [_shifted(each, 0, up) if number <= last else each for number, each in enumerate(waypoints)]


def _retime(waypoints: Waypoints, rng: Random) -> Waypoints:
    number = rng.randrange(len(waypoints))
    seconds = round(clamp(waypoints[number].seconds * exp(rng.gauss(0, 0.35)), 0.04, 0.6), 2)
    return _changed(waypoints, number, seconds=seconds)


def _nudge(waypoints: Waypoints, rng: Random) -> Waypoints:
    """Where the striking limb is drawn back to."""
    number = max(0, _first_strike(waypoints) - 1)
    limb, waypoint = waypoints[_first_strike(waypoints)].reaches[0].limb, waypoints[number]
    pull = waypoint.points.get(limb)
    x, y = (pull.x, pull.y) if isinstance(pull, Target) else BOXER_POSE.spot(limb)
    moved = target_at((x + rng.gauss(0, 0.14), max(0.1, y + rng.gauss(0, 0.14))))
    return _changed(waypoints, number, points={**waypoint.points, limb: moved})


def _other_target(waypoints: Waypoints, rng: Random) -> Waypoints:
    number = _first_strike(waypoints)
    if not (strikes := waypoints[number].strikes):
        return waypoints  # a grab
    targets = _TARGETS if strikes[0].limb.endswith("foot") else _TARGETS[:3]
    return _changed(
        waypoints, number, strikes=(replace(strikes[0], target=rng.choice(targets)), *strikes[1:])
    )


def _other_limb(waypoints: Waypoints, rng: Random) -> Waypoints:
    """The same limb's other joint, or the other side's limb."""
    strikes = waypoints[_first_strike(waypoints)].strikes
    side, _, joint = strikes[0].limb.partition("_")
    if not joint or len(strikes) > 1:
        return waypoints
    sideways = rng.random() < 0.6
    name = f"{_OTHER_SIDE[side]}_{joint}" if sideways else f"{side}_{_OTHER_JOINT[joint]}"
    old, new = strikes[0].limb, next(each for each in STRIKERS if each == name)
    swaps: dict[Point, Point] = {old: new, new: old} if sideways else {}
    return [
        replace(
            each,
            points={swaps.get(point, point): pull for point, pull in each.points.items()}
            if each is not waypoints[-1]
            else each.points,
            strikes=(replace(strikes[0], limb=new),) if each.strikes is strikes else each.strikes,
        )
        for each in waypoints
    ]


def _flourish(waypoints: Waypoints, rng: Random) -> Waypoints:
    striking = {LIMB_OF.get(strike.limb) for each in waypoints for strike in each.strikes}
    last = _first_strike(waypoints)
    places = {arm.tip: rng.choice(FLOURISHES) for arm in ARMS if arm not in striking}
    flourished = []
    for number, waypoint in enumerate(waypoints):
        hips = _hips(waypoint)
        hands: dict[Point, Pull] = {
            hand: target_at((hips.x + x, hips.y + y)) for hand, (x, y) in places.items()
        }
        flourished.append(replace(waypoint, points=waypoint.points | hands) if number <= last else waypoint)
    return flourished
