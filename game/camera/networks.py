"""Google's two BlazePose networks: one finds people, and one lays a body over a close crop of one."""

import zipfile
import zlib
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from ai_edge_litert.interpreter import Interpreter

from game.base.errors import GameError
from game.camera.model import NETWORKS, broken
from game.copying.glimpses import glimpse
from game.copying.sighting import Array, Person, Pixels, length, turned

_FINDER_SIDE, _CROP_SIDE = 224, 256  # pixels
_GRIDS = ((28, 2), (14, 2), (7, 6))  # the finder's: cells along a side, and guesses in each cell
_POINTS, _HEAT_SIDE, _HEAT_REACH = 39, 64, 3
# The network's numbers for our joints, left then right. The last pair frames the next crop.
_OURS = np.array(
    [(2, 5), (7, 8), (11, 12), (13, 14), (15, 16), (23, 24), (25, 26), (27, 28), (31, 32), (33, 34)]
)
_MARGIN = 2.5  # a crop's side, in distances from the hips to the point over the head
_UP = np.array([1.0, -1.0, -1.0])  # the network counts down the picture, and away from the camera


class Crop(NamedTuple):
    """A square of a picture, in columns and rows."""

    middle: Array
    side: float
    tilt: float = 0.0  # rad clockwise

    @classmethod
    def round(cls, hips: Array, over_the_head: Array) -> "Crop":
        across, down = over_the_head - hips
        return cls(hips, max(1.0, _MARGIN * float(length(over_the_head - hips))), np.arctan2(across, -down))

    def cut(self, picture: Pixels, pixels: int) -> Pixels:
        corners = np.array([(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)])
        source, wanted = self.placed(corners).astype("f"), (corners * pixels).astype("f")
        return np.asarray(cv2.warpAffine(picture, cv2.getAffineTransform(source, wanted), (pixels, pixels)))

    def placed(self, shares: Array) -> Array:
        """Where some points of it are in the picture."""
        return self.middle + turned((shares - 0.5) * self.side, self.tilt)


class Reading(NamedTuple):
    person: Person
    sureness: float  # that there is anybody there
    next_crop: Crop


class _Network:
    def __init__(self, content: bytes) -> None:
        self._interpreter = Interpreter(model_content=content, num_threads=1)
        self._interpreter.allocate_tensors()

    def __call__(self, picture: np.ndarray) -> dict[int, Array]:
        """Its outputs, which are told apart by their sizes."""
        interpreter = self._interpreter
        interpreter.set_tensor(interpreter.get_input_details()[0]["index"], picture[None].astype("f"))
        interpreter.invoke()
        outputs = (interpreter.get_tensor(each["index"]) for each in interpreter.get_output_details())
        return {output.size: output[0] for output in outputs}


class Networks:
    def __init__(self, bundle: Path) -> None:
        cv2.setNumThreads(1)  # a laptop's fans stay quiet, and the window keeps a core
        cells = [(np.indices((side, side))[::-1].reshape(2, -1).T + 0.5) / side for side, _ in _GRIDS]
        self._anchors = np.concatenate(
            [each.repeat(n, 0) for each, (_, n) in zip(cells, _GRIDS, strict=True)]
        )
        try:
            with zipfile.ZipFile(bundle) as archive:
                self.finder, self.reader = (_Network(archive.read(name)) for name in NETWORKS)
            blank, whole = np.zeros((8, 8, 3), np.uint8), Crop(np.zeros(2), 8.0)
            self.find(blank, whole)  # some other pair of networks would load, and fail only now
            self.read(blank, whole)
        except (
            zipfile.BadZipFile,
            zlib.error,
            EOFError,
            KeyError,
            ValueError,
            RuntimeError,
            OSError,
        ) as error:
            raise GameError(broken(bundle)) from error

    def find(self, picture: Pixels, within: Crop) -> list[Crop]:
        """A crop round each person, and often several round one."""
        outputs = self.finder(within.cut(picture, _FINDER_SIDE) / np.float32(127.5) - 1)
        count = len(self._anchors)
        scores, points = outputs[count][:, 0], outputs[12 * count][:, 4:8].reshape(count, 2, 2)
        likely = [index for index in np.argsort(-scores)[:20] if scores[index] > 0]
        return [
            Crop.round(*within.placed(points[each] / _FINDER_SIDE + self._anchors[each])) for each in likely
        ]

    def read(self, picture: Pixels, crop: Crop) -> Reading:
        pixels = crop.cut(picture, _CROP_SIDE)
        outputs = self.reader(pixels / np.float32(255))
        points = outputs[5 * _POINTS].reshape(_POINTS, 5)[_OURS].astype(float)
        shares = _sharpened(points[..., :2] / _CROP_SIDE, outputs[_HEAT_SIDE**2 * _POINTS])
        spots, height = crop.placed(shares), picture.shape[0]
        shape = turned(outputs[3 * _POINTS].reshape(_POINTS, 3)[_OURS[:-1]].astype(float), crop.tilt) * _UP
        person = Person(
            spots[:-1] / height * _UP[:2] + (0, 1),
            shape,
            _chance(points[:-1, :, 3]),
            glimpse(pixels, outputs[_CROP_SIDE**2][..., 0], shares[:-1] * _CROP_SIDE),
        )
        return Reading(person, float(outputs[1][0]), Crop.round(*spots[-1]))


def _chance(odds: Array) -> Array:
    return np.asarray((1 + np.tanh(odds / 2)) / 2)


def _sharpened(shares: Array, heat: Array) -> Array:
    """Each point moves to the middle of the warm patch round it, in the network's own heat map."""
    steps = np.arange(-_HEAT_REACH, _HEAT_REACH + 1)
    cells = (shares * _HEAT_SIDE).astype(int)[..., None, :] + np.stack(np.meshgrid(steps, steps), -1).reshape(
        -1, 2
    )
    inside = ((cells >= 0) & (cells < _HEAT_SIDE)).all(axis=-1)
    columns, rows = np.moveaxis(cells * inside[..., None], -1, 0)
    warmth = _chance(heat[rows, columns, _OURS[..., None]]) * inside
    middles = (cells * warmth[..., None]).sum(axis=-2) / (warmth.sum(axis=-1)[..., None] + 1e-9) / _HEAT_SIDE
    return np.where(warmth.max(axis=-1)[..., None] > 0.5, middles, shares)
