"""From a few pulled points to a whole pose: the rest of the body follows."""

from collections.abc import Iterable, Mapping
from math import atan2, copysign, dist, floor, remainder, sqrt, tau

from game.body.anatomy import ANKLE_HEIGHT, ARMS, LEGS, Limb, Point, Spot
from game.body.pose import LEAN_RANGE, PLANTED_HEIGHT, Pose, clamp, heading, swung, within_joints

LOWEST_HIPS = 0.16  # m: sitting on the floor
HIGHEST_HIPS = 1.8  # m: the top of a leap that clears a standing foe's shoulders
STANDING_HIPS = 0.92  # m: any higher and the feet leave the floor
_LOWEST_JOINT = 0.06  # m: a knee, elbow or hand resting on the floor
_SWAY = 0.12  # m that the hips may shift before the feet step after them
_TUCK = (2.0, -2.2)  # rad of the thigh, and of the knee's fold
_CROUCH = 0.2  # m

Spots = Mapping[Point, Spot]


def pose_for(spots: Spots, stance: Pose, before: Pose) -> Pose:
    """The pose that best meets some spots. Whatever has none rides along as in the stance."""
    pose = _trunk_for(spots, stance)
    for arm in ARMS:
        pose = _limb_for(pose, arm, spots)
    for leg, other in (LEGS, LEGS[::-1]):
        if leg.tip in spots or leg.joint in spots:
            pose = _limb_for(pose, leg, spots)
        elif stance.planted(leg) or {other.tip, other.joint} & spots.keys() or pose.y < stance.y - _SWAY:
            # A foot that the stance raises comes down only when it is needed.
            pose = pose.reaching(leg, _foothold(pose, leg, stance, before, _lifted(other, spots)))
    return pose


def grounded(pose: Pose, stance: Pose) -> Pose:
    """A pose brought down until its lower foot stands on the floor."""
    pose = pose._replace(turn=whole_turns(pose.turn))
    pose = pose.moved(pose.x, min(pose.y, stance.y), pose.lean)
    leg = min(LEGS, key=lambda leg: pose.spot(leg.tip)[1])
    return pose.reaching(leg, (_within_stride(pose, leg, pose.spot(leg.tip)[0]), ANKLE_HEIGHT))


def airborne(pose: Pose) -> bool:
    """Whether nothing but the strings holds a pose up."""
    rests_on = (pose.spot(point)[1] for leg in LEGS for point in (leg.tip, leg.joint))
    return pose.tilted or (pose.y > 2 * LOWEST_HIPS and min(rests_on) > PLANTED_HEIGHT + 0.03)


def whole_turns(angle: float) -> float:
    """The nearest. Exactly half way, it carries on round."""
    return copysign(tau * floor(abs(angle) / tau + 0.5 + 1e-9), angle) + 0.0


def as_written(pose: Pose, point: Point) -> Spot:
    """In a move, `x` is toward the foe even while the fighter's back is."""
    x, y = pose.spot(point)
    return 2 * pose.x - x if pose.back_turned else x, y


def tucked(pose: Pose, legs: Iterable[Limb] = LEGS) -> Pose:
    for leg in legs:
        pose = pose.bent(leg, within_joints(leg, pose.lean, *_TUCK))
    return pose


def crouched(stance: Pose, like: Pose) -> Pose:
    """Where another pose is, gathered for a leap or giving way under a landing."""
    low = stance.moved(0.0, stance.y - _CROUCH, stance.lean + 0.25)
    return low._replace(x=like.x, turn=whole_turns(like.turn), spin=whole_turns(like.spin))


def _trunk_for(spots: Spots, stance: Pose) -> Pose:
    x, y = spots.get("pelvis", (stance.x, stance.y))
    y = clamp(y, LOWEST_HIPS, HIGHEST_HIPS)
    if "head" not in spots:
        return stance._replace(x=x, y=y)
    head_x, head_y = spots["head"]
    if "pelvis" in spots:
        return stance._replace(x=x, y=y, lean=clamp(atan2(head_x - x, head_y - y), *LEAN_RANGE))
    # With only the head pulled, the back takes part of the way and the hips hang under it.
    rest_x, rest_y = stance.spot("head")
    lean = clamp(stance.lean + 0.9 * (head_x - rest_x) + 0.6 * max(0.0, rest_y - head_y), -0.6, 0.8)
    reach_x, reach_y = stance._replace(x=0.0, y=0.0, lean=lean).spot("head")
    y = clamp(head_y - reach_y, LOWEST_HIPS, HIGHEST_HIPS)
    return stance._replace(x=head_x - reach_x, y=y, lean=lean)


def _limb_for(pose: Pose, limb: Limb, spots: Spots) -> Pose:
    joint, tip = spots.get(limb.joint), spots.get(limb.tip)
    if tip is not None:
        tip = (tip[0], max(tip[1], ANKLE_HEIGHT))
    if joint is None:
        return pose if tip is None else pose.reaching(limb, tip)
    root = pose.root(limb)
    upper = heading(root, (joint[0], max(joint[1], _LOWEST_JOINT)))
    upper, _ = within_joints(limb, pose.lean, upper, 0.0)
    if tip is None:
        return _folded(pose, limb, upper)
    lower = heading(swung(root, upper, limb.upper_length), tip)
    fold = remainder(lower - upper, tau)
    by_joint = pose.bent(limb, within_joints(limb, pose.lean, upper, fold))

    def miss(candidate: Pose) -> float:
        return dist(candidate.spot(limb.joint), joint) + 2 * dist(candidate.spot(limb.tip), tip)

    return min(by_joint, pose.reaching(limb, tip), key=miss)


def _folded(pose: Pose, limb: Limb, upper: float) -> Pose:
    """A limb led by its elbow or knee: the rest folds, and a foot keeps out of the floor."""
    fold = -max(0.3, 1.15 * upper) if limb.is_leg else pose[limb.lower] - pose[limb.upper]
    pose = pose.bent(limb, within_joints(limb, pose.lean, upper, fold))
    while pose.spot(limb.tip)[1] < ANKLE_HEIGHT and limb.is_leg and fold > -2.7:
        fold -= 0.05
        pose = pose.bent(limb, within_joints(limb, pose.lean, upper, fold))
    return pose


def _lifted(leg: Limb, spots: Spots) -> bool:
    if leg.tip in spots:
        return spots[leg.tip][1] > PLANTED_HEIGHT
    return leg.joint in spots


def _foothold(pose: Pose, leg: Limb, stance: Pose, before: Pose, bears_all: bool) -> Spot:
    """Where a foot that nobody placed goes: it stays if it can, and steps if it must."""
    under_hips = pose.x + stance.spot(leg.tip)[0]
    if pose.y > STANDING_HIPS:
        return under_hips, ANKLE_HEIGHT + pose.y - stance.y
    stood_at = before.spot(leg.tip)[0]
    if bears_all:
        under_hips = clamp(stood_at, pose.x - 0.3, pose.x + 0.3)
    elif abs(stood_at - under_hips) <= _SWAY:
        under_hips = stood_at
    # The lower the hips, the further forward a foot must be to keep its knee off the floor.
    under_hips = max(under_hips, pose.x + 2 * (0.36 - pose.y))
    return _within_stride(pose, leg, under_hips), ANKLE_HEIGHT


def _within_stride(pose: Pose, leg: Limb, x: float) -> float:
    stride = sqrt(max(0.0, leg.reach**2 - (pose.y - ANKLE_HEIGHT) ** 2))
    return clamp(x, pose.x - stride, pose.x + stride)
