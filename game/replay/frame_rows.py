"""Frames as rows of whole numbers, and those rows packed small. This is part of the replay format."""

import zlib
from array import array
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.base.errors import GameError
from game.body.anatomy import STRIKERS, Bone
from game.fight.frame import Footing, Frame, Puppet

Rows = NDArray[np.int32]


class _Column(NamedTuple):
    grain: float
    low: float  # whatever a file says, a value is kept within these
    high: float


_PLACE, _ANGLE = _Column(0.002, -4, 4), _Column(0.008, -60, 60)  # m and rad: each under a pixel
_SHARE, _FLAGS, _SCORE = _Column(1 / 16, 0, 1), _Column(1, 0, 2**13), _Column(0.1, 0, 1e6)
_TILES = 21
_PUPPET = (
    *(_PLACE, _PLACE, _ANGLE) * 13, _PLACE, _Column(0.01, 0, 2), *[_Column(0.02, -1, 1)] * 4, *[_SHARE] * 10,
    _FLAGS, _Column(1, 0, 3), _FLAGS, _FLAGS, _Column(0.01, 0, 1),
)  # fmt: skip
_COLUMNS = (
    *_PUPPET,
    *_PUPPET,
    _Column(1 / 60, 0, 3600),
    _SCORE,
    _SCORE,
    *[_FLAGS] * 3,
    *[_Column(1 / 600, 0, 2)] * _TILES,
)
_GRAINS, _LOWS, _HIGHS = np.array(_COLUMNS).T
_NO_GROUND = (0.0,) * _TILES


def flattened(frame: Frame) -> list[float]:
    row: list[float] = []
    for puppet in frame.puppets:
        row += chain.from_iterable(puppet.bones)
        row += (
            puppet.x,
            puppet.depth,
            *puppet.limb_depths,
            *puppet.tensions,
            puppet.facing > 0,
            puppet.footing,
        )
        strikers = sum(1 << STRIKERS.index(each) for each in puppet.strikers) if puppet.strikers else 0
        row += (strikers, sum(1 << bone for bone in puppet.guards) if puppet.guards else 0, puppet.guard_left)
    return [
        *row,
        frame.seconds_left,
        *frame.scores,
        *frame.warned,
        frame.sudden_death,
        *(frame.ground or _NO_GROUND),
    ]


def packed(values: "array[float]") -> bytes:
    """Each column's changes from frame to frame are small, so their high bytes compress to nothing."""
    columns = np.frombuffer(values, np.float32).reshape(-1, len(_COLUMNS)).T
    folded = np.empty(columns.shape, "<i4")
    for number, column in enumerate(columns):  # all at once takes twice the memory
        changes = np.diff(np.rint(column / _GRAINS[number]).astype(np.int32), prepend=np.int32(0))
        folded[number] = (changes << 1) ^ (changes >> 31)  # small either side of zero
    return zlib.compress(folded.view(np.uint8).reshape(-1, 4).T.tobytes(), 4)


def unpacked(content: bytes, count: int) -> Rows:
    size = 4 * count * len(_COLUMNS)
    try:
        planes = zlib.decompressobj().decompress(content, size + 1)
    except zlib.error as error:
        raise GameError(f"This replay is damaged ({error}).") from error
    if len(planes) != size:
        raise GameError("This replay is damaged: a round's frames are not as long as it says.")
    columns = np.frombuffer(planes, np.uint8).reshape(4, -1).T.copy().view("<i4").reshape(-1, count)
    for column in columns:
        column[:] = np.cumsum((column >> 1) ^ -(column & 1), dtype=np.int32)
    return columns.T


def frame_in(rows: Rows, tick: int, with_ground: bool) -> Frame:
    row = np.clip(rows[tick] * _GRAINS, _LOWS, _HIGHS).tolist()
    left, first, second, *flags = row[2 * len(_PUPPET) : -_TILES]
    return Frame(
        tick, round(left, 3), (round(first, 1), round(second, 1)),
        (_puppet(row), _puppet(row[len(_PUPPET) :])),
        (bool(flags[0]), bool(flags[1])), bool(flags[2]), tuple(row[-_TILES:]) if with_ground else (),
    )  # fmt: skip


def _puppet(row: list[float]) -> Puppet:
    facing, footing, strikers, guards = map(int, row[55:59])
    return Puppet(
        tuple(zip(row[0:39:3], row[1:39:3], row[2:39:3], strict=True)),
        row[39],
        1 if facing else -1,
        row[40],
        tuple(row[41:45]),
        tuple(row[45:55]),
        Footing(footing),
        None,
        tuple(each for number, each in enumerate(STRIKERS) if strikers >> number & 1),
        tuple(bone for bone in Bone if guards >> bone & 1),
        row[59],
    )
