"""Reads clothes, hair and build from one picture, where a mask has parted the person from the room."""

import numpy as np

from game.copying.sighting import (
    ANKLE,
    EAR,
    ELBOW,
    EYE,
    HIP,
    KNEE,
    SHOULDER,
    WRIST,
    Array,
    Glimpse,
    Pixels,
    length,
    unit,
)

_FEWEST = 6  # samples on the person, below which a colour is not known
_LIKE_SKIN = 0.25  # of the face's brightness
_ARM_RADIUS = 0.11  # trunk lengths


def glimpse(pixels: Pixels, mask: Array, spots: Array) -> Glimpse:
    """The mask is above 0 on the person. Spots are columns and rows."""
    hips, shoulders, ears, eyes = (spots[joint].mean(axis=0) for joint in (HIP, SHOULDER, EAR, EYE))
    trunk, up = float(length(shoulders - hips)), unit(ears - shoulders)
    crown = ears + (ears - eyes) / 4
    thighs = [
        _patch(hip, knee, (0.0, 0.75), 0.08 * trunk) for hip, knee in zip(*spots[[HIP, KNEE]], strict=True)
    ]
    chest = _patch(hips, shoulders, (0.35, 0.85), 0.18 * trunk)
    patches = (
        chest[~_on_an_arm(chest, spots, trunk)],
        np.concatenate(thighs),
        _patch(crown, crown + up * trunk, (0.14, 0.34), 0.1 * trunk),
        _patch(eyes, eyes - up * trunk, (0.04, 0.12), 0.04 * trunk),
    )
    *parts, face = (pixels[tuple(each[_on_person(mask, each)].astype(int).T[::-1])] for each in patches)
    colours = np.array([_colour(samples, _colour(face)) for samples in parts])
    standing = length(spots[ANKLE] - shoulders).min() > 2 * trunk  # a bent trunk looks wide
    return Glimpse(colours, _girth(mask, spots, hips, shoulders) if standing else np.nan)


def _patch(start: Array, end: Array, shares: tuple[float, float], radius: float, count: int = 7) -> Array:
    """Points that cover part of the way along a bone, and a radius to either side."""
    along = end - start
    across = unit(along[::-1] * (1, -1))
    ways, offsets = np.linspace(*shares, 7)[:, None, None], np.linspace(-radius, radius, count)[:, None]
    points: Array = (start + ways * along + offsets * across).reshape(-1, 2)
    return points


def _on_person(mask: Array, points: Array) -> np.ndarray:
    inside = np.asarray(((points >= 0) & (points < mask.shape[::-1])).all(axis=1))
    columns, rows = (points * inside[:, None]).astype(int).T
    found: np.ndarray = inside & (mask[rows, columns] > 0)
    return found


def _on_an_arm(points: Array, spots: Array, trunk: float) -> np.ndarray:
    starts, ends = spots[[SHOULDER, ELBOW]].reshape(-1, 2), spots[[ELBOW, WRIST]].reshape(-1, 2)
    bones, offsets = ends - starts, points[:, None] - starts
    shares = np.clip((offsets * bones).sum(axis=-1) / np.maximum(length(bones) ** 2, 1e-9), 0, 1)
    return np.asarray(length(offsets - shares[..., None] * bones).min(axis=1) < _ARM_RADIUS * trunk)


def _colour(samples: Pixels, skin: Array | None = None) -> Array:
    """Bare knees are no trousers, and a forehead is no hair, unless there is nothing else."""
    if len(samples) < _FEWEST:
        return np.full(3, np.nan)
    covered = samples if skin is None else samples[length(samples - skin) > _LIKE_SKIN * length(skin)]
    return np.asarray(np.median(covered if len(covered) > len(samples) / 6 else samples, axis=0))


def _girth(mask: Array, spots: Array, hips: Array, shoulders: Array) -> float:
    """Across the waist, less any arm that hangs beside it."""
    trunk, count = float(length(shoulders - hips)), 41
    waist = _patch(hips, shoulders, (0.1, 0.45), 0.6 * trunk, count)
    offsets = np.abs(np.tile(np.linspace(-0.6, 0.6, count), 7))
    body = _on_person(mask, waist) & ~(_on_an_arm(waist, spots, trunk) & (offsets > 0.25))
    return 1.2 * float(body.mean())
