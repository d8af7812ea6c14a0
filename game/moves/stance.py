"""The pose that a fighter returns to."""

from game.body.anatomy import ANKLE_HEIGHT, LEGS, Point
from game.body.pose import Pose, clamp
from game.moves.move import Target
from game.moves.posing import pose_for

Stance = dict[Point, Target]

# A stance stays upright enough to be hit where a standing fighter is hit.
HIP_RANGE = (0.66, 0.88)  # m
_LEAN_RANGE = (-0.25, 0.4)  # rad
_WIDEST_FOOTING = 0.55  # m from the hips to either foot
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
        "pelvis": Target(0.0, 0.86),
        "head": Target(-0.06, 1.58),
        "lead_hand": Target(0.46, 1.52),
        "rear_hand": Target(-0.5, 1.12),
        "lead_foot": Target(0.28, ANKLE_HEIGHT),
        "rear_foot": Target(-0.1, ANKLE_HEIGHT),
    },
}


def stance_pose(stance: Stance) -> Pose:
    """A stance as the rules allow it: upright, over its own spot, on both feet."""
    stance = BOXER | stance
    spots = {point: (target.x, target.y) for point, target in stance.items()}
    spots["pelvis"] = (0.0, clamp(stance["pelvis"].y, *HIP_RANGE))
    leaning = pose_for(spots, _LIMP, _LIMP)
    spots["head"] = leaning._replace(lean=clamp(leaning.lean, *_LEAN_RANGE)).spot("head")
    for leg in LEGS:
        stride = min(_WIDEST_FOOTING, (leg.reach**2 - (leaning.y - ANKLE_HEIGHT) ** 2) ** 0.5)
        spots[leg.tip] = (clamp(stance[leg.tip].x, -stride, stride), ANKLE_HEIGHT)
        spots.pop(leg.joint, None)
    return pose_for(spots, _LIMP, _LIMP)
