"""The marionette's parts, in metres, kilograms and radians.

A marionette always faces +x in its own coordinates, with y up from the floor. A limb's
angle is measured from hanging straight down, and grows as the limb swings forward.
"""

from enum import IntEnum
from typing import Literal, NamedTuple, get_args

Spot = tuple[float, float]

Point = Literal[
    "head", "pelvis", "lead_hand", "rear_hand", "lead_foot", "rear_foot",
    "lead_elbow", "rear_elbow", "lead_knee", "rear_knee",
]  # fmt: skip
Striker = Literal[
    "head", "lead_hand", "rear_hand", "lead_foot", "rear_foot",
    "lead_elbow", "rear_elbow", "lead_knee", "rear_knee",
]  # fmt: skip
Part = Literal["head", "chest", "belly", "lead_arm", "rear_arm", "lead_leg", "rear_leg"]
Zone = Literal["head", "trunk", "arms", "legs"]
Hand = Literal["lead_hand", "rear_hand"]
String = Literal["lead_hand", "rear_hand", "lead_foot", "rear_foot", "head"]  # those that can be cut

STRINGS: tuple[String, ...] = get_args(String)
POINTS: tuple[Point, ...] = get_args(Point)
STRIKERS: tuple[Striker, ...] = get_args(Striker)
PARTS: tuple[Part, ...] = get_args(Part)
ZONES: tuple[Zone, ...] = get_args(Zone)

ZONE_OF: dict[Part, Zone] = {
    "head": "head",
    "chest": "trunk",
    "belly": "trunk",
    "lead_arm": "arms",
    "rear_arm": "arms",
    "lead_leg": "legs",
    "rear_leg": "legs",
}


class Bone(IntEnum):
    BELLY = 0
    CHEST = 1
    HEAD = 2
    LEAD_UPPER_ARM = 3
    LEAD_FOREARM = 4
    REAR_UPPER_ARM = 5
    REAR_FOREARM = 6
    LEAD_THIGH = 7
    LEAD_SHIN = 8
    REAR_THIGH = 9
    REAR_SHIN = 10
    LEAD_FOOT = 11
    REAR_FOOT = 12


class Build(NamedTuple):
    """How one bone is carved. It runs from the joint with its parent along its own y axis."""

    part: Part
    parent: Bone | None
    socket: float  # m along the parent's y axis at which it is jointed
    length: float  # m; the spine points up (+) and limbs hang down (-)
    radius: float  # m
    mass: float  # kg, in a person's proportions and 70 in all
    bend: tuple[float, float]  # rad it can turn against its parent
    muscle: float  # N m: enough to hold a pose crisply, and little enough for a hit to show


BELLY_LENGTH, CHEST_LENGTH, NECK_LENGTH = 0.22, 0.30, 0.20
SPINE_LENGTH = BELLY_LENGTH + CHEST_LENGTH + NECK_LENGTH  # m from the hips to the head's centre
ANKLE_HEIGHT = 0.045  # m, when the foot is flat on the floor


def _arm(part: Part, upper: Bone) -> tuple[Build, Build]:
    # The elbow bends both ways, because seen from the side a shoulder can roll it over.
    return (
        Build(part, Bone.CHEST, CHEST_LENGTH, -0.30, 0.05, 2.0, (-2.2, 3.7), 190),
        Build(part, upper, -0.30, -0.34, 0.05, 1.5, (-1.7, 2.75), 110),
    )


def _leg(part: Part, thigh: Bone) -> tuple[Build, Build]:
    return (
        Build(part, Bone.BELLY, 0.0, -0.44, 0.075, 7.0, (-1.5, 2.9), 650),
        Build(part, thigh, -0.44, -0.43, 0.055, 3.3, (-2.7, 0.0), 380),
    )


def _foot(part: Part, shin: Bone) -> Build:
    return Build(part, shin, -0.43, -0.15, 0.04, 1.0, (0.2, 3.0), 50)


SKELETON: tuple[Build, ...] = (
    Build("belly", None, 0.0, BELLY_LENGTH, 0.125, 19.6, (0.0, 0.0), 1100),
    Build("chest", Bone.BELLY, BELLY_LENGTH, CHEST_LENGTH, 0.13, 15.1, (-0.75, 0.6), 750),
    Build("head", Bone.CHEST, CHEST_LENGTH, NECK_LENGTH, 0.14, 5.7, (-0.6, 0.6), 110),
    *_arm("lead_arm", Bone.LEAD_UPPER_ARM),
    *_arm("rear_arm", Bone.REAR_UPPER_ARM),
    *_leg("lead_leg", Bone.LEAD_THIGH),
    *_leg("rear_leg", Bone.REAR_THIGH),
    _foot("lead_leg", Bone.LEAD_SHIN),
    _foot("rear_leg", Bone.REAR_SHIN),
)

MASS = sum(build.mass for build in SKELETON)  # kg

_BONES_OF = {part: tuple(bone for bone in Bone if SKELETON[bone].part == part) for part in PARTS}

# Each pull point sits this far along a bone.
POINT_PLACES: dict[Point, tuple[Bone, float]] = {
    "head": (Bone.HEAD, NECK_LENGTH),
    "pelvis": (Bone.BELLY, 0.0),
    "lead_hand": (Bone.LEAD_FOREARM, SKELETON[Bone.LEAD_FOREARM].length),
    "rear_hand": (Bone.REAR_FOREARM, SKELETON[Bone.REAR_FOREARM].length),
    "lead_foot": (Bone.LEAD_FOOT, 0.0),
    "rear_foot": (Bone.REAR_FOOT, 0.0),
    "lead_elbow": (Bone.LEAD_FOREARM, 0.0),
    "rear_elbow": (Bone.REAR_FOREARM, 0.0),
    "lead_knee": (Bone.LEAD_SHIN, 0.0),
    "rear_knee": (Bone.REAR_SHIN, 0.0),
}


class Limb(NamedTuple):
    """An arm or a leg: two bones, the joint between them and the tip they end in."""

    upper: Bone
    lower: Bone
    joint: Striker
    tip: Striker
    is_leg: bool
    upper_length: float
    lower_length: float

    @property
    def reach(self) -> float:
        return self.upper_length + self.lower_length

    @property
    def bones(self) -> tuple[Bone, ...]:
        """A leg's include its foot."""
        return _BONES_OF[SKELETON[self.upper].part]


def _limb(upper: Bone, joint: Striker, tip: Striker) -> Limb:
    lower = Bone(upper + 1)
    is_leg = SKELETON[upper].parent is Bone.BELLY
    return Limb(upper, lower, joint, tip, is_leg, -SKELETON[upper].length, -SKELETON[lower].length)


ARMS = (
    _limb(Bone.LEAD_UPPER_ARM, "lead_elbow", "lead_hand"),
    _limb(Bone.REAR_UPPER_ARM, "rear_elbow", "rear_hand"),
)
LEGS = (_limb(Bone.LEAD_THIGH, "lead_knee", "lead_foot"), _limb(Bone.REAR_THIGH, "rear_knee", "rear_foot"))
LIMBS = ARMS + LEGS
LIMB_OF: dict[Point, Limb] = {point: limb for limb in LIMBS for point in (limb.joint, limb.tip)}


def sideless(point: str) -> str:
    """Such as "hand" for either hand, and "head" for the head."""
    return point.rpartition("_")[2]


def spoken(name: str) -> str:
    """A part's name as a player reads it."""
    return name.replace("_", " ")
