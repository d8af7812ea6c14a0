"""What tracking says of one picture: all that the geometry may know."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Pixels = NDArray[np.uint8]  # rows, columns, then red, green and blue

# The joints. An array of them is indexed by joint, then by the person's left or right, then by axis.
JOINTS = EYE, EAR, SHOULDER, ELBOW, WRIST, HIP, KNEE, ANKLE, TOE = range(9)
ARM, LEG = (SHOULDER, ELBOW, WRIST), (HIP, KNEE, ANKLE)
SIDES = LEFT, RIGHT = range(2)
X, Y, Z = range(3)  # to the right of the picture, up it, and toward the camera
LEVEL = np.array([1.0, 0.0, 1.0])  # times a vector, it leaves out the height


class Glimpse(NamedTuple):
    """One frame's evidence of how somebody looks. What does not show is NaN."""

    colours: Array  # of the top, the trousers and the hair
    girth: float  # the trunk's width over its length


class Person(NamedTuple):
    spots: Array  # x and y in picture heights, from the bottom left corner
    shape: Array  # x, y and z in metres from the hips, as the network imagines the body
    seen: Array  # from 0 for a joint that is guessed, to 1
    glimpse: Glimpse


class Sighting(NamedTuple):
    time: float  # s
    person: Person | None
    width: float  # of the picture, in its heights
    light: float = 0.5  # from 0 for black, to 1
    change: float = 0.0  # how unlike the picture before it is, on the same scale


def length(vectors: Array) -> Array:
    lengths: Array = np.linalg.norm(vectors, axis=-1)
    return lengths


def unit(vectors: Array) -> Array:
    return vectors / np.maximum(length(vectors), 1e-9)[..., None]


def turned(vectors: Array, angle: float | Array, axes: tuple[int, int] = (X, Y)) -> Array:
    """From the first axis toward the second."""
    result, (first, second) = vectors.copy(), axes
    result[..., first] = vectors[..., first] * np.cos(angle) - vectors[..., second] * np.sin(angle)
    result[..., second] = vectors[..., first] * np.sin(angle) + vectors[..., second] * np.cos(angle)
    return result
