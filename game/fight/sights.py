"""Where a strike is aimed on the other fighter."""

from game.body.anatomy import NECK_LENGTH, Bone, Part, Spot
from game.body.pose import clamp
from game.ragdoll.figure import Figure

# A bone, the distance along it, and the heights in metres that aim stays between. The bands
# are why a duck escapes anything meant for the head, and a jump anything meant for the legs.
_SIGHTS: dict[Part, tuple[Bone, float, float, float]] = {
    "head": (Bone.HEAD, NECK_LENGTH, 1.36, 1.8),
    "chest": (Bone.CHEST, 0.14, 0.4, 1.5),
    "belly": (Bone.BELLY, 0.14, 0.2, 1.2),
    "lead_arm": (Bone.LEAD_FOREARM, -0.1, 0.3, 1.7),
    "rear_arm": (Bone.REAR_FOREARM, -0.1, 0.3, 1.7),
    "lead_leg": (Bone.LEAD_SHIN, -0.27, 0.12, 0.28),
    "rear_leg": (Bone.REAR_SHIN, -0.27, 0.12, 0.28),
}
_IN_THE_AIR = (Bone.BELLY, 0.2, 0.6, 2.0)  # for anything but a sweep, against a body that may be any way up
# Aim is no finer than this, in metres, so that the same strikes recur and can be remembered.
_ACROSS_GRAIN, _HEIGHT_GRAIN = 0.08, 0.06
_AIM_RANGE = (0.3, 1.45)  # m ahead of the hips: nothing reaches further


def sight(foe: Figure, part: Part, exposed: bool = False) -> Spot:
    bone, distance, lowest, highest = _SIGHTS[part]
    if exposed and lowest > _SIGHTS["lead_leg"][2]:
        bone, distance, lowest, highest = _IN_THE_AIR
    x, y = foe.along(bone, distance)
    return x, round(clamp(y, lowest, highest) / _HEIGHT_GRAIN) * _HEIGHT_GRAIN


def ahead(metres: float) -> float:
    return round(clamp(metres, *_AIM_RANGE) / _ACROSS_GRAIN) * _ACROSS_GRAIN
