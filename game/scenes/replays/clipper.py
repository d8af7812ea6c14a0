"""Cuts a GIF from a replay: mark the start, mark the end, and wait."""

from functools import partial

from game.render.clips import writing_clip
from game.replay.recording import Recording
from game.scenes.common.services import Services


class Clipper:
    def __init__(self, services: Services, name: str) -> None:
        self._services, self._name = services, name
        self.start: int | None = None  # the tick that was marked
        self.busy = False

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
                write = partial(writing_clip, recording, first, last, settings=self._services.settings)
                self._services.gifs.start(self._name, write)
                self.busy = True

    def poll(self) -> None:
        gifs = self._services.gifs
        if self.busy and not gifs.busy:
            self.busy = False
            if gifs.path:
                self._services.notices.tell_saved(gifs.path)

    def cancel(self) -> None:
        if self.busy:
            self._services.gifs.cancel()
            self.busy = False
