"""What the strings do when a fighter is staggered, floored and hauled up again.

These only say where the strings pull and how weakly. The blow and gravity do the rest.
"""

from typing import NamedTuple

from game.base.clock import to_ticks
from game.body.anatomy import ANKLE_HEIGHT, LEGS, POINTS, Bone, Point, Spot, Zone
from game.body.pose import CHEST_SHARE, LEAN_RANGE, Pose, clamp
from game.fight.cues import cues_between
from game.fight.frame import Footing
from game.moves.posing import LOWEST_HIPS
from game.ragdoll.fast_constraints import anchors_at
from game.ragdoll.figure import Figure
from game.ragdoll.strings import CUT, Cue, Grip, cue_for, grip_for

DOWN_TICKS = to_ticks(0.75)
_GATHER_TICKS, _STAND_TICKS, _SETTLE_TICKS = to_ticks(0.3), to_ticks(0.3), to_ticks(0.05)
_CARRYING = 1500.0  # N in the one string that it is picked up by: twice its weight
_REELING_GRIP = 0.3  # of full strength: the blow shows, and the knees do not give way
_REELING_LEAN: dict[Zone, float] = {"head": -0.45, "trunk": 0.5, "arms": 0.0, "legs": 0.3}  # rad
# Nearly straight, so that a falling body sprawls and does not fold up under itself.
_SPRAWL = Pose(0.0, 0.85, 0.0, 0.9, 1.7, -0.1, 0.5, 0.6, -0.1, 0.15, -0.1)


class Tumble(NamedTuple):
    footing: Footing
    cues: tuple[Cue, ...]
    grip: Grip


def stagger(stance: Pose, zone: Zone, ticks: int, metres: float) -> list[Tumble]:
    reeling = stance.moved(0.0, stance.y - 0.04, _REELING_LEAN[zone])._replace(x=-0.7 * metres)
    recoil = ticks // 2
    return [
        Tumble(Footing.STAGGERED, cues_between(reeling, reeling, recoil), grip_for(strength=_REELING_GRIP)),
        Tumble(
            Footing.STAGGERED, cues_between(reeling, stance._replace(x=-metres), ticks - recoil), grip_for()
        ),
    ]


def fall() -> list[Tumble]:
    return [Tumble(Footing.DOWN, cues_between(_SPRAWL, _SPRAWL, DOWN_TICKS), CUT)]


def rise(lying: Figure, stance: Pose) -> list[Tumble]:
    """From wherever the body lies, through a crouch, to the stance."""
    lean = clamp(-lying.bone(Bone.CHEST)[2] / CHEST_SHARE, *LEAN_RANGE)
    # One of two sitting poses is near enough: the limited strings cover the difference.
    sitting = stance._replace(y=LOWEST_HIPS + 0.04, lean=0.9 if lean > 0 else -0.7)
    crouch = stance._replace(y=0.45, lean=0.6)
    for leg in LEGS:
        sitting = sitting.reaching(leg, (-0.6 if lean > 0 else 0.6, ANKLE_HEIGHT))
        crouch = crouch.reaching(leg, stance.spot(leg.tip))
    return [
        Tumble(Footing.RISING, cues_between(sitting, crouch, _GATHER_TICKS), grip_for(strength=0.7)),
        Tumble(Footing.RISING, cues_between(crouch, stance, _STAND_TICKS), grip_for()),
        Tumble(Footing.RISING, cues_between(stance, stance, _SETTLE_TICKS), grip_for()),
    ]


def plunge(stance: Pose) -> list[Tumble]:
    """Down a hole with its arms in the air, and then up on its strings and over to firm ground."""
    flailing = stance._replace(lead_upper_arm=2.6, lead_forearm=2.9, rear_upper_arm=3.2, rear_forearm=3.4)
    lifted = flailing._replace(y=stance.y + 0.25)
    return [
        Tumble(
            Footing.DOWN,
            cues_between(flailing, flailing, to_ticks(0.5)),
            Grip(CUT.strings, grip_for().muscles),
        ),
        Tumble(Footing.RISING, cues_between(lifted, lifted, to_ticks(0.8)), grip_for()),
        Tumble(Footing.RISING, cues_between(lifted, stance, to_ticks(0.25)), grip_for()),
    ]


def dangle(point: Point, spot: Spot) -> list[Tumble]:
    cue = cue_for(_SPRAWL, with_joints=False)._replace(anchors=anchors_at([spot] * len(POINTS)))
    grip = CUT._replace(strings=tuple(_CARRYING * (each == point) for each in POINTS))
    return [Tumble(Footing.DOWN, (cue,), grip), *fall()]
