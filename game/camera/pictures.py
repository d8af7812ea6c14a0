"""Pictures from a film, a photograph or a camera: upright, and no more than tracking needs."""

import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps

from game.base.errors import GameError
from game.base.files import trying
from game.base.paths import path_named_by
from game.camera.limits import LONGEST_FILM, MOST_FILM_PIXELS, checked, opened_photograph
from game.copying.sighting import Pixels

Timed = tuple[float, Pixels]  # with its time in seconds

_LONGEST_SIDE = 960  # pixels: somebody a quarter of that tall still fills the network's crop
_CLOSEST = 1 / 40  # s between pictures, so that 60 a second become 30
_MISSING_END = 0.25  # of its stated length, beyond which a film has broken off
_CAMERA_SIZE = (640, 480)
_CAMERA_PATIENCE = 3.0  # s without a picture
UNPLUGGED = "The camera has stopped. Check that it is plugged in, and try again."


class Film:
    def __init__(self, path: Path, start: float = 0.0, end: float = inf) -> None:
        self._path, self._start, self._end = path, start, end
        self.seconds = 0.0  # of the part that is wanted, once it is open. 0 if the film does not say

    def __iter__(self) -> Iterator[Timed]:
        # It is handed over as a stream, so that no name, nor anything in the film, is taken for an address.
        with trying("read", self._path), self._path.open("rb") as file:
            options = [cv2.CAP_PROP_N_THREADS, 2]
            with _released(cv2.VideoCapture(file, cv2.CAP_FFMPEG, options)) as film:
                yield from self._pictures(film, self._measured(film))

    def _measured(self, film: cv2.VideoCapture) -> float:
        name, rate = self._path.name, film.get(cv2.CAP_PROP_FPS)
        if not film.isOpened():
            raise GameError(
                f"{name} is damaged, or is a kind of film that cannot be played. Save it again as MP4."
            )
        if film.get(cv2.CAP_PROP_FRAME_WIDTH) * film.get(cv2.CAP_PROP_FRAME_HEIGHT) > MOST_FILM_PIXELS:
            raise GameError(f"{name} has too many pixels: the limit is 4K. Save it smaller.")
        whole = max(0.0, film.get(cv2.CAP_PROP_FRAME_COUNT) / rate) if rate > 0 else 0.0
        if 0 < whole <= self._start:
            raise GameError(f"{name} is only {whole:.1f} s long, so there is nothing at {self._start:g} s.")
        self.seconds = max(0.0, min(whole, self._end) - self._start)
        self._refuse_beyond_limit(self.seconds)
        return whole

    def _refuse_beyond_limit(self, seconds: float) -> None:
        if seconds > LONGEST_FILM + 0.5:
            raise GameError(
                f"{self._path.name} is too long: the limit is {LONGEST_FILM} s. Trim it to the move."
            )

    def _pictures(self, film: cv2.VideoCapture, whole: float) -> Iterator[Timed]:
        film.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)
        if self._start > 1:
            film.set(cv2.CAP_PROP_POS_MSEC, 1000 * (self._start - 1))  # seeking is only nearly exact
        now = last = -inf
        while film.grab():
            # A phone's frames are not evenly spaced, and the last few of an AVI may have no time at all.
            now = max(now, film.get(cv2.CAP_PROP_POS_MSEC) / 1000)
            if now > self._end:
                return
            self._refuse_beyond_limit(now - self._start)
            if now >= self._start and now - last >= _CLOSEST and (picture := film.retrieve()[1]) is not None:
                last = now
                yield now, _from_opencv(picture)
        if now < (1 - _MISSING_END) * min(whole, self._end) - 1:
            where = f"it breaks off after {now:.1f} s" if now > 0 else "none of it can be played"
            raise GameError(f"{self._path.name} is damaged: {where}. Copy it from the phone again.")


def photograph(path: Path) -> Pixels:
    import pi_heif

    pi_heif.register_heif_opener()
    with opened_photograph(path) as image:
        image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        upright = ImageOps.exif_transpose(image).convert("RGBA")
    return np.array(Image.alpha_composite(Image.new("RGBA", upright.size, "grey"), upright).convert("RGB"))


def camera_pictures() -> Iterator[Timed]:
    """KUNGFU_CAMERA is a camera's number, or a film to play in its place."""
    chosen = path_named_by("KUNGFU_CAMERA") or Path("0")
    return _camera(int(chosen.name)) if re.fullmatch(r"[0-9]{1,2}", str(chosen)) else _film_as_camera(chosen)


def _camera(number: int) -> Iterator[Timed]:
    with _released(cv2.VideoCapture(number)) as device:
        if not device.isOpened():
            raise GameError(why_no_camera(Path(f"/dev/video{number}") if sys.platform == "linux" else None))
        device.set(cv2.CAP_PROP_FRAME_WIDTH, _CAMERA_SIZE[0])
        device.set(cv2.CAP_PROP_FRAME_HEIGHT, _CAMERA_SIZE[1])
        device.set(cv2.CAP_PROP_BUFFERSIZE, 1)  # or the mirror would lag by all that is queued
        last, worked = time.monotonic(), False
        while time.monotonic() - last < _CAMERA_PATIENCE:
            came, picture = device.read()
            if came:
                last, worked = time.monotonic(), True
                yield last, _from_opencv(picture)
            else:
                time.sleep(0.05)
    raise GameError(UNPLUGGED if worked else _BUSY)


_BUSY = "The camera is busy. Close any other program that is using it, and try again."


def why_no_camera(device: Path | None) -> str:
    """Only Linux says which of the three it is."""
    if device is None:
        return (
            "No camera would start. Plug one in, close any other program that is using it, "
            "and let the game use it in your computer's privacy settings."
        )
    if not device.exists():
        return "No camera was found. Plug one in and try again, or drop a film on the window."
    if not os.access(device, os.R_OK | os.W_OK):
        return "The game is not allowed to use the camera. Add yourself to the video group, and log in again."
    return _BUSY


def _film_as_camera(path: Path) -> Iterator[Timed]:
    """At its own pace, or at half its frames for a slow watcher. Its end is a camera being unplugged."""
    checked(path)
    began, skipped = None, False
    for now, picture in Film(path):
        began = began or time.monotonic() - now
        early = began + now - time.monotonic()
        if not (skipped := early < -_CLOSEST and not skipped):
            time.sleep(max(0.0, early))
            yield now, picture
    raise GameError(UNPLUGGED)


def packed(picture: Pixels, longest_side: int) -> bytes:
    """As a JPEG, which is only ever held in memory."""
    _, jpeg = cv2.imencode(".jpg", _shrunk(picture, longest_side)[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 80])
    return bytes(jpeg)


def _from_opencv(picture: np.ndarray) -> Pixels:
    return np.asarray(cv2.cvtColor(_shrunk(picture, _LONGEST_SIDE), cv2.COLOR_BGR2RGB))


def _shrunk(picture: np.ndarray, longest_side: int) -> np.ndarray:
    """By halves first, since blending four pixels is quick, and is right only up to a half."""
    while (share := longest_side / max(picture.shape[:2])) < 1:
        size = [max(1, round(side * max(0.5, share))) for side in picture.shape[1::-1]]
        picture = cv2.resize(picture, size)
    return picture


@contextmanager
def _released(capture: cv2.VideoCapture) -> Iterator[cv2.VideoCapture]:
    try:
        yield capture
    finally:
        capture.release()
