"""Merges many frames' glimpses of a person into one account of how they look."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.copying.sighting import HIP, SHOULDER, Array, Sighting, Z, unit
from game.pet.look import Dye

_DEPTH = 0.8  # of a waist, over its width


class Likeness(NamedTuple):
    """What never showed is None."""

    top: Dye | None
    trousers: Dye | None
    hair: Dye | None
    girth: float | None  # the waist's width over the trunk's length, as if seen from the front


def likeness_of(sightings: Sequence[Sighting]) -> Likeness:
    """By medians, which a passing arm, a shadow or a blurred frame cannot shift."""
    people = [each.person for each in sightings if each.person]
    colours = np.array([person.glimpse.colours for person in people]).reshape(-1, 3, 3)
    girths = np.array([person.glimpse.girth / _breadth(person.shape) for person in people])
    girths = girths[~np.isnan(girths)]
    top, trousers, hair = (_merged(colours[:, part]) for part in range(3))
    return Likeness(top, trousers, hair, float(np.median(girths)) if len(girths) else None)


def _merged(colours: Array) -> Dye | None:
    shown = colours[~np.isnan(colours).any(axis=1)]
    if not len(shown):
        return None
    red, green, blue = (int(each) for each in np.median(shown, axis=0))
    return red, green, blue


def _breadth(shape: Array) -> float:
    """The waist is taken for an ellipse, of which this much shows as it is turned."""
    across = unit((shape[[SHOULDER, HIP], 0] - shape[[SHOULDER, HIP], 1]).sum(axis=0))
    facing = 1 - across[Z] ** 2
    return float(np.sqrt(facing + _DEPTH**2 * (1 - facing)))
