"""Finds the kicks, knees and punches in a take.

Lengths are shares of the limb's own, so a child's count as an adult's do. A leg's `rise` is its angle
from hanging straight down.
"""

from collections.abc import Iterator
from math import radians
from typing import Literal, NamedTuple

import numpy as np

from game.copying.sighting import (
    ANKLE,
    ARM,
    ELBOW,
    HIP,
    KNEE,
    LEG,
    LEVEL,
    SHOULDER,
    SIDES,
    WRIST,
    Array,
    Y,
    length,
    unit,
)
from game.copying.takes import Take, frames, runs, windows

_RAISED, _UNEVEN = radians(40), radians(20)  # a kicking leg's rise, and its lead over the other's
_RAISED_BEHIND = radians(65)  # a runner's heel comes up nearly this far
_HIGH = radians(125)  # where a kick meets a head, however much further it goes
_STRAIGHT, _STRAIGHT_BEHIND = 0.8, 0.88
_DRAWN_UP = 0.68
_CLEAR = 0.25  # m over the other foot: a lunge and a stride stay under this
_SQUATTING, _SWEEP = 0.5, 0.9  # m from hips to floor, and that a sweeping foot travels
_KNEE_UP = radians(85)
_OUTSTRETCHED, _THRUST = 0.82, 0.22  # a punch's level reach, and what it gains of that
_UNFOLDING = 0.12  # an arm that straightens by less has been swung up, not thrust out
_PUNCH_HEIGHTS = (-0.45, 0.45)  # from the shoulder
_SWUNG_SPEED, _SWUNG_HEIGHTS = 5.0, (0.08, 0.75)  # lengths a second for a hook or an uppercut, and where
_SWING_UP = 0.4  # a hand that goes on to rise this far was only passing, as a runner's does
_UNLIKE = 0.3  # two hands nearer than this are doing the same, as in a stretch or a clap
_SEEN = 0.5


class Blow(NamedTuple):
    limb: Literal["hand", "knee", "foot"]
    side: int
    drawn: int  # the frame from which it is let fly
    lands: int
    peak: int  # where it gets furthest, which may be a little later
    way: Array  # level, toward whatever is struck
    merit: float  # how plain and how grand it is


def blows_in(take: Take) -> list[Blow]:
    """In order. The arms that swing round a kick, and the leg that swings a leap up, are no blows."""
    kicks = [blow for side in SIDES for blow in _kicks(take, side)] if take.has_legs else []
    kicks = [kick for kick in kicks if not any(_serves(take, kick, other) for other in kicks)]
    punches = [
        blow
        for side in SIDES
        for blow in _punches(take, side)
        if not any(kick.drawn - frames(0.3) <= blow.lands <= kick.peak + frames(0.3) for kick in kicks)
    ]
    punches = [
        punch
        for punch in punches
        if not any(
            abs(other.lands - punch.lands) < frames(0.15) and other.merit > punch.merit for other in punches
        )
    ]
    return sorted(kicks + punches, key=lambda blow: blow.lands)


def _serves(take: Take, kick: Blow, other: Blow) -> bool:
    gap = other.lands - kick.lands
    leaps = 0 < gap < frames(1.2) and take.lift[kick.lands : other.lands].max() > _CLEAR
    return other.merit > kick.merit + 0.3 and (abs(gap) < frames(0.25) or bool(leaps))


def rise(vectors: Array) -> Array:
    return np.arccos(np.clip(-unit(vectors)[..., Y], -1, 1))


def _lately(frame: int, seconds: float) -> slice:
    return slice(max(0, frame - frames(seconds)), frame + 1)


def _kicks(take: Take, side: int) -> Iterator[Blow]:
    reach, other = take.reach(LEG)[:, side], take.reach(LEG)[:, 1 - side]
    thigh, feet = take.bone(HIP, KNEE)[:, side], take.joints[:, ANKLE]
    height, stretch = rise(reach), length(reach)
    behind = (unit(reach * LEVEL) * take.front).sum(axis=-1) < -0.4
    path = length(np.diff(feet[:, side], axis=0, prepend=feet[:1, side]))
    swept = (-feet[..., Y].min(axis=1) < _SQUATTING) & (windows(path, frames(0.2)).sum(axis=-1) > _SWEEP)
    # A leg that goes back without having been drawn up is a stretch, or a dancer's.
    snapped = windows(stretch, frames(0.3))[..., : frames(0.3)].min(axis=-1) < _DRAWN_UP
    kicking = (~behind | snapped | (len(take) == 1)) & (
        (height > np.where(behind, _RAISED_BEHIND, _RAISED))
        & (stretch > np.where(behind, _STRAIGHT_BEHIND, _STRAIGHT))
        & ((height - rise(other) > _UNEVEN) | (length(other) < 0.6) & (stretch > 0.9))
        & (
            (feet[:, side, Y] - feet[:, 1 - side, Y] > _CLEAR)
            | swept & (take.trunk[:, Y] > 0.5)
            | (take.lift > 0.3)
        )
        & (length(reach - other) > 0.6)
        & (take.trunk[:, Y] > -0.5)
    )
    for lifted in runs(
        (np.maximum(height, rise(thigh)) > _RAISED) & (length(reach - other) > 0.25), frames(0.07)
    ):
        if len(lifted) < min(len(take), frames(0.13)):
            continue  # the network has slipped for a frame
        kicks = runs(kicking & np.isin(np.arange(len(take)), lifted), frames(0.17))
        yield from filter(None, (_kick(take, side, kick, lifted) for kick in kicks))
        if not kicks and (knee := _knee(take, side, lifted)):
            yield knee


def _kick(take: Take, side: int, out: range, lifted: range) -> Blow | None:
    reach, thigh = take.reach(LEG)[:, side], take.bone(HIP, KNEE)[:, side]
    grandeur = rise(reach) + 2 * np.minimum(length(reach), 0.95)
    peak = out[int(grandeur[out].argmax())]
    enough = min(grandeur[peak] - 0.15, _HIGH + 1.8)
    lands = out[int((grandeur[out] >= enough).argmax())]
    travelled = length(reach[_lately(lands, 0.7)] - reach[lands]).max()
    if len(take) > 1 and (travelled < 0.5 or take.sureness[out, KNEE : ANKLE + 1, side].max() < _SEEN):
        return None
    # A kick that snaps is let fly from its tightest fold, and one that swings from just before.
    before = range(max(lifted.start - 1, lands - frames(0.5), 0), max(1, lands - 1))
    before = before or range(max(0, lands - 2), max(1, lands - 1))
    drawn = before[int((length(reach[before]) + 0.01 * (lands - np.array(before))).argmin())]
    # A kick straight up points nowhere at its peak, so its whole way there is asked.
    offsets = (reach + unit(thigh) / 2)[max(drawn, lands - frames(0.2)) : lands + 1] * LEVEL
    way = unit((offsets * length(offsets)[:, None] ** 2).sum(axis=0))
    return Blow(
        "foot", side, drawn, lands, peak, way, float(grandeur[peak]) + min(0.5, float(take.lift[lands]))
    )


def _knee(take: Take, side: int, lifted: range) -> Blow | None:
    """Up fast and down again. One that is held is a block, and two by turns are a run."""
    thighs = take.bone(HIP, KNEE)
    own, other = rise(thighs[:, side]), rise(thighs[:, 1 - side])
    peak = lifted[int(own[lifted].argmax())]
    near = slice(max(0, peak - frames(0.7)), peak + frames(0.7))
    whole = lifted.start > 0 and lifted.stop < len(take)
    if not whole or own[peak] < _KNEE_UP or len(lifted) > frames(0.7):
        return None
    feet = take.joints[peak, ANKLE, :, Y]
    if feet[side] - feet[1 - side] < _CLEAR or other[near].max() > radians(75):
        return None
    return Blow("knee", side, max(0, lifted.start - 2), peak, peak, unit(thighs[peak, side] * LEVEL), 1.5)


def _punches(take: Take, side: int) -> Iterator[Blow]:
    reach, other = take.reach(ARM)[:, side], take.reach(ARM)[:, 1 - side]
    level, seen = length(reach * LEVEL), take.sureness[:, WRIST]
    able = (
        (seen[:, side] > _SEEN)
        & (take.trunk[:, Y] > 0.7)
        & ((unit(reach * LEVEL) * (take.front + take.gaze)).sum(axis=-1) > 0.4)
    )
    low, high = _PUNCH_HEIGHTS
    straight = able & (level > _OUTSTRETCHED) & (low < reach[:, Y]) & (reach[:, Y] < high)
    for out in runs(straight | able & _swung(take, side), frames(0.1)):
        furthest = out[int(level[out][: frames(0.4)].argmax())]
        lands = out[int((length(reach[out] - reach[furthest]) < 0.1).argmax())]
        way, before = unit(reach[lands] * LEVEL), _lately(lands, 0.6)
        along = (reach[before] * unit(reach[lands])).sum(axis=-1)
        # With both arms out, each points its own way, and they are alike only in how far and how high.
        unlike = np.hypot(level - length(other * LEVEL), reach[:, Y] - other[:, Y])
        apart = np.minimum(length(reach - other), 2 * unlike)[out][: frames(0.3)]
        if np.median(apart) < _UNLIKE and np.median(seen[out, 1 - side]) > _SEEN:
            continue
        hips = -take.joints[:, ANKLE, :, Y].min(axis=1)
        sinks = take.has_legs and hips[before].max() - hips[lands : lands + frames(0.3)].min() > 0.25
        thrust = (
            along[-1] - along.min() > _THRUST
            and length(reach[lands]) - length(reach[before]).min() > _UNFOLDING
        )
        swings_on = (
            straight[lands] and reach[lands : lands + frames(0.17), Y].max() - reach[lands, Y] > _SWING_UP
        )
        if (thrust and not (sinks or swings_on) and len(out) > 1) or (len(take) == 1 and level[0] > 0.88):
            coming = along[-frames(0.35) :]
            drawn = lands - int((coming[::-1] + 0.01 * np.arange(len(coming))).argmin())
            yield Blow(
                "hand", side, drawn, lands, max(lands, furthest), way, float(level[lands] + seen[lands, side])
            )


def _swung(take: Take, side: int) -> np.ndarray:
    """A bent arm that comes fast to the height of a chin, and does not stay there as a block would."""
    reach = take.reach(ARM)[:, side]
    near = windows(reach, frames(0.13))
    speed = length(near[..., frames(0.13)] - near[..., 0]) / 0.13
    later = np.moveaxis(windows(reach, frames(0.4))[..., frames(0.4) :], -1, 0)
    low, high = _SWUNG_HEIGHTS
    return np.asarray(
        (windows(speed, 2).max(axis=-1) > _SWUNG_SPEED)
        & (low < reach[:, Y])
        & (reach[:, Y] < high)
        & ((reach * LEVEL * take.gaze).sum(axis=-1) > 0.6)
        & (rise(take.bone(SHOULDER, ELBOW)[:, side]) > radians(70))
        & (length(later - reach).max(axis=0) > 0.35)
        & (take.sureness[:, WRIST].min(axis=-1) > _SEEN)
    )
