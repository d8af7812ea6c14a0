"""Makes one GIF at a time in the background, whichever screen the player goes on to."""

from collections.abc import Callable, Iterator
from pathlib import Path

from game.base.files import make_folder, unused_path
from game.base.worker import Worker


class GifMaker:
    def __init__(self, home: Path) -> None:
        self._folder = home / "clips"
        self._worker: Worker[float] | None = None
        self.path: Path | None = None  # of the latest, unless it failed or was cancelled
        self.share = 0.0

    @property
    def busy(self) -> bool:
        return self._worker is not None

    def start(self, name: str, write: Callable[[Path], Iterator[float]]) -> Path:
        self.poll(wait=True)
        path = unused_path(self._folder, name, ".gif")
        make_folder(self._folder)
        self._worker, self.path, self.share = Worker(write, path), path, 0.0
        return path

    def poll(self, wait: bool = False) -> None:
        if worker := self._worker:
            path, self.path = self.path, None
            try:
                self.share = max([self.share, *worker.news(wait)])
                self.path = path
            finally:
                self._worker = None if worker.done else worker

    def cancel(self) -> None:
        if self._worker:
            self._worker.cancel()
            self._worker = self.path = None
