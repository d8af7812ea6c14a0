"""A person's frames as poses of the marionette: their limbs' directions, on its own lengths, seen side-on."""

from math import atan2, cos, dist, pi, radians, remainder, sqrt, tau

import numpy as np

from game.body.anatomy import ANKLE_HEIGHT, ARMS, LEGS, LIMBS, Limb, Spot
from game.body.pose import LEAN_RANGE, Pose, clamp, heading, within_joints
from game.copying.sighting import (
    ANKLE,
    ARM,
    HIP,
    LEFT,
    LEG,
    RIGHT,
    SHOULDER,
    WRIST,
    Array,
    X,
    Y,
    Z,
    length,
    turned,
)
from game.copying.stretches import AIRBORNE, Stretch, tilts
from game.copying.takes import frames, runs, smoothed
from game.moves.posing import HIGHEST_HIPS, LOWEST_HIPS
from game.moves.stance import BOXER_POSE

_TALLEST_STAND = 0.89  # m at the hips: any higher and the knees lock
_SAME_FLOOR = 0.2  # m: the further foot shows this much higher in a picture, and still stands
_FURTHEST = 1.2  # m that a copy may travel. A camera that pans would otherwise throw it off the stage
# m between two feet under which neither leads, for a punch and for a kick, whose foot may be on its way.
_SQUARE = {True: 0.06, False: 0.2}
_BACK_TURNED = radians(145)  # a side kick turns the hips nearly this far from the foe
_SHOULDER_SHARE = 0.95  # of a lean, at the line from the hips to the shoulders
_BLANK = Pose._make([0.0] * len(Pose._fields))


def lead_side(stretch: Stretch) -> int:
    """The person's side that is nearer the foe as the move sets out. It becomes the marionette's lead."""
    take, first = stretch.take, stretch.blows[0] if stretch.blows else None
    punches, near = first and first.limb == "hand", frames(0.15)
    start, stop = (first.lands, first.lands + near) if first and punches else (stretch.span.start,) * 2
    joints = np.median(take.joints[max(0, start - near) : stop + 1], axis=0)
    ahead = (joints[:, LEFT] - joints[:, RIGHT]) @ stretch.way
    lead = float(ahead[ANKLE] if take.has_legs else ahead[SHOULDER])
    if first and abs(lead) < _SQUARE[bool(punches)]:
        return first.side if punches else 1 - first.side
    return LEFT if lead >= 0 else RIGHT


def side_of(limb: Limb, lead: int) -> int:
    return lead if limb.tip.startswith("lead") else 1 - lead


def flattened(stretch: Stretch) -> Array:
    """Each frame's joints, toward the foe and up."""
    joints = stretch.take.joints[stretch.span]
    return np.stack([joints @ stretch.way, joints[..., Y]], axis=-1)


def poses_of(stretch: Stretch, lead: int) -> list[Pose]:
    take, span = stretch.take, stretch.span
    travel = (take.travel[span] - take.travel[span.start]) * stretch.way[X]
    travel *= min(1.0, _FURTHEST / max(1e-9, np.abs(travel).max()))
    flat, lifts, spins = flattened(stretch), _lifts(stretch), _spins(stretch)
    turns = _turns(stretch, lifts)
    poses = []
    for index, frame in enumerate(span):
        upright = turned(flat[index], -turns[index]) * (cos(spins[index]), 1)
        pose = _shaped(upright, take.joints[frame], lead)
        for limb in hidden_limbs(stretch, lead, frame):
            pose = pose.bent(limb, BOXER_POSE.bend(limb))
        pose = pose._replace(x=float(travel[index]), turn=float(turns[index]), spin=float(spins[index]))
        kicking = {
            blow.side for blow in stretch.blows if blow.limb != "hand" and blow.drawn <= frame <= blow.peak
        }
        poses.append(
            _stood(pose, float(lifts[index]), [leg for leg in LEGS if side_of(leg, lead) not in kicking])
        )
    return poses


def _shaped(flat: Array, solid: Array, lead: int) -> Pose:
    across, up = (flat[SHOULDER] - flat[HIP]).mean(axis=0)
    pose = _BLANK._replace(y=2.0, lean=clamp(atan2(across, up) / _SHOULDER_SHARE, *LEAN_RANGE))
    for limb in LIMBS:
        chain, side = list(LEG if limb.is_leg else ARM), side_of(limb, lead)
        seen, whole = np.diff(flat[chain, side], axis=0), length(np.diff(solid[chain, side], axis=0))
        # A bone that points at the viewer has no direction worth copying, and counts for less.
        bones = seen / np.maximum(length(seen), whole / 2 + 1e-9)[:, None]
        joint = np.array(pose.root(limb)) + bones[0] * limb.upper_length
        pose = _bent_like(pose, limb, tuple(joint), tuple(joint + bones[1] * limb.lower_length))
    return pose


def _bent_like(pose: Pose, limb: Limb, joint: Spot, tip: Spot) -> Pose:
    """Bone by bone if the joints allow it, and otherwise so that at least the tip is right."""
    upper = heading(pose.root(limb), joint)
    by_bones = pose.bent(
        limb, within_joints(limb, pose.lean, upper, remainder(heading(joint, tip) - upper, tau))
    )
    return min(
        by_bones,
        pose.reaching(limb, tip),
        key=lambda each: dist(each.spot(limb.joint), joint) + 3 * dist(each.spot(limb.tip), tip),
    )


def _stood(pose: Pose, lift: float, free_legs: list[Limb]) -> Pose:
    """At its height over the floor. On the floor, feet that nearly stand are put down."""
    drops = {leg: pose.y - pose.turned([pose.spot(leg.tip)])[0][1] for leg in LEGS}
    if lift or pose.tilted or not free_legs:
        return pose._replace(y=clamp(ANKLE_HEIGHT + max(0.3, *drops.values()) + lift, 0.7, HIGHEST_HIPS))
    lowest = max(drops[leg] for leg in free_legs)
    feet = {leg: pose.spot(leg.tip)[0] for leg in free_legs if drops[leg] > lowest - _SAME_FLOOR}
    reaches = (sqrt(max(0.0, leg.reach**2 - (x - pose.x) ** 2)) for leg, x in feet.items())
    height = min(float(np.mean([drops[leg] for leg in feet])), *reaches)
    pose = pose._replace(y=clamp(ANKLE_HEIGHT + height, LOWEST_HIPS, _TALLEST_STAND))
    for leg, x in feet.items():
        pose = pose.reaching(leg, (x, ANKLE_HEIGHT))
    return pose


def _lifts(stretch: Stretch) -> Array:
    """A rise on to the toes, or a slip of the network, is no leap."""
    lift = stretch.take.lift[stretch.span] * stretch.take.has_legs
    leaps = np.zeros(len(lift))
    for run in runs(lift > AIRBORNE):
        if len(run) >= frames(0.13) and lift[run].max() > 1.6 * AIRBORNE:
            leaps[run] = lift[run]
    return leaps


def _turns(stretch: Stretch, lifts: Array) -> Array:
    """A flip goes round once and never back, whatever the network makes of a tucked blur."""
    if not stretch.flips:
        return np.zeros(len(stretch.span))
    backward = -tilts(stretch.take)[stretch.span] * stretch.way[X]
    backward -= tau * round(backward[0] / tau)
    way = np.sign(backward[-1] - backward[0])
    turn = np.maximum.accumulate(np.clip(smoothed(backward * way), 0, tau))
    # On the floor, at the start and the end, it is the back that leans.
    leaning = np.where(lifts > 0, radians(45), radians(90))
    turn[turn < leaning], turn[turn > tau - leaning], turn[-1] = 0.0, tau, tau
    turn = np.maximum.accumulate(turn)
    return np.asarray(turn * way)


def _spins(stretch: Stretch) -> Array:
    """In half turns, since a marionette that is edge-on can show no limb."""
    take, span, way = stretch.take, stretch.span, stretch.way
    spins = np.zeros(len(span))
    front = take.front[span]
    away = np.unwrap(np.arctan2(front[:, Z] * way[X] - front[:, X] * way[Z], front @ way))
    # A back may be turned for a kick, but for anything else it has to go right round, and not only look away.
    if stretch.flips or (np.ptp(away) < pi and all(blow.limb == "hand" for blow in stretch.blows)):
        return spins
    away *= 1 if away[np.abs(away).argmax()] > 0 else -1
    half_turns = 0
    for index, angle in enumerate(smoothed(away, 2)):
        half_turns += angle > half_turns * pi + (pi / 2 if half_turns % 2 else _BACK_TURNED)
        spins[index] = half_turns * pi
    # It comes round again when the person does, whichever way they turn to do it.
    spins[(spins == pi) & (np.cos(away) > 0)] = tau
    return np.maximum.accumulate(spins)


def hidden_limbs(stretch: Stretch, lead: int, frame: int) -> list[Limb]:
    """Those that the network can only guess at. They are better left as the stance has them."""
    take = stretch.take
    near = take.sureness[max(0, frame - 2) : frame + 3]
    arms = [arm for arm in ARMS if near[:, WRIST, side_of(arm, lead)].mean() < 0.3]
    return arms if take.has_legs else [*arms, *LEGS]
