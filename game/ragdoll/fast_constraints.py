"""The fast ways in and out of the physics.

A fight re-aims 38 constraints and reads 26 bodies on every tick. Through pymunk's properties
that costs more than the physics does, so this calls the C functions behind them. They are private
to pymunk, which is why requirements.txt pins its version and a test compares the two ways.
"""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

import pymunk
import pymunk.batch
from pymunk._chipmunk_cffi import ffi, lib

from game.body.anatomy import Spot

FLOATS_PER_BODY = 3  # angle, x, y
Anchors = tuple[Any, ...]  # spots, already in the form that the C functions take

_run = deque[Any](maxlen=0).extend


def anchors_at(spots: Iterable[Spot]) -> Anchors:
    return tuple(ffi.new("cpVect *", spot)[0] for spot in spots)


def new_buffer() -> pymunk.batch.Buffer:
    """One that is freed. pymunk's own never is, which would leak 1.6 kB a round."""
    buffer = pymunk.batch.Buffer()
    buffer._float_arr = ffi.gc(buffer._float_arr, lib.pmFloatArrayFree)
    buffer._int_arr = ffi.gc(buffer._int_arr, lib.pmIntArrayFree)
    return buffer


def stepper(space: pymunk.Space, seconds: float) -> Callable[[], None]:
    """Space.step, for a space with no callbacks."""
    return partial(lib.cpSpaceStep, space._space, seconds)


def placer(body: pymunk.Body) -> Callable[[Spot], None]:
    """Sets a body's position."""
    return partial(lib.cpBodySetPosition, body._body)


class FastConstraints:
    """Each method sets the first so many constraints, one for each value given."""

    def __init__(self, constraints: Sequence[pymunk.Constraint]) -> None:
        self.constraints = constraints
        self._handles = [constraint._constraint for constraint in constraints]

    def set_anchors(self, anchors: Anchors) -> None:
        _run(map(lib.cpPivotJointSetAnchorA, self._handles, anchors))

    def set_phases(self, phases: Iterable[float]) -> None:
        _run(map(lib.cpGearJointSetPhase, self._handles, phases))

    def set_forces(self, forces: Iterable[float]) -> None:
        _run(map(lib.cpConstraintSetMaxForce, self._handles, forces))


class BodyReader:
    """pymunk.batch.get_space_bodies, with its setting-up done once."""

    def __init__(self, space: pymunk.Space) -> None:
        self._buffer = new_buffer()
        self._floats = self._buffer._float_arr
        self._request = ffi.new("pmBatchedData *")
        self._request.fields = (pymunk.batch.BodyFields.ANGLE | pymunk.batch.BodyFields.POSITION).value
        self._request.floatArray = self._floats
        self._request.intArray = self._buffer._int_arr
        self._visit = ffi.addressof(lib, "pmSpaceBodyGetIteratorFuncBatched")
        self._space = space

    def read(self) -> bytes:
        """Every body's angle and position, packed as doubles."""
        floats = self._floats
        floats.num = 0
        lib.cpSpaceEachBody(self._space._space, self._visit, self._request)
        packed: bytes = ffi.buffer(floats.arr, 8 * floats.num)[:]
        return packed
