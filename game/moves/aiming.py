"""Turns a strike's pose toward the part that it is aimed at."""

from math import dist, hypot, sqrt

from game.base.caches import cached
from game.body.anatomy import ANKLE_HEIGHT, LIMB_OF, Limb, Point, Spot, Striker
from game.body.pose import Pose, clamp, heading, within_joints

_THROUGH = 0.22  # m past the target, so that a limb is still at full speed when it arrives
# A move that leaves its head or hips unplaced may use them to close the last of the gap.
_LEAN_IN = 0.45  # rad
_BUTT_LEAN = 0.85  # rad: a headbutt is all lean
_STEP_IN = 0.2  # m
_BACK_KICK_LEAN = 1.0  # rad away from the foe, without which a hip cannot swing a leg up behind
_STRETCH = 0.985  # of a limb's length: locked quite straight, its joint would snap
_SURFACE = 0.07  # m short of a target's middle that a stretched limb may end, and still land hard
_SWAY_BACK = 0.08  # m that the hips may give way to make room
_CHAMBER = {True: -2.2, False: 2.6}  # rad that a leg or an arm folds behind its knee or elbow


@cached(1024)
def aimed(start: Pose, pose: Pose, striker: Striker, target: Spot, placed: frozenset[Point]) -> Pose:
    """The end of a strike that sets out from one pose and would otherwise end in another."""
    if pose.tilted or pose.back_turned:
        return aimed_round(pose, striker, target, placed)
    if striker == "head":
        pose = pose.moved(pose.x, pose.y, max(pose.lean, _butting_lean(pose, target)))
        return _stepped_in(pose, target[0] - pose.spot("head")[0], placed)
    limb = LIMB_OF[striker]
    reach = _STRETCH * limb.reach if striker == limb.tip else limb.upper_length
    if not limb.is_leg and "head" not in placed:
        short = dist(pose.root(limb), target) - reach
        lean = clamp(pose.lean + 2 * short + 0.15, pose.lean, max(pose.lean, _LEAN_IN))
        pose = pose.moved(pose.x, pose.y, lean)
    pose = _stepped_in(pose, dist(pose.root(limb), target) - reach + 0.05, placed)
    root = pose.root(limb)
    if striker == limb.joint:
        # A joint can only swing, so it swings through the line to the target.
        toward = heading(root, target)
        upper = toward + (0.3 if toward >= start[limb.upper] else -0.3)
        return pose.bent(limb, within_joints(limb, pose.lean, upper, _CHAMBER[limb.is_leg]))
    pose = _held_back(start, pose, limb, target)
    return pose.reaching(limb, _follow_through(start.spot(striker), target, pose.root(limb), reach))


def aimed_round(pose: Pose, striker: Striker, target: Spot, placed: frozenset[Point]) -> Pose:
    """From a body that is turned over, or away. Its own turning brings the limb through the target."""
    if (limb := LIMB_OF.get(striker)) is None:
        return pose
    if limb.is_leg and pose.back_turned and not pose.tilted and "head" not in placed:
        pose = pose.moved(pose.x, pose.y, _BACK_KICK_LEAN)
    for _ in range(2):  # the limb moves the centre that the body turns about
        hips = pose.shown("pelvis")[0]
        facing = (2 * hips - target[0], target[1]) if pose.back_turned else target
        (x, y), root = pose.turned([facing], -1)[0], pose.root(limb)
        if striker == limb.joint:
            pose = pose.bent(
                limb, within_joints(limb, pose.lean, heading(root, (x, y)), _CHAMBER[limb.is_leg])
            )
        else:
            beyond = 1 + _THROUGH / (dist(root, (x, y)) or 1.0)
            pose = pose.reaching(limb, (root[0] + (x - root[0]) * beyond, root[1] + (y - root[1]) * beyond))
    return pose.clear_of_floor() if pose.tilted else pose


def _held_back(start: Pose, pose: Pose, limb: Limb, target: Spot) -> Pose:
    """Against a near target a lunge is cut short, so that the limb still has room to stretch."""
    root = pose.root(limb)
    level_reach = sqrt(max(0.0, limb.reach**2 - (target[1] - root[1]) ** 2))
    spare = min(root[0] + level_reach - target[0] + _SURFACE, pose.x - start.x + _SWAY_BACK)
    return pose.moved(pose.x - spare, pose.y, pose.lean) if spare > 0 else pose


def stretch_of(pose: Pose, striker: Striker, placed: frozenset[Point]) -> float:
    """The furthest forward that aiming could carry a strike from this pose."""
    if not (pose.tilted or pose.back_turned):
        pose = aimed(pose, pose, striker, (pose.x + 9.0, pose.spot(striker)[1]), placed)
    return pose.shown(striker)[0]


def _butting_lean(pose: Pose, target: Spot) -> float:
    """As far forward as the head can go while it still meets the target's height."""
    lean = _BUTT_LEAN
    while lean > 0.5 and pose._replace(lean=lean).spot("head")[1] < target[1] - 0.14:
        lean -= 0.05
    return lean


def _stepped_in(pose: Pose, short: float, placed: frozenset[Point]) -> Pose:
    if short <= 0 or "pelvis" in placed:
        return pose
    step = min(short, _STEP_IN)
    return pose.moved(pose.x + step, pose.y - step / 4, pose.lean)


def _follow_through(origin: Spot, target: Spot, root: Spot, reach: float) -> Spot:
    """Past the target if the limb is long enough; failing that, level with it at full stretch."""
    across, up = target[0] - origin[0], target[1] - origin[1]
    length = hypot(across, up) or 1.0
    for through in (_THROUGH, _THROUGH * 2 / 3, _THROUGH / 3):
        beyond = (target[0] + across / length * through, target[1] + up / length * through)
        if dist(root, beyond) <= reach:
            return beyond[0], max(beyond[1], ANKLE_HEIGHT)
    rise = clamp(target[1] - root[1], -0.85 * reach, 0.85 * reach)
    return root[0] + sqrt(reach * reach - rise * rise), root[1] + rise
