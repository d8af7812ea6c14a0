"""The work that is done in another process. Nothing else loads the extra, or sees a whole picture."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from game.base.errors import GameError
from game.base.worker import Worker
from game.camera.limits import checked
from game.camera.model import NO_EXTRA, broken, bundle_to_use, has_extra
from game.copying.copies import Findings, Shot, findings_in
from game.lab.survey import finished

if TYPE_CHECKING:
    from game.camera.tracker import Tracker

_CLIP_SIDE, _MIRROR_SIDE = 640, 480  # pixels


def watch_file(
    home: Path, path: Path, most: int, start: float = 0.0, end: float = inf, clips: bool = True
) -> Worker[float | Findings]:
    """Its news is the share that has been watched, and last the best few moves, with or without pictures."""
    checked(path)
    died = f"Watching {path.name} failed. It may be damaged: `kungfu doctor` checks all else."
    return Worker(_watching, bundle_to_use(home), path, most, start, end, clips, if_it_dies=died)


def watch_camera(home: Path) -> Worker[Shot]:
    """The camera is on until this is cancelled."""
    died = "The camera stopped unexpectedly. Try again, or see what `kungfu doctor` says."
    return Worker(_mirroring, bundle_to_use(home), if_it_dies=died)


def check_model(home: Path) -> Path:
    bundle = bundle_to_use(home)
    list(Worker(trying_out, bundle, if_it_dies=broken(bundle)).news(wait=True))
    return bundle


def check_camera() -> str:
    """It is on for one picture, of which only the size is kept."""
    if not has_extra():
        raise GameError(NO_EXTRA)
    (size,) = Worker(_glancing).news(wait=True)
    return size


def _glancing() -> Iterator[str]:
    with _loading_the_extra():
        from game.camera.pictures import camera_pictures

    height, width, _ = next(camera_pictures())[1].shape
    yield f"{width}x{height}"


def trying_out(bundle: Path) -> Iterator[None]:
    """Runs both networks once."""
    _tracker(bundle)
    yield


def _watching(
    bundle: Path, path: Path, most: int, start: float, end: float, clips: bool
) -> Iterator[float | Findings]:
    tracker = _tracker(bundle)
    from game.camera.pictures import Film, packed, photograph

    shots = []
    if checked(path) == "photograph":
        picture = photograph(path)
        shots.append(Shot(tracker.sight(0.0, picture), packed(picture, _CLIP_SIDE)))
    else:
        film = Film(path, start, end)
        for time, picture in film:
            sighting = tracker.sight(time, picture)
            shots.append(Shot(sighting, packed(picture, _CLIP_SIDE) if clips and sighting.person else b""))
            yield min(1.0, (time - start) / film.seconds) if film.seconds else 0.0
    yield finished(findings_in(shots, most, path.name))


def _mirroring(bundle: Path) -> Iterator[Shot]:
    tracker = _tracker(bundle)
    from game.camera.pictures import camera_pictures, packed

    for time, picture in camera_pictures():
        yield Shot(tracker.sight(time, picture), packed(picture, _MIRROR_SIDE))


def _tracker(bundle: Path) -> "Tracker":
    with _loading_the_extra():
        from game.camera.networks import Networks
        from game.camera.tracker import Tracker

    return Tracker(Networks(bundle))


@contextmanager
def _loading_the_extra() -> Iterator[None]:
    # Its libraries chatter in C, about things that no player can act on. Python's own errors still show.
    if sys.stderr:
        sys.stderr = os.fdopen(os.dup(2), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    try:
        yield
    except ImportError as error:
        raise GameError(f"The camera extra is installed, but will not load: {error}.") from error
