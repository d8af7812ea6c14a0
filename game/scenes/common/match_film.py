"""A match's highlights, as the screens after it share them."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.devices.desktop import open_folder
from game.drama.highlights import highlights
from game.render.clips import writing_highlights
from game.replay.recording import Recording
from game.scenes.common.gif_maker import GifMaker
from game.settings import Settings


class MatchFilm:
    def __init__(
        self, recordings: Sequence[Recording], name: str, gifs: GifMaker, settings: Settings
    ) -> None:
        self.recordings, self.picks = list(recordings), highlights(recordings)
        self._name, self._gifs, self._settings = name, gifs, settings
        self._path: Path | None = None

    @property
    def saving(self) -> bool:
        return self._gifs.busy and self._gifs.path == self._path

    @property
    def saved(self) -> Path | None:
        return self._path if self._path and not self.saving and self._path.exists() else None

    @property
    def label(self) -> str:
        if self.saving:
            return f"Saving... {self._gifs.share:.0%}"
        return "Open its folder" if self.saved else "Save as a GIF"

    def save(self) -> None:
        """Once it is saved, the same press shows where."""
        if self.saved:
            open_folder(self.saved.parent)
        elif not self.saving:
            write = partial(writing_highlights, self.recordings, self.picks, settings=self._settings)
            self._path = self._gifs.start(self._name, write)
