"""Turns an attack into a flip, a spin or a throw, in a random way. What comes out is an ordinary move."""

from math import cos, radians, sin
from random import Random

from msgspec.structs import replace

from game.body.anatomy import ARMS, LIMB_OF, Point, Spot
from game.moves.move import Grab, Move, Pull, Strike, Waypoint, target_at

# Places for a spare hand, in m from the hips: overhead, flung back, low, out in front, and behind the head.
FLOURISHES = ((0.1, 1.1), (-0.55, 0.55), (-0.35, 0.05), (0.55, 0.7), (-0.3, 0.95))
_SPINE, _SHOULDER, _ARM = 0.72, 0.52, 0.58  # m: hips to head, hips to shoulder, and an arm nearly straight


def _trunk(x: float, y: float, lean: float) -> dict[Point, Pull]:
    return {"pelvis": target_at((x, y)), "head": target_at((x + _SPINE * sin(lean), y + _SPINE * cos(lean)))}


def _hands(places: dict[Point, Spot], x: float, y: float) -> dict[Point, Pull]:
    return {hand: target_at((x + across, y + up)) for hand, (across, up) in places.items()}


def _spare_hands(strike: Strike, rng: Random) -> dict[Point, Spot]:
    return {arm.tip: rng.choice(FLOURISHES) for arm in ARMS if arm is not LIMB_OF.get(strike.limb)}


def _strike_of(move: Move) -> Strike:
    first = move.strikes[0]
    return Strike(first.limb, first.target, first.wide)


def flipped(move: Move, rng: Random) -> Move:
    """Backward, the strike comes on the way up. Forward, it comes upside down or on the way down."""
    strike = replace(_strike_of(move), target=rng.choice(("head", "chest")), wide=False)
    way, striking = rng.choice(((1, 0), (-1, 1), (-1, 2)))
    turns = (rng.randint(50, 80), rng.randint(180, 215), rng.randint(290, 325))
    heights = (rng.uniform(1.1, 1.2), rng.uniform(1.3, 1.55), 1.2)
    x, pace, hands = rng.uniform(0.1, 0.3), rng.uniform(0.05, 0.27), _spare_hands(strike, rng)
    waypoints = [Waypoint(0.22, _trunk(x, 0.62, 0.5))]
    for number, (turn, y) in enumerate(zip(turns, heights, strict=True)):
        x += pace if number <= striking else -way * pace / 2
        points = _trunk(x, y, 0.0) | _hands(hands, x, y)
        waypoints.append(Waypoint(0.17, points, (strike,) * (number == striking), turn=way * turn))
    resting: dict[Point, Pull] = dict.fromkeys(hands, "stance")
    waypoints.append(Waypoint(0.15, _trunk(x, 0.7, 0.3) | resting, turn=way * 360))
    return replace(move, waypoints=tuple(waypoints))


def spun(move: Move, rng: Random) -> Move:
    """Right round into the strike, on the floor or in the air. A foot may kick backward half way."""
    strike = _strike_of(move)
    low, kicks = strike.target.endswith("leg"), strike.limb.endswith("foot")
    y = 0.4 if low else rng.choice((0.72, 0.84, 1.2))
    x, hands = rng.uniform(0.3, 0.6), _spare_hands(strike, rng)
    backward = kicks and not low and rng.random() < 0.5
    poses = ((0.18, x / 2, 180), (0.12 if backward else 0.18, x, 180 if backward else 360))
    waypoints = [Waypoint(0.12, {"pelvis": target_at((0.05, min(y + 0.2, 0.7)))})]
    for seconds, at, spin in poses:
        points: dict[Point, Pull] = {"pelvis": target_at((at, y)), **_hands(hands, at, y)}
        waypoints.append(Waypoint(seconds, points, (strike,) * (at == x), spin=spin))
    if y > 1 or backward:
        waypoints.append(
            Waypoint(0.18, {"pelvis": target_at((x, 0.75)), **dict.fromkeys(hands, "stance")}, spin=360)
        )
    return replace(move, waypoints=tuple(waypoints))


def thrown(move: Move, rng: Random) -> Move:
    """Its hands carry the foe along an arc: over its head, up and down again, or round and away."""
    grab = Grab(rng.choice(("lead_hand", "rear_hand")), rng.choice(("head", "chest", "belly")))
    x, top = rng.uniform(0.25, 0.55), rng.choice((0.86, 0.86, 1.2))
    # Each is the hips' height, and the arms' degrees up from straight ahead.
    arcs = (
        ((0.58, -10), (top, 60), (0.8, 125)),
        ((0.62, 10), (top, 80), (0.6, -25)),
        ((0.7, 0), (0.78, 15), (0.84, 45)),
    )
    arc = rng.choice(arcs)
    waypoints = [Waypoint(0.22, _trunk(x / 2, 0.78, 0.25)), Waypoint(0.12, _trunk(x, 0.74, 0.45), grab=grab)]
    for number, (y, degrees) in enumerate(arc):
        spin = 180 * number if arc is arcs[-1] and number else None
        way, angle = -1 if spin == 180 else 1, radians(degrees + rng.uniform(-10, 10))
        lean = 0.35 - angle / 2
        place = (way * (_SHOULDER * sin(lean) + _ARM * cos(angle)), _SHOULDER * cos(lean) + _ARM * sin(angle))
        points = _trunk(x, y, way * lean) | _hands({arm.tip: place for arm in ARMS}, x, y)
        waypoints.append(Waypoint(0.18, points, spin=spin, release=number == len(arc) - 1))
    return replace(move, waypoints=tuple(waypoints))
