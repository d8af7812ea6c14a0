"""A pose of the whole marionette, and the geometry between its angles and its points."""

from cmath import rect
from collections.abc import Iterable
from functools import lru_cache
from math import acos, atan2, cos, hypot, pi, remainder, sin, tau
from typing import NamedTuple

from game.body.anatomy import (
    ANKLE_HEIGHT,
    BELLY_LENGTH,
    CHEST_LENGTH,
    LEGS,
    LIMB_OF,
    LIMBS,
    MASS,
    NECK_LENGTH,
    POINTS,
    SKELETON,
    Limb,
    Point,
    Spot,
)

# The share of a lean that each bone of the spine takes, so that the back curves.
BELLY_SHARE, CHEST_SHARE, HEAD_SHARE = 0.6, 1.2, 1.1
LEAN_RANGE = (-0.95, 1.15)  # rad back and forward: as far as the waist allows
PLANTED_HEIGHT = 0.09  # m: an ankle lower than this stands on the floor
_POINTED_FOOT = 0.75  # rad between shin and foot when the leg is in the air
_LIFTED_HEIGHT = 0.25  # m above the floor at which the foot is fully pointed

# The kg that go with the hips, the shoulders and each point: each bone's is shared between its ends.
_HIPS_MASS, _SHOULDER_MASS = 26.6, 17.1
_POINT_MASSES: dict[Point, float] = {
    "head": 5.7, "lead_elbow": 1.75, "rear_elbow": 1.75, "lead_hand": 0.75, "rear_hand": 0.75,
    "lead_knee": 5.15, "rear_knee": 5.15, "lead_foot": 2.65, "rear_foot": 2.65,
}  # fmt: skip
_CLEARANCES = dict.fromkeys(POINTS, ANKLE_HEIGHT) | {"head": 0.17, "pelvis": 0.15}  # m above the floor

Bend = tuple[float, float]  # the angles of a limb's upper and lower bone


class Pose(NamedTuple):
    """Where the hips are, how far the back leans forward, and each limb bone's angle.

    All of that is as if it stood upright and faced the foe. `turn` and `spin` then carry it round.
    """

    x: float
    y: float
    lean: float
    lead_upper_arm: float
    lead_forearm: float
    rear_upper_arm: float
    rear_forearm: float
    lead_thigh: float
    lead_shin: float
    rear_thigh: float
    rear_shin: float
    turn: float = 0.0  # rad over about its centre of mass: positive is a backflip
    spin: float = 0.0  # rad about the upright through its pelvis

    # A limb bone's angle sits at the bone's own number.
    def bend(self, limb: Limb) -> Bend:
        return self[limb.upper], self[limb.lower]

    def bent(self, limb: Limb, bend: Bend) -> "Pose":
        return Pose._make(self[: limb.upper] + bend + self[limb.lower + 1 :])

    def shoulder(self) -> Spot:
        belly, chest = self.lean * BELLY_SHARE, self.lean * CHEST_SHARE
        return (
            self.x + BELLY_LENGTH * sin(belly) + CHEST_LENGTH * sin(chest),
            self.y + BELLY_LENGTH * cos(belly) + CHEST_LENGTH * cos(chest),
        )

    def root(self, limb: Limb) -> Spot:
        """The hip or shoulder that a limb hangs from."""
        return (self.x, self.y) if limb.is_leg else self.shoulder()

    def spot(self, point: Point) -> Spot:
        if point == "pelvis":
            return self.x, self.y
        if point == "head":
            x, y = self.shoulder()
            tilt = self.lean * HEAD_SHARE
            return x + NECK_LENGTH * sin(tilt), y + NECK_LENGTH * cos(tilt)
        limb = LIMB_OF[point]
        joint = swung(self.root(limb), self[limb.upper], limb.upper_length)
        if point == limb.joint:
            return joint
        return swung(joint, self[limb.lower], limb.lower_length)

    def planted(self, leg: Limb) -> bool:
        return self.spot(leg.tip)[1] < PLANTED_HEIGHT and not self.tilted

    @property
    def tilted(self) -> bool:
        return abs(remainder(self.turn, tau)) > 1e-6

    @property
    def back_turned(self) -> bool:
        return cos(self.spin) < 0

    def centre(self) -> Spot:
        """Of its mass."""
        return _laid_out(self)[1]

    def turned(self, spots: Iterable[Spot], way: int = 1) -> list[Spot]:
        """Where its turn carries some spots, or with -1 where it carried them from."""
        (x, y), turn = self.centre(), rect(1.0, way * self.turn)
        offsets = (complex(spot[0] - x, spot[1] - y) * turn for spot in spots)
        return [(x + offset.real, y + offset.imag) for offset in offsets]

    def shown(self, point: Point) -> Spot:
        """Where a point is seen from the side, after the turn and the spin."""
        if not (self.turn or self.spin):
            return self.spot(point)
        (hips, _), (x, y) = self.turned([(self.x, self.y), self.spot(point)])
        return hips + (x - hips) * cos(self.spin), y

    def clear_of_floor(self) -> "Pose":
        """Raised as far as it needs to be, to be turned over like this."""
        spots = self.turned(map(_laid_out(self)[0].__getitem__, POINTS))
        sunk = max(_CLEARANCES[point] - y for point, (_, y) in zip(POINTS, spots, strict=True))
        return self._replace(y=self.y + sunk) if sunk > 0 else self

    def bone_angles(self) -> tuple[float, ...]:
        """Every bone's angle before the turn, in the order of `Bone`."""
        lean = self.lean
        spine = (-lean * BELLY_SHARE, -lean * CHEST_SHARE, -lean * HEAD_SHARE)
        return (*spine, *self[3:-2], self._foot_angle(LEGS[0]), self._foot_angle(LEGS[1]))

    def _foot_angle(self, leg: Limb) -> float:
        shin = self[leg.lower]
        height = self.y - leg.upper_length * cos(self[leg.upper]) - leg.lower_length * cos(shin)
        lifted = clamp((height - ANKLE_HEIGHT) / _LIFTED_HEIGHT, 0.0, 1.0)
        flat = clamp(pi / 2 - shin, 0.25, 2.95)
        return shin + flat + (_POINTED_FOOT - flat) * lifted

    def reaching(self, limb: Limb, spot: Spot) -> "Pose":
        """This pose with a hand or foot as near to a spot as its joints allow."""
        return self.bent(limb, bend_to(limb, self.root(limb), self.lean, spot))

    def moved(self, x: float, y: float, lean: float) -> "Pose":
        """This pose with the trunk elsewhere. Planted feet stay where they stand."""
        pose = self._replace(x=x, y=y, lean=lean)
        for leg in LEGS:
            if self.planted(leg):
                pose = pose.reaching(leg, self.spot(leg.tip))
        return pose


@lru_cache(4)
def _laid_out(pose: Pose) -> tuple[dict[Point, Spot], Spot]:
    """Every point, and the centre of mass. Each tick of a flip asks for these several times over."""
    hips, shoulder = (pose.x, pose.y), pose.shoulder()
    spots: dict[Point, Spot] = {"pelvis": hips, "head": pose.spot("head")}
    for upper, lower, joint, tip, is_leg, upper_length, lower_length in LIMBS:
        spots[joint] = swung(hips if is_leg else shoulder, pose[upper], upper_length)
        spots[tip] = swung(spots[joint], pose[lower], lower_length)
    x, y = (
        _HIPS_MASS * hips[0] + _SHOULDER_MASS * shoulder[0],
        _HIPS_MASS * hips[1] + _SHOULDER_MASS * shoulder[1],
    )
    for point, mass in _POINT_MASSES.items():
        spot = spots[point]
        x, y = x + mass * spot[0], y + mass * spot[1]
    return spots, (x / MASS, y / MASS)


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def swung(root: Spot, angle: float, length: float) -> Spot:
    return root[0] + length * sin(angle), root[1] - length * cos(angle)


def heading(start: Spot, end: Spot) -> float:
    """The angle of a bone from start to end. Up and back counts as past overhead."""
    angle = atan2(end[0] - start[0], start[1] - end[1])
    return angle + tau if angle < -2.2 else angle


def within_joints(limb: Limb, lean: float, upper: float, fold: float) -> Bend:
    """The nearest bend that the joints allow, from the upper bone's angle and the fold."""
    trunk = -lean * (BELLY_SHARE if limb.is_leg else CHEST_SHARE)
    upper = trunk + clamp(upper - trunk, *SKELETON[limb.upper].bend)
    return upper, upper + clamp(fold, *SKELETON[limb.lower].bend)


def bend_to(limb: Limb, root: Spot, lean: float, spot: Spot) -> Bend:
    """Two-bone inverse kinematics, with elbows down and knees forward."""
    upper, lower = limb.upper_length, limb.lower_length
    # A limb folded tighter than this flings its joint about for tiny moves of its tip.
    span = clamp(hypot(spot[0] - root[0], spot[1] - root[1]), 0.22 * limb.reach, limb.reach)
    spread = acos(min(1.0, (upper * upper + span * span - lower * lower) / (2 * upper * span)))
    fold = acos(min(1.0, (span * span - upper * upper - lower * lower) / (2 * upper * lower)))
    way = -1 if limb.is_leg else 1
    wanted = heading(root, spot) - way * spread
    bend = within_joints(limb, lean, wanted, way * fold)
    if abs(bend[0] - wanted) < 1e-9:
        return bend
    # The hip or shoulder has run out of swing, so the lower bone does what it can alone.
    rest = heading(swung(root, bend[0], upper), spot) - bend[0]
    return within_joints(limb, lean, bend[0], remainder(rest, tau))
