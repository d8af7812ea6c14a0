"""A table of numbers, packed small: how a replay holds its frames."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.base.errors import GameError

Rows = NDArray[np.float32]


class Column(NamedTuple):
    grain: float
    low: float  # whatever a file says, a value is kept within these
    high: float


def packed(rows: Rows, columns: Sequence[Column]) -> bytes:
    """Each column's changes from row to row are small, so their high bytes compress to nothing."""
    folded = np.empty(rows.T.shape, "<i4")
    for number, (values, column) in enumerate(zip(rows.T, columns, strict=True)):
        changes = np.diff(np.rint(values / np.float64(column.grain)).astype(np.int32), prepend=np.int32(0))
        folded[number] = (changes << 1) ^ (changes >> 31)  # small either side of zero
    return zlib.compress(folded.view(np.uint8).reshape(-1, 4).T.tobytes(), 4)


def unpacked(content: bytes, count: int, columns: Sequence[Column]) -> Rows:
    size = 4 * count * len(columns)
    try:
        planes = zlib.decompressobj().decompress(content, size + 1)
    except zlib.error as error:
        raise GameError(f"This replay is damaged ({error}).") from error
    if len(planes) != size:
        raise GameError("This replay is damaged: a round's frames are not as long as it says.")
    folded = np.frombuffer(planes, np.uint8).reshape(4, -1).T.copy().view("<i4").reshape(-1, count)
    table = folded.view(np.float32)  # in place: a second table would double the memory
    for changes, values, (grain, low, high) in zip(folded, table, columns, strict=True):
        values[:] = np.clip(np.cumsum((changes >> 1) ^ -(changes & 1), dtype=np.int32) * grain, low, high)
    return table.T
