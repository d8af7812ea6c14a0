"""Reads a marionette out of a snapshot of the world."""

from math import cos, sin
from struct import Struct

from game.body.anatomy import POINT_PLACES, SKELETON, Bone, Point, Spot
from game.ragdoll.fast_constraints import FLOATS_PER_BODY

_BODY = Struct(f"{FLOATS_PER_BODY}d")
_BONES = Struct(f"{FLOATS_PER_BODY * len(SKELETON)}d")
_PLACES = [(point, 3 * bone, distance) for point, (bone, distance) in POINT_PLACES.items()]


class Figure:
    """Where each bone was at one moment, in the marionette's own mirror of the arena."""

    __slots__ = ("_breadth", "_values")

    def __init__(self, snapshot: bytes, first_row: int, spin: float = 0.0) -> None:
        """Spots are as seen from the side, so a spin narrows them. Bones are in the body's own plane."""
        self._breadth = cos(spin)
        self._values: tuple[float, ...] = _BONES.unpack_from(snapshot, first_row * _BODY.size)

    def bone(self, bone: int) -> tuple[float, float, float]:
        """The x and y of a bone's joint with its parent, and its angle."""
        angle, x, y = self._values[3 * bone : 3 * bone + 3]
        return x, y, angle

    def along(self, bone: Bone, distance: float) -> Spot:
        angle, x, y = self._values[3 * bone : 3 * bone + 3]
        return self.x + (x - distance * sin(angle) - self.x) * self._breadth, y + distance * cos(angle)

    def spot(self, point: Point) -> Spot:
        return self.along(*POINT_PLACES[point])

    def points(self) -> dict[Point, Spot]:
        """Every pull point, forward of the pelvis and above the floor."""
        values, pelvis = self._values, self.x
        points = {}
        for point, start, distance in _PLACES:
            x, y = values[start + 1] - pelvis, values[start + 2]
            if distance:
                x, y = x - distance * sin(values[start]), y + distance * cos(values[start])
            points[point] = (x * self._breadth, y)
        return points

    @property
    def x(self) -> float:
        """Of the pelvis."""
        return self._values[1]

    def joint_gap(self) -> float:
        """The furthest that any two bones have been pulled apart, in metres."""
        gaps = []
        for bone, build in enumerate(SKELETON):
            if build.parent is not None:
                socket_x, socket_y = self.along(build.parent, build.socket)
                x, y = self.along(Bone(bone), 0.0)
                gaps.append(abs(complex(x - socket_x, y - socket_y)))
        return max(gaps)
