"""What a marionette does with its body when it is not fighting. These only say where the strings pull."""

from game.base.clock import to_ticks
from game.body.anatomy import ANKLE_HEIGHT, ARMS, LEGS
from game.body.pose import Bend, Pose
from game.fight.performer import State
from game.fight.states.moving import Moving
from game.fight.states.playing import Posing
from game.moves.repertoire import Repertoire

_UPRIGHT = 0.88  # m: hips, with the knees all but straight


def posing(*poses: tuple[Pose, float]) -> list[State]:
    """Each with the seconds that it takes to reach."""
    return [Posing(pose, to_ticks(seconds)) for pose, seconds in poses]


def with_arms(pose: Pose, lead: Bend, rear: Bend) -> Pose:
    return pose.bent(ARMS[0], lead).bent(ARMS[1], rear)


def standing(stance: Pose, hips: float = _UPRIGHT, lean: float = 0.0) -> Pose:
    """With its feet together, and its arms at its sides."""
    pose = with_arms(stance._replace(y=hips, lean=lean), (0.1, 0.25), (-0.05, 0.1))
    return pose.reaching(LEGS[0], (0.16, ANKLE_HEIGHT)).reaching(LEGS[1], (-0.12, ANKLE_HEIGHT))


def saluting(stance: Pose, lean: float = 0.0) -> Pose:
    """Fist in palm, before its chest."""
    pose = standing(stance, _UPRIGHT - 0.04 * lean, lean)
    x, y = pose.shoulder()
    return pose.reaching(ARMS[0], (x + 0.36, y - 0.14)).reaching(ARMS[1], (x + 0.32, y - 0.16))


def cheering(stance: Pose) -> Pose:
    return with_arms(stance._replace(y=stance.y + 0.06, lean=-0.15), (2.2, 2.8), (2.9, 3.2))


def waiting(pose: Pose, seconds: float) -> list[State]:
    """It breathes."""
    breaths = max(1, round(seconds / 0.9))
    out = pose.moved(0, pose.y - 0.02, pose.lean + 0.03)
    return posing(*[(out, seconds / breaths / 2), (pose, seconds / breaths / 2)] * breaths)


def bow(stance: Pose) -> list[State]:
    upright, low = saluting(stance), saluting(stance, 0.8)
    return posing((upright, 0.3), (low, 0.4), (low, 0.3), (upright, 0.35))


def wave(stance: Pose) -> list[State]:
    pose = standing(stance, lean=-0.08)
    swings = [(pose.bent(ARMS[0], (2.0, forearm)), 0.17) for forearm in (2.2, 3.2) * 3]
    return posing((pose.bent(ARMS[0], (2.0, 3.0)), 0.3), *swings, (stance, 0.3))


def rejoice(stance: Pose) -> list[State]:
    """Two leaps, with its arms in the air."""
    low, high = stance.moved(0, stance.y - 0.2, 0.3), cheering(stance)
    aloft = high._replace(y=1.25)
    return posing(*[(low, 0.2), (aloft, 0.24), (high, 0.24)] * 2, (high, 0.4), (stance, 0.3))


def show_off(repertoire: Repertoire) -> list[State]:
    """Its signature move, at thin air."""
    signature = repertoire.signature
    return [Moving(signature, repertoire.routines[signature])] if signature else []
