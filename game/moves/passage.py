"""The poses on the way from one pose to the next."""

from collections.abc import Callable
from math import ceil, pi, sin

from game.body.anatomy import LEGS, LIMBS, Limb, Point, Spot
from game.body.pose import Pose, bend_to

_STRIDE = 0.45  # m: a foot that has further to go takes several steps
_STEP_LIFT = 0.075  # m that a stepping foot clears the floor by
_SHUFFLE = 0.04  # m: less than this is not worth lifting a foot for
_CLEARANCE = 0.2  # m: the nearest that a folded limb's tip can pass its root

SWEPT = tuple(Pose._fields.index(name) for name in ("x", "y", "turn", "spin"))

Track = Callable[[float], Spot]
# For each of SWEPT, its change in a whole step at the speeds with which it sets out and arrives.
Sweep = tuple[tuple[float, float], ...]


def smooth(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


class Passage:
    """Arms swing in arcs, feet step, and a striking hand or foot goes in a straight line."""

    def __init__(
        self,
        start: Pose,
        end: Pose,
        striking: frozenset[Point] = frozenset(),
        sweep: Sweep | None = None,
        slow: bool = False,
    ) -> None:
        self._start, self._sweep = start, sweep
        self._change = [after - before for before, after in zip(start, end, strict=True)]
        self._tracks: list[tuple[Limb, Track]] = []
        both_stand = all(start.planted(leg) and end.planted(leg) for leg in LEGS)
        stood, stands = ([pose.planted(leg) for leg in LEGS] for pose in (start, end))
        changes_feet = slow and stood == stands[::-1] != stands
        flips = start.turn != end.turn  # and the floor is then nowhere near where the feet are written
        for limb in LIMBS:
            here, there = start.spot(limb.tip), end.spot(limb.tip)
            if limb.tip in striking:
                self._tracks.append((limb, _striking(here, there, start.root(limb), start[limb.upper])))
            elif flips:
                continue
            elif limb.is_leg and start.planted(limb) and end.planted(limb):
                # The foot on the side of travel goes first, and the other closes up.
                leads = (limb is LEGS[0]) == (there[0] > here[0])
                self._tracks.append((limb, _stepping(here, there, leads, both_stand)))
            elif limb.is_leg and limb.joint not in striking and (start.planted(limb) or end.planted(limb)):
                track = _straight(here, there)
                self._tracks.append((limb, _in_turn(track, end.planted(limb)) if changes_feet else track))

    def at(self, progress: float, time: float | None = None) -> Pose:
        """A swept body goes by the share of the time that has passed, whatever its limbs have done."""
        values = [
            before + change * progress for before, change in zip(self._start, self._change, strict=True)
        ]
        if self._sweep and time is not None:
            for field, (leaving, arriving) in zip(SWEPT, self._sweep, strict=True):
                curve = time * (1 - time) * (leaving * (1 - time) - arriving * time)
                values[field] = self._start[field] + self._change[field] * smooth(time) + curve
        trunk = Pose._make(values)
        for limb, track in self._tracks:
            bend = bend_to(limb, trunk.root(limb), trunk.lean, track(progress))
            values[limb.upper], values[limb.lower] = bend
        pose = Pose._make(values)
        return pose.clear_of_floor() if pose.tilted else pose


def _straight(here: Spot, there: Spot) -> Track:
    across, up = there[0] - here[0], there[1] - here[1]
    return lambda progress: (here[0] + across * progress, here[1] + up * progress)


def _in_turn(track: Track, lands: bool) -> Track:
    """One foot is put down before the other is lifted, or a slow change of feet would be a way to hover."""
    return lambda progress: track(min(1.0, 2 * progress) if lands else max(0.0, 2 * progress - 1))


def _striking(here: Spot, there: Spot, root: Spot, upper_angle: float) -> Track:
    """Straight, but a tip drawn back behind its shoulder or hip has to swing under it."""
    straight = _straight(here, there)
    if upper_angle > 0 or not here[0] < root[0] < there[0]:
        return straight
    passing = (root[0] - here[0]) / (there[0] - here[0])
    dip = max(0.0, straight(passing)[1] - root[1] + _CLEARANCE)

    def track(progress: float) -> Spot:
        x, y = straight(progress)
        nearness = progress / passing if progress < passing else (1 - progress) / (1 - passing)
        return x, y - dip * nearness

    return track


def _stepping(here: Spot, there: Spot, leads: bool, takes_turns: bool) -> Track:
    across = there[0] - here[0]
    if abs(across) < _SHUFFLE or not takes_turns:
        return _straight(here, there)
    strides = ceil(abs(across) / _STRIDE)
    lift = min(_STEP_LIFT, abs(across) / 2)

    def track(progress: float) -> Spot:
        done, part = divmod(progress * strides, 1)
        # Each foot swings for six tenths of a stride, the leader first.
        swing = min(1.0, part / 0.6) if leads else max(0.0, (part - 0.4) / 0.6)
        x = here[0] + across * (done + smooth(swing)) / strides
        return x, here[1] + (there[1] - here[1]) * progress + lift * sin(pi * swing)

    return track
