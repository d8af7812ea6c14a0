"""What the strings and muscles are told: where to pull (a cue) and how hard (a grip)."""

from functools import lru_cache
from typing import NamedTuple

from game.body.anatomy import LIMB_OF, LIMBS, NECK_LENGTH, POINTS, SKELETON, Bone, Point, sideless
from game.body.pose import HEAD_SHARE, Pose, swung
from game.ragdoll.fast_constraints import Anchors, anchors_at

# Newtons, at rest and while striking. The head string alone can lift all 70 kg.
_PULLS = {
    "head": (1300.0, 2000.0),
    "pelvis": (2600.0, 2600.0),
    "hand": (160.0, 600.0),
    "foot": (450.0, 1200.0),
    "elbow": (120.0, 600.0),
    "knee": (300.0, 1200.0),
}
_WIRE_WORK = 2.5  # times those while it turns over, when the strings carry all its weight round
_LIMP = 0.015  # of a muscle's strength: enough for a free limb to fall like a limb, not a rope
_JOINTS: frozenset[Point] = frozenset(limb.joint for limb in LIMBS)
_PARENTS = tuple(build.parent for build in SKELETON[1:])


class Cue(NamedTuple):
    """One tick's pose, worked out as string anchors and joint angles."""

    pose: Pose
    anchors: Anchors  # in the order of POINTS; elbows and knees only if they are pulled
    angles: tuple[float, ...]  # in the order of Bone, each against its parent


class Grip(NamedTuple):
    """The most force that each string and each muscle may use."""

    strings: tuple[float, ...]
    muscles: tuple[float, ...]
    flying: bool = False  # the trunk's strings may reel in as fast as a limb's

    @property
    def pulls_joints(self) -> bool:
        return any(self.strings[-len(_JOINTS) :])


def cue_for(pose: Pose, with_joints: bool) -> Cue:
    hips, shoulder = (pose.x, pose.y), pose.shoulder()
    anchors = [swung(shoulder, -pose.lean * HEAD_SHARE, -NECK_LENGTH), hips]
    joints = []
    for upper, lower, _, _, is_leg, upper_length, lower_length in LIMBS:
        joint = swung(hips if is_leg else shoulder, pose[upper], upper_length)
        joints.append(joint)
        anchors.append(swung(joint, pose[lower], lower_length))
    world = pose.bone_angles()
    angles = [angle - world[parent or 0] for angle, parent in zip(world[1:], _PARENTS, strict=True)]
    anchors += joints if with_joints else ()
    return Cue(
        pose, anchors_at(pose.turned(anchors) if pose.turn else anchors), (world[0] + pose.turn, *angles)
    )


@lru_cache(maxsize=512)
def grip_for(
    placed: frozenset[Point] = frozenset(),
    slack: frozenset[Point] = frozenset(),
    striking: frozenset[Point] = frozenset(),
    strength: float = 1.0,
    flying: bool = False,
) -> Grip:
    """Elbows and knees are pulled only when placed. A limb set free goes limp as well."""
    slack -= striking
    strings = []
    for point in POINTS:
        idle = point in slack or (point in _JOINTS and point not in placed | striking)
        pull = _PULLS[sideless(point)][point in striking] * strength
        strings.append(0.0 if idle else pull * _WIRE_WORK if flying else pull)
    limp = {Bone.HEAD} if "head" in slack else set()
    for limb in {LIMB_OF[point] for point in slack if point in LIMB_OF}:
        if limb.tip in slack:
            limp |= {limb.lower} if limb.joint in placed | striking else {limb.upper, limb.lower}
    muscles = [build.muscle * (_LIMP if bone in limp else strength) for bone, build in enumerate(SKELETON)]
    return Grip(tuple(strings), tuple(muscles), flying)


# Every string cut, and nothing holding the trunk upright.
CUT = Grip((0.0,) * len(POINTS), (0.0, *(build.muscle * 0.025 for build in SKELETON[1:])))
# Nothing holding anything, so that it drops in a heap.
HEAP = Grip(CUT.strings, (0.0, *(build.muscle * 0.004 for build in SKELETON[1:])))
