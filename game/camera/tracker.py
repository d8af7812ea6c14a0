"""Follows one person from picture to picture, and looks for somebody when it has nobody."""

from collections import deque
from itertools import pairwise
from math import copysign, pi, remainder, tau

import cv2
import numpy as np

from game.camera.networks import Crop, Networks, Reading
from game.copying.sighting import Pixels, Sighting, length

_SURE, _SURE_OF_A_STRANGER = 0.5, 0.8
_TOO_DARK = 0.04  # of white: nothing is left to brighten
_WELL_LIT = 0.7  # of white, for a picture's brightest parts. A dimmer one is raised to this
_GLANCE = (48, 48)  # pixels in which light and change are judged
_SETTLED = 0.15  # of a crop's side: if the next lies further off than this, the body was badly framed
_TUMBLING, _LEADS = 1.3, (1.0, 2.2)  # rad: turned through lately, and further on at which to look as well
_CLEAR = 0.93  # of the joints, on the side that shows better
# The whole picture, and its middle, where somebody far off shows bigger. Most often it is upright.
_VIEWS = [(tilt, side) for tilt in (0, pi / 2, 0, -pi / 2, 0, pi) for side in (max, min)]
_MEMORY = 0.3  # s for which somebody who is lost is looked for where they were


class Tracker:
    def __init__(self, networks: Networks) -> None:
        self._networks = networks
        self._crops: deque[Crop] = deque(maxlen=12)  # the latest
        self._seen_at = 0.0
        self._searches = self._view = 0
        self._last_glance: np.ndarray | None = None

    def sight(self, time: float, picture: Pixels) -> Sighting:
        glance = cv2.resize(picture[::4, ::4], _GLANCE, interpolation=cv2.INTER_AREA) / 255
        light = float(np.percentile(glance.max(axis=-1), 97))
        reading = None
        if light > _TOO_DARK:
            if light < _WELL_LIT:
                picture = np.asarray(cv2.convertScaleAbs(picture, alpha=_WELL_LIT / light))
            reading = self._followed(picture) if time - self._seen_at < _MEMORY else None
            # The first picture, which may be the only one, is searched every way. Later ones get one try.
            for _ in _VIEWS[: 1 if self._searches else None]:
                reading = reading or self._found(picture)
            glance /= light  # so that a fade is no change
        if reading:
            self._crops.append(reading.next_crop)
            self._seen_at = time
        change = 0.0 if self._last_glance is None else float(np.abs(glance - self._last_glance).mean())
        self._last_glance = glance
        return Sighting(
            time, reading.person if reading else None, picture.shape[1] / picture.shape[0], light, change
        )

    def _followed(self, picture: Pixels) -> Reading | None:
        if not self._crops:
            return None
        crop = self._crops[-1]
        swing = sum(remainder(later.tilt - earlier.tilt, tau) for earlier, later in pairwise(self._crops))
        reading = self._read(picture, crop, _SURE)
        if abs(swing) < _TUMBLING or _clearness(reading) > _CLEAR:
            return reading
        # A tucked body turns faster than its crop, and the network then sees it head for heels.
        ahead = (
            self._read(picture, crop._replace(tilt=crop.tilt + copysign(lead, swing)), _SURE)
            for lead in _LEADS
        )
        return max(reading, *ahead, key=_clearness)

    def _read(self, picture: Pixels, crop: Crop, least: float) -> Reading | None:
        reading = self._networks.read(picture, crop)
        better = reading.next_crop
        off = float(length(better.middle - crop.middle)) + abs(better.side - crop.side) / 2
        if reading.sureness > _SURE and (off > _SETTLED * crop.side or least > _SURE):
            reading = self._networks.read(picture, better)
        return reading if reading.sureness > least else None

    def _found(self, picture: Pixels) -> Reading | None:
        """Of several people, the one who is biggest and nearest the middle."""
        size, (tilt, side) = np.array(picture.shape[1::-1], float), _VIEWS[self._view]
        view = Crop(size / 2, side(size), tilt)
        crops = self._networks.find(picture, view)
        chosen = max(
            crops, key=lambda crop: crop.side - float(length(crop.middle - view.middle)), default=None
        )
        reading = self._read(picture, chosen, _SURE_OF_A_STRANGER) if chosen else None
        self._searches += 1
        self._view = (self._view + (reading is None)) % len(_VIEWS)
        return reading


def _clearness(reading: Reading | None) -> float:
    return reading.sureness * float(reading.person.seen.max(axis=-1).mean()) if reading else 0.0
