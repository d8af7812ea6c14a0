"""Cuts a GIF from a replay: mark the start, mark the end, and wait."""

from pathlib import Path

from game.dojo.reel import Reel
from game.errand import Errand
from game.errors import GameError
from game.files import make_folder, unused_path
from game.render.clips import writing_clip
from game.scenes.house import House


class Clipper:
    def __init__(self, house: House, name: str) -> None:
        self._house, self._name = house, name
        self.start: int | None = None  # the tick that was marked
        self.share = 0.0
        self._work: tuple[Errand[float], Path] | None = None

    @property
    def busy(self) -> bool:
        return self._work is not None

    @property
    def label(self) -> str:
        return "Cancel" if self.busy else "Start a GIF here" if self.start is None else "End the GIF here"

    def press(self, reel: Reel, tick: int) -> None:
        if self.busy:
            self.cancel()
        elif self.start is None:
            self.start = tick
        else:
            (first, last), self.start = sorted((self.start, tick)), None
            if first < last:
                path = unused_path(self._house.store.home / "clips", self._name, ".gif")
                make_folder(path.parent)
                self._work, self.share = (Errand(writing_clip, reel, first, last, path), path), 0.0

    def poll(self) -> None:
        if self._work:
            errand, path = self._work
            try:
                self.share = max([self.share, *errand.news()])
                if errand.done:
                    self._house.notices.tell(f"Saved as {path}.")
            except GameError as error:
                self._house.notices.tell(str(error))
            if errand.done:
                self._work = None

    def cancel(self) -> None:
        if self._work:
            self._work[0].cancel()
            self._work = None
