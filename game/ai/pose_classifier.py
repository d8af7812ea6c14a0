"""What the other fighter is doing, by rules of thumb: from the late view of its limbs, like anyone."""

from enum import Enum, auto
from functools import lru_cache

from game.body.anatomy import ARMS, POINTS, Point, Spot
from game.body.pose import Pose, clamp
from game.fight.view import View
from game.moves.stance import BOXER_POSE

_MOVING = 0.015  # m between two glimpses that counts as on its way
_AT_REST = 0.2  # m from its place in the stance, within which a point only sways or steps


class Seen(Enum):
    STANDING = auto()
    STRIKING_HIGH = auto()
    STRIKING_LOW = auto()
    RECOVERING = auto()  # from a kick, a crouch or a jump: open to an answer
    BLOCKING_HIGH = auto()
    BLOCKING_LOW = auto()
    DUCKING = auto()
    AIRBORNE = auto()
    DOWN = auto()
    GRABBING = auto()
    REBUFFED = auto()  # by a block, which is felt and not seen
    TUMBLING = auto()  # through the air, and not upright


THREATS = (Seen.STRIKING_HIGH, Seen.STRIKING_LOW, Seen.GRABBING)


@lru_cache(8)
def resting_points(stance: Pose) -> dict[Point, Spot]:
    return {point: stance.spot(point) for point in POINTS}


def _hangs(view: View, arm: int) -> bool:
    """Whether one of the foe's hands only dangles from a cut string, and so tells of nothing."""
    if not view.foe_strings or view.foe_strings[arm]:
        return False
    x, y = view.foe[ARMS[arm].tip]
    return y < view.foe["pelvis"][1] + 0.05 and x < 0.42


def _as_a_boxer(points: dict[Point, Spot], rest: dict[Point, Spot]) -> dict[Point, Spot]:
    """Whatever is still where its own stance keeps it is put where the usual stance would."""
    usual, shown = resting_points(BOXER_POSE), {}
    carried = complex(*points["head"]) - complex(*rest["head"])
    for point, spot in points.items():
        place, home = complex(*spot), complex(*rest[point])
        moved = min(abs(place - home), abs(place - home - carried * point.endswith("hand")))
        place += (complex(*usual[point]) - home) * clamp(2 - moved / _AT_REST, 0.0, 1.0)
        shown[point] = (place.real, place.imag)
    return shown


def read(view: View) -> Seen:
    """What the other fighter seemed to be doing, judged by shape and not by any move's name.

    The figures are metres. A fighter in its stance has its hips at 0.82, its head at 1.54 and
    0.07 forward, and its hands about 0.22 below its head.
    """
    foe, before = view.foe, view.foe_before
    if view.foe_stance != BOXER_POSE:
        rest = resting_points(view.foe_stance)
        foe, before = _as_a_boxer(foe, rest), _as_a_boxer(before, rest)
    (head_x, head), hips = foe["head"], foe["pelvis"][1]
    lead_hand, rear_hand = foe["lead_hand"][1], foe["rear_hand"][1]
    if view.foe_strings and hips > 0.785:
        lead_hand, rear_hand = (
            head - 0.22 if _hangs(view, arm) else y for arm, y in enumerate((lead_hand, rear_hand))
        )
    foot: Point = "rear_foot" if foe["rear_foot"][1] > foe["lead_foot"][1] - 0.16 else "lead_foot"
    lift, lifting = foe[foot][1], foe[foot][1] - before[foot][1]
    sinking = before["pelvis"][1] - hips
    low_hand = rear_hand < head - 0.42
    if hips > 0.7 and head < hips + 0.42:
        seen = Seen.TUMBLING
    elif hips < 0.28 or head < 0.7 or (head_x < -0.3 and hips < 0.75):
        seen = Seen.DOWN
    elif hips > 0.95:
        seen = Seen.RECOVERING if sinking > _MOVING else Seen.AIRBORNE
    elif (
        rear_hand > lead_hand + 0.1
        and rear_hand > head - 0.2
        and head_x > 0.09
        and 0.33 < foe["rear_hand"][0] < 0.58
    ):
        seen = Seen.GRABBING
    elif hips < 0.785 and (low_hand or (rear_hand < head - 0.3 and head_x > 0.15)):
        seen = Seen.STRIKING_LOW if sinking > _MOVING and hips > 0.5 else Seen.RECOVERING
    elif hips < 0.62:
        seen = Seen.DUCKING
    elif lift > (0.135 if foot == "rear_foot" else 0.3) and hips > 0.815:
        coming = lifting > _MOVING and lift < 0.56 and head_x > -0.2
        seen = (Seen.STRIKING_HIGH if head_x < -0.045 else Seen.STRIKING_LOW) if coming else Seen.RECOVERING
    elif min(rear_hand, lead_hand) > head - 0.11:
        seen = Seen.BLOCKING_HIGH
    elif lead_hand > head - 0.05 and foe["lead_hand"][0] < 0.4:
        seen = Seen.STRIKING_HIGH
    else:
        seen = Seen.BLOCKING_LOW if low_hand and lead_hand < head - 0.42 else Seen.STANDING
    return seen
