"""Installs a model, from its publisher or from the player's own copy.

Setting up voice or the camera is the game's only use of the network.
"""

import shutil
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.base.errors import GameError
from game.base.files import make_folder, move, present, sweep, unique_name
from game.base.worker import Worker

_SCRATCH = ".installing-"
_ABANDONED = 600  # s untouched, after which a scratch folder is one that a killed game left
_PATIENCE = 20  # s without a byte, before a download is given up


class Download(NamedTuple):
    url: str
    sha256: str
    megabytes: float


Source = Download | Path
# Given a scratch folder, it yields the name of each step as it begins, and last the checked model.
Preparation = Callable[[Source, Path], Iterator[str | Path]]


class Installation:
    """All its work is in a scratch folder, so a failure or a cancel leaves any old model as it was."""

    def __init__(self, place: Path, source: Source, prepare: Preparation, if_it_dies: str) -> None:
        self._place, self._source = place, source
        self._folder = place.with_name(unique_name(_SCRATCH))
        sweep(place.parent, _SCRATCH, _ABANDONED)
        make_folder(self._folder)
        self._worker = Worker(prepare, source, self._folder, if_it_dies=if_it_dies)
        self._model: Path | None = None
        self.step = "Downloading" if isinstance(source, Download) else "Unpacking"
        self.done = False

    @property
    def share(self) -> float:
        """Of the download."""
        if self.step != "Downloading" or not isinstance(self._source, Download):
            return 1.0
        with suppress(FileNotFoundError):  # it has just been finished and renamed
            size = sum(file.stat().st_size for file in self._folder.iterdir())
            return min(1.0, size / 1e6 / self._source.megabytes)
        return 1.0

    def poll(self) -> None:
        try:
            for news in self._worker.news():
                if isinstance(news, Path):
                    self._model = news
                else:
                    self.step = news
            if self._worker.done and self._model:
                self._move_in(self._model)
        finally:
            if self._worker.done:
                self.cancel()

    def cancel(self) -> None:
        self._worker.cancel()
        shutil.rmtree(self._folder, ignore_errors=True)
        self.done = True

    def _move_in(self, model: Path) -> None:
        place, self._model = self._place, None
        old = self._folder / "old"
        if present(place):
            move(place, old)
        try:
            move(model, place)
        finally:
            if present(old) and not present(place):
                move(old, place)


def name_of(source: Source) -> str:
    return source.url if isinstance(source, Download) else str(source)


def fetched(source: Source, scratch: Path) -> Path:
    if isinstance(source, Path):
        return source
    import pooch

    pooch.get_logger().disabled = True
    downloader = pooch.HTTPDownloader(timeout=_PATIENCE, chunk_size=65536)
    instead = f"Try again, or fetch {source.url} yourself and install that file."
    try:
        return Path(
            pooch.retrieve(source.url, f"sha256:{source.sha256}", "model.zip", scratch, downloader=downloader)
        )
    except OSError as error:
        cause = error.strerror or "the connection failed or was cut"
        raise GameError(f"The download stopped: {cause}. {instead}") from error
    except ValueError as error:
        raise GameError(f"The download has the wrong checksum, so it was thrown away. {instead}") from error
