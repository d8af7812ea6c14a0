"""Cuts a GIF from a replay: mark the start, mark the end, and wait."""

from pathlib import Path

from game.base.errors import GameError
from game.base.files import make_folder, unused_path
from game.base.worker import Worker
from game.render.clips import writing_clip
from game.replay.recording import Recording
from game.scenes.common.services import Services


class Clipper:
    def __init__(self, services: Services, name: str) -> None:
        self._services, self._name = services, name
        self.start: int | None = None  # the tick that was marked
        self.share = 0.0
        self._work: tuple[Worker[float], Path] | None = None

    @property
    def busy(self) -> bool:
        return self._work is not None

    @property
    def label(self) -> str:
        return "Cancel" if self.busy else "Start a GIF here" if self.start is None else "End the GIF here"

    def press(self, recording: Recording, tick: int) -> None:
        if self.busy:
            self.cancel()
        elif self.start is None:
            self.start = tick
        else:
            (first, last), self.start = sorted((self.start, tick)), None
            if first < last:
                path = unused_path(self._services.store.home / "clips", self._name, ".gif")
                make_folder(path.parent)
                self._work, self.share = (Worker(writing_clip, recording, first, last, path), path), 0.0

    def poll(self) -> None:
        if self._work:
            worker, path = self._work
            try:
                self.share = max([self.share, *worker.news()])
                if worker.done:
                    self._services.notices.tell(f"Saved as {path}.")
            except GameError as error:
                self._services.notices.tell(str(error))
            if worker.done:
                self._work = None

    def cancel(self) -> None:
        if self._work:
            self._work[0].cancel()
            self._work = None
