"""The pose that a fighter returns to."""

from game.body.anatomy import ANKLE_HEIGHT, LEGS, Point
from game.body.pose import Pose, clamp
from game.moves.move import Target
from game.moves.posing import pose_for

Stance = dict[Point, Target]

# A stance stays upright enough to be hit where a standing fighter is hit.
HIP_RANGE = (0.66, 0.85)  # m
_LEAN_RANGE = (-0.25, 0.4)  # rad
_WIDEST_FOOTING = 0.55  # m from the hips to either foot
_RAISED = 0.18  # m: a foot that is put lower than this is meant to be on the floor
_LOWEST_RAISED = 0.3  # m over the floor, and under the hips: it stays clear of both in a crouch
_RAISED_STRIDE, _BALANCED = 0.35, 0.12  # m from the hips, for a raised foot and for the one that bears all
_LIMP = Pose(0.0, 0.83, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0)

BOXER: Stance = {
    "pelvis": Target(0.0, 0.82),
    "head": Target(0.07, 1.54),
    "lead_hand": Target(0.40, 1.33),
    "rear_hand": Target(0.24, 1.30),
    "lead_foot": Target(0.27, ANKLE_HEIGHT),
    "rear_foot": Target(-0.30, ANKLE_HEIGHT),
}
PRESETS: dict[str, Stance] = {
    "Boxer": BOXER,
    "Horse": {
        "pelvis": Target(0.0, 0.7),
        "head": Target(0.0, 1.42),
        "lead_hand": Target(0.52, 1.2),
        "rear_hand": Target(0.08, 0.86),
        "lead_foot": Target(0.44, ANKLE_HEIGHT),
        "rear_foot": Target(-0.44, ANKLE_HEIGHT),
    },
    "Crane": {
        "pelvis": Target(0.0, 0.85),
        "head": Target(0.04, 1.57),
        "lead_hand": Target(0.58, 1.5),
        "rear_hand": Target(0.3, 1.78),
        "lead_foot": Target(0.3, 0.42),
        "rear_foot": Target(-0.03, ANKLE_HEIGHT),
    },
    "Tiger": {
        "pelvis": Target(0.0, 0.68),
        "head": Target(0.25, 1.36),
        "lead_hand": Target(0.68, 1.05),
        "rear_hand": Target(0.42, 1.62),
        "lead_foot": Target(0.38, ANKLE_HEIGHT),
        "rear_foot": Target(-0.55, ANKLE_HEIGHT),
    },
    "Snake": {
        "pelvis": Target(0.0, 0.72),
        "head": Target(-0.04, 1.44),
        "lead_hand": Target(0.34, 1.52),
        "rear_hand": Target(0.36, 1.06),
        "lead_foot": Target(0.52, ANKLE_HEIGHT),
        "rear_foot": Target(-0.16, ANKLE_HEIGHT),
    },
    "Master": {
        "pelvis": Target(0.0, 0.85),
        "head": Target(0.03, 1.57),
        "lead_hand": Target(0.56, 1.26),
        "rear_hand": Target(-0.12, 0.94),
        "lead_foot": Target(0.2, ANKLE_HEIGHT),
        "rear_foot": Target(-0.12, ANKLE_HEIGHT),
    },
}


def stance_pose(stance: Stance) -> Pose:
    """A stance as the rules allow it: upright, over its own spot, on one foot or both."""
    stance = BOXER | stance
    spots = {point: (target.x, target.y) for point, target in stance.items()}
    spots["pelvis"] = (0.0, clamp(stance["pelvis"].y, *HIP_RANGE))
    leaning = pose_for(spots, _LIMP, _LIMP)
    spots["head"] = leaning._replace(lean=clamp(leaning.lean, *_LEAN_RANGE)).spot("head")
    higher = max(LEGS, key=lambda leg: stance[leg.tip].y)
    raised = higher if stance[higher.tip].y > _RAISED else None
    for leg in LEGS:
        foot = stance[leg.tip]
        stride = min(_WIDEST_FOOTING, (leg.reach**2 - (leaning.y - ANKLE_HEIGHT) ** 2) ** 0.5)
        stride = _RAISED_STRIDE if leg is raised else _BALANCED if raised else stride
        height = clamp(foot.y, _LOWEST_RAISED, leaning.y - _LOWEST_RAISED) if leg is raised else ANKLE_HEIGHT
        spots[leg.tip] = (clamp(foot.x, -stride, stride), height)
        spots.pop(leg.joint, None)
    return pose_for(spots, _LIMP, _LIMP)


BOXER_POSE = stance_pose(BOXER)
