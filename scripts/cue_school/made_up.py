"""Moves and stances such as an author might make, by the thousand."""

from random import Random

from msgspec import json
from msgspec.structs import replace

from game.body.anatomy import ANKLE_HEIGHT, ARMS, LEGS, LIMB_OF, PARTS, Point, Striker
from game.moves.move import Kind, Move, Pull, Strike, Target, Waypoint
from game.moves.stance import HIP_RANGE, Stance

Pulls = dict[Point, Pull]
_STRIKERS: tuple[Striker, ...] = (
    *("lead_hand", "rear_hand", "lead_foot", "rear_foot") * 4,
    *("lead_elbow", "rear_elbow", "lead_knee", "rear_knee"),
)


def stance(rng: Random) -> Stance:
    hips, lifted = rng.uniform(*HIP_RANGE), rng.random() < 0.15
    return {
        "pelvis": Target(0, hips),
        "head": Target(rng.uniform(-0.15, 0.25), hips + 0.71),
        "lead_hand": Target(rng.uniform(0.0, 0.6), hips + rng.uniform(0.0, 0.9)),
        "rear_hand": Target(rng.uniform(-0.55, 0.45), hips + rng.uniform(0.0, 0.9)),
        "lead_foot": Target(rng.uniform(0.1, 0.5), rng.uniform(0.25, 0.55) if lifted else ANKLE_HEIGHT),
        "rear_foot": Target(0.0 if lifted else -rng.uniform(0.05, 0.5), ANKLE_HEIGHT),
    }


def varied(move: Move, rng: Random) -> Move:
    """The same idea in other hands: nudged, retimed, with some points left out, perhaps on the other side."""
    sway, pace, forgetful = rng.uniform(0.02, 0.12), rng.uniform(0.8, 1.35), rng.choice((0.0, 0.0, 0.5, 1.0))
    dropped = {point for point in ("head", "lead_hand", "rear_hand") if rng.random() < forgetful}
    hands_matter = move.kind == "defence" or any(waypoint.grab for waypoint in move.waypoints)
    waypoints = []
    for waypoint in move.waypoints:
        points = {
            point: _nudged(pull, sway * (0.4 if point in ("pelvis", "head") else 1), rng)
            for point, pull in waypoint.points.items()
            if point not in dropped or point in waypoint.guard or hands_matter
        }
        waypoints.append(replace(waypoint, seconds=waypoint.seconds * pace, points=points))
    return replace(move, waypoints=tuple(map(_other_side, waypoints) if rng.random() < 0.4 else waypoints))


def _nudged(pull: Pull, sway: float, rng: Random) -> Pull:
    if not isinstance(pull, Target):
        return pull
    return replace(pull, x=pull.x + rng.gauss(0, sway), y=pull.y + rng.gauss(0, sway) * (pull.y > 0.1))


def _other_side(waypoint: Waypoint) -> Waypoint:
    lead_first = json.encode(waypoint).replace(b"lead_", b"next_").replace(b"rear_", b"lead_")
    return json.decode(lead_first.replace(b"next_", b"rear_"), type=Waypoint)


def invented(rng: Random) -> Move:
    """What comes before the deed is left to chance, so that only a true sign is learned."""
    deed = rng.choice(("strike",) * 6 + ("leap",) * 4 + ("block", "block", "pose", "pose"))
    x, hips = rng.uniform(-0.1, 0.2), rng.choice((0.82, 0.82, rng.uniform(0.45, 0.88)))
    if deed == "block":
        guard: Pulls = {
            arm.tip: Target(x + rng.uniform(0.15, 0.5), hips + rng.uniform(-0.1, 0.9))
            for arm in rng.sample(ARMS, rng.choice((1, 2, 2)))
        }
        raised = Waypoint(rng.uniform(0.08, 0.18), {"pelvis": Target(x - 0.1, hips), **guard})
        return _move("defence", raised, Waypoint(rng.uniform(0.2, 0.4)))
    if deed == "pose":
        poses = [Waypoint(rng.uniform(0.15, 0.4), _gesture(x, hips, rng)) for _ in range(rng.randint(1, 3))]
        return _move("movement", *poses)
    limb, waypoints = rng.choice(_STRIKERS), []
    turn = spin = 0.0
    if deed == "leap":
        waypoints.append(Waypoint(rng.uniform(0.15, 0.3), _gesture(x, rng.uniform(0.55, 0.72), rng)))
        x, hips = x + rng.uniform(-0.3, 0.4), rng.uniform(1.1, 1.5)
        turn, spin = rng.choice(((0, 0), (0, 0), (360, 0), (-360, 0), (0, 360)))
    elif rng.random() < 0.15:
        spin = rng.choice((180, 360))
    points = _gesture(x, hips, rng)
    if deed == "leap":  # legs are drawn up or left to trail, whatever the leap is for
        for leg in rng.sample(LEGS, rng.randrange(3)):
            points[leg.tip] = Target(x + rng.uniform(-0.5, 0.4), hips - rng.uniform(0.3, 0.85))
    if deed == "leap" and rng.random() < 0.5:
        top = Waypoint(rng.uniform(0.2, 0.4), points, turn=turn / 2 or None, spin=spin / 2 or None)
        down = Waypoint(0.3, {"pelvis": Target(x, 0.75)}, turn=turn or None, spin=spin or None)
        return _move("movement", *waypoints, top, down)
    if rng.random() < 0.7:
        kicks = LIMB_OF[limb].is_leg
        drawn = Target(
            x + rng.uniform(-0.35, 0.4), hips + (rng.uniform(-0.6, -0.1) if kicks else rng.uniform(-0.1, 0.9))
        )
        points[LIMB_OF[limb].tip] = drawn
    waypoints.append(Waypoint(rng.uniform(0.08, 0.32), points, turn=turn / 4 or None, spin=spin / 2 or None))
    lunge: Pulls = {"pelvis": Target(x + rng.uniform(0, 0.3), hips)} if rng.random() < 0.6 else {}
    strike = Strike(limb, rng.choice((*PARTS, "head", "chest")))
    waypoints.append(
        Waypoint(rng.uniform(0.08, 0.2), lunge, (strike,), turn=turn / 2 or None, spin=spin or None)
    )
    return _move("attack", *waypoints)


def _gesture(x: float, hips: float, rng: Random) -> Pulls:
    points: Pulls = {"pelvis": Target(x, hips)}
    if rng.random() < 0.4:
        points["head"] = Target(x + rng.uniform(-0.3, 0.4), hips + 0.68)
    for arm in ARMS:
        if rng.random() < 0.35:
            points[arm.tip] = Target(x + rng.uniform(-0.5, 0.5), hips + rng.uniform(-0.1, 1.0))
    return points


def _move(kind: Kind, *waypoints: Waypoint) -> Move:
    return Move(name="made up", kind=kind, waypoints=waypoints)
