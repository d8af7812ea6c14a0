"""Sightings become takes: one person each, with no cut, upright, in metres, and at an even rate."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import pi, remainder

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.copying.sighting import (
    ANKLE,
    EAR,
    ELBOW,
    EYE,
    HIP,
    KNEE,
    SHOULDER,
    TOE,
    WRIST,
    Array,
    Person,
    Sighting,
    X,
    Y,
    Z,
    length,
    turned,
    unit,
)

RATE = 30  # a take's frames a second
_LONGEST_GAP = 0.25  # s without a body, which a blurred spin can cause, before a take ends
_SHORTEST = 0.25  # s
_BONES = ((HIP, SHOULDER), (SHOULDER, ELBOW), (ELBOW, WRIST), (HIP, KNEE), (KNEE, ANKLE))
_JOLT, _JOLT_RATIO = 0.012, 2.0  # a cut changes the picture this much, and this many times more than is usual
_PLAIN_CUT = 0.1
_LEAP, _FASTEST = 0.3, 5.0  # m that tracked hips may jitter, and m/s that real ones may go
_OTHER_SIZE, _OTHER_CLOTHES = 1.4, 0.22  # a ratio, and a share of the brightest colour
_SLIP = 0.14  # m in a frame: less than this never reaches somebody else
_SWAP_PRICE = 0.06  # m a frame for doubting the network's left and right
_LONGEST_LEAP = 1.1  # s: feet that stay higher for longer have walked away from the camera
_SEEN = 0.4

Seen = tuple[Sighting, Person]


@dataclass(frozen=True)
class Take:
    times: Array  # s into the film
    joints: Array  # m from the hips, by frame
    travel: Array  # m that the hips have gone to the right
    lift: Array  # m from the floor to the lower foot
    sureness: Array  # by frame, joint and side
    quarter_turns: int  # anticlockwise, that brought the picture upright

    def __len__(self) -> int:
        return len(self.times)

    def bone(self, start: int, end: int) -> Array:
        """By frame and side."""
        return self.joints[:, end] - self.joints[:, start]

    def reach(self, limb: tuple[int, int, int]) -> Array:
        """From a limb's root to its tip, in its own lengths."""
        root, joint, tip = limb
        whole = length(self.bone(root, joint)) + length(self.bone(joint, tip))
        return self.bone(root, tip) / np.maximum(whole, 1e-6)[..., None]

    @cached_property
    def trunk(self) -> Array:
        return unit(self.bone(HIP, SHOULDER).mean(axis=1))

    @cached_property
    def front(self) -> Array:
        """The way that the chest and hips face."""
        girdles = self.joints[:, [SHOULDER, HIP]]
        return unit(smoothed(np.cross((girdles[:, :, 0] - girdles[:, :, 1]).sum(axis=1), self.trunk)))

    @cached_property
    def gaze(self) -> Array:
        return unit(self.bone(EAR, EYE).mean(axis=1))

    @cached_property
    def has_legs(self) -> bool:
        """The network imagines legs that are out of the picture, and those must not be copied."""
        return bool(np.median(self.sureness[:, [KNEE, ANKLE]].max(axis=-1).min(axis=-1)) > _SEEN)


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def windows(values: Array, reach: int) -> Array:
    """Each frame with its neighbours, which are on the last axis."""
    padded = np.pad(values, [(reach, reach)] + [(0, 0)] * (values.ndim - 1), mode="edge")
    return sliding_window_view(padded, 2 * reach + 1, axis=0)


def smoothed(values: Array, reach: int = 1) -> Array:
    weights = reach + 1.0 - np.abs(np.arange(-reach, reach + 1))
    return np.asarray(windows(values, reach) @ (weights / weights.sum()))


def runs(flags: np.ndarray, bridged: int = 0) -> list[range]:
    """The stretches in which something holds, joined across short gaps."""
    where = np.flatnonzero(flags)
    pieces = np.split(where, np.flatnonzero(np.diff(where) > bridged + 1) + 1)
    return [range(piece[0], piece[-1] + 1) for piece in pieces if len(piece)]


def takes_in(sightings: Sequence[Sighting]) -> list[Take]:
    long_enough = (
        seen for seen in one_body_each(sightings) if seen[-1][0].time - seen[0][0].time >= _SHORTEST
    )
    quarter_turns = turns_to_upright([each.person for each in sightings if each.person])
    return [take_of(seen, quarter_turns) for seen in long_enough]


def one_body_each(sightings: Sequence[Sighting]) -> Iterator[list[Seen]]:
    """Parted wherever the film is cut, the body is lost, or tracking slips on to somebody else."""
    seen = [(each, each.person) for each in sightings if each.person]
    if not seen:
        return
    times, people = np.array([each.time for each, _ in seen]), [person for _, person in seen]
    gaps, scales, spots = np.diff(times), _scales(people), np.array([person.spots for person in people])
    hips = spots[:, HIP].mean(axis=1)
    steps, new_clothes = length(np.diff(hips, axis=0)) * scales[1:], _changes_clothes(people)
    new_pose = length(np.diff(spots - hips[:, None, None], axis=0)).mean(axis=(1, 2)) * scales[1:] > _SLIP
    jolts = np.diff(np.cumsum(_jolts(sightings))[[each.person is not None for each in sightings]])
    # A dropped frame jolts the picture too, but leaves most of the body where it was.
    cut = (jolts > _PLAIN_CUT) | (jolts > 0) & (new_clothes | new_pose | (steps > 1.5 * _SLIP))
    resized = np.abs(np.diff(np.log(np.median(windows(scales, 1), axis=-1)))) > np.log(_OTHER_SIZE)
    slipped = (steps > _LEAP + _FASTEST * gaps) | new_clothes & (steps > _SLIP)
    breaks = cut | resized | slipped | (gaps > _LONGEST_GAP)
    for start, end in pairwise([0, *(np.flatnonzero(breaks) + 1), len(seen)]):
        yield seen[start:end]


def _jolts(sightings: Sequence[Sighting]) -> Array:
    """The picture's change, where that stands out from the frames round it."""
    near = windows(np.array([0.0, *(each.change for each in sightings), 0.0]), 2)[1:-1]
    return np.where(
        near[:, 2] > _JOLT + _JOLT_RATIO * np.delete(near, 2, axis=1).max(axis=1), near[:, 2], 0.0
    )


def _changes_clothes(people: Sequence[Person]) -> np.ndarray:
    """At once, and for good: a limb that passes in front of the chest is no change."""
    clothes = np.array([person.glimpse.colours[:2].ravel() for person in people])
    for index in range(1, len(clothes)):
        clothes[index] = np.where(np.isnan(clothes[index]), clothes[index - 1], clothes[index])
    near = windows(clothes / 255, 4)[1:]
    before, after = near[..., :4], near[..., 4:8]
    apart = np.maximum(before.min(axis=-1) - after.max(axis=-1), after.min(axis=-1) - before.max(axis=-1))
    sudden = np.abs(after[..., 0] - before[..., -1]) > _OTHER_CLOTHES
    middle = (np.arange(len(apart)) >= 3) & (np.arange(len(apart)) < len(apart) - 3)
    return np.asarray(((apart > _OTHER_CLOTHES) & sudden).any(axis=-1) & middle)


def _scales(people: Sequence[Person]) -> Array:
    """Metres to the picture's height, where the person stands."""
    starts, ends = np.array(_BONES).T
    sizes = [
        length(points[:, ends, :, :2] - points[:, starts, :, :2]).sum(axis=(1, 2))
        for points in (np.array([each.shape for each in people]), np.array([each.spots for each in people]))
    ]
    return np.asarray(np.maximum(sizes[0], 1e-6) / np.maximum(sizes[1], 1e-6))


def turns_to_upright(people: Sequence[Person]) -> int:
    """A phone that was held flat as filming began saves the film on its side, and does not say so."""
    if not people:
        return 0
    spots = np.array([person.spots for person in people])
    parts = [unit(spots[:, top] - spots[:, bottom]) for bottom, top in ((ANKLE, HIP), (HIP, SHOULDER))]
    up = np.mean(parts, axis=(0, 1, 2))
    tilt = float(np.arctan2(up[X], up[Y]))
    return round(tilt / (pi / 2)) % 4 if length(up) > 0.5 and abs(remainder(tilt, pi / 2)) < 0.6 else 0


def take_of(seen: Sequence[Seen], quarter_turns: int) -> Take:
    times, people = np.array([each.time for each, _ in seen]), [person for _, person in seen]
    spots = np.array([person.spots for person in people])
    inside = ((spots > -0.03) & (spots < (seen[0][0].width + 0.03, 1.03))).all(axis=-1)
    sureness = np.array([person.seen for person in people]) * inside
    spots = turned(spots, quarter_turns * pi / 2)
    scales = np.median(windows(_scales(people), 7), axis=-1)
    hips = spots[:, HIP].mean(axis=1)
    # Across and up are measured in the picture. Only depth has to be the network's guess.
    joints = np.array([person.shape for person in people])
    joints[..., :Z] = (spots - hips[:, None, None]) * scales[:, None, None, None]
    for limb in ([ELBOW, WRIST], [KNEE, ANKLE, TOE]):
        swapped = np.ix_(_swaps(joints[:, limb], times), np.array(limb))
        joints[swapped], sureness[swapped] = joints[swapped][:, :, ::-1], sureness[swapped][:, :, ::-1]
    travel = np.cumsum(np.diff(hips[:, X], prepend=hips[0, X]) * scales)
    ankles = spots[:, ANKLE, :, Y].min(axis=1)
    even = times[0] + np.arange(frames(times[-1] - times[0]) + 1) / RATE
    joints, travel, ankles, scales, sureness = (
        _resampled(each, times, even) for each in (joints, travel, ankles, scales, sureness)
    )
    joints[..., Z] = smoothed(joints[..., Z], 2)
    return Take(
        even, _levelled(joints), smoothed(travel, 2), _lifts(ankles) * scales, sureness, quarter_turns
    )


def _swaps(limbs: Array, times: Array) -> np.ndarray:
    """The frames in which the network has mixed up a pair of limbs: those that make their paths shortest."""
    flat = limbs[..., :Z]
    kept, crossed = (length(later - flat[:-1]).mean(axis=(1, 2)) for later in (flat[1:], flat[1:, :, ::-1]))
    gaps = np.maximum(1, np.diff(times) * RATE)  # in a slow film, a real spin's feet cross between frames
    # No limb goes this far in a frame, however sure the network is.
    kept, crossed = (each + 4 * np.maximum(0, each - _LEAP * gaps) for each in (kept, crossed))
    costs, came_across = np.array([0.0, _SWAP_PRICE]), []
    for keep, cross, gap in zip(kept, crossed, gaps, strict=True):
        came_across.append(costs[::-1] + cross < costs + keep)
        costs = np.minimum(costs[::-1] + cross, costs + keep) + np.array([0.0, _SWAP_PRICE * gap])
    swapped = [bool(costs[1] < costs[0])]
    for across in reversed(came_across):
        swapped.append(swapped[-1] ^ bool(across[int(swapped[-1])]))
    return np.array(swapped[::-1])


def _resampled(values: Array, times: Array, wanted: Array) -> Array:
    places = np.interp(wanted, times, np.arange(len(times)))
    before = places.astype(int)
    shares = (places - before).reshape(-1, *[1] * (values.ndim - 1))
    return np.asarray(values[before] * (1 - shares) + values[np.minimum(before + 1, len(times) - 1)] * shares)


def _lifts(ankles: Array) -> Array:
    """The floor is the path of the lower foot with its brief peaks shaved off."""
    reach, steady = frames(_LONGEST_LEAP / 2), np.median(windows(ankles, 1), axis=-1)
    lows = windows(np.pad(steady, reach, mode="reflect"), reach).min(axis=-1)
    return np.asarray(steady - windows(lows, reach).max(axis=-1)[reach:-reach])


def _levelled(joints: Array) -> Array:
    """A laptop looks up at people and a parent's phone looks down, so that all seem to lean."""
    standing = (joints[:, SHOULDER] - joints[:, ANKLE]).mean(axis=1)
    upright = standing[standing[:, Y] > 0.85 * length(standing)]
    if not len(upright):
        return joints
    joints[..., Z] -= joints[..., Y] * np.median(upright[:, Z] / upright[:, Y])
    return joints
