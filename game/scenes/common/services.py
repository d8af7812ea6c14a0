"""What all screens share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from game.base.errors import GameError
from game.devices.inputs import Inputs
from game.devices.speaker import Speaker
from game.devices.voice import Voice
from game.match.live import Mode
from game.match.roster import Pick
from game.movebuilder.preferences import Preferences
from game.pet.fighter import Fighter
from game.pet.store import Store
from game.replay.archive import Archive
from game.replay.recording import Recording
from game.scenes.common.couch import Couch, ambush_couch
from game.scenes.common.gif_maker import GifMaker
from game.scenes.common.routes import Route
from game.settings import SettingsFile
from game.ui.notices import Notices


class Services:
    """What lasts from screen to screen."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.archive = Archive(store.home)
        self.notices = Notices()
        self._settings_file = SettingsFile(store.home, store.tell)
        self.settings = self._settings_file.settings
        self.inputs = Inputs(self.settings)
        self.speaker = Speaker(self.settings)
        self.voice = Voice(store.home, self.settings)
        # What the player chose last time, to offer again.
        self.rival = "random"
        self.mode: Mode = "coach"
        self.last_lesson: Route | None = None
        self.couch, self.ambush_couch = Couch(), ambush_couch()
        self.visitors: list[Pick] = []  # friends' fighters, whose files were dropped on the couch
        self.builder_preferences = Preferences()
        self.gifs = GifMaker(store.home)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """For work that the game can go on without. A failure is told once."""
        try:
            yield
        except GameError as error:
            self.notices.tell(str(error), once=True)

    def keep_settings(self) -> None:
        with self.reporting():
            self._settings_file.save()

    def keep_replay(self, recordings: Sequence[Recording]) -> Path | None:
        with self.reporting():
            return self.archive.keep(recordings, datetime.now()) if recordings else None
        return None

    def save(self, fighter: Fighter) -> bool:
        """A failure is shown, and the game goes on: the next save may succeed."""
        try:
            self.store.save(fighter)
        except GameError as error:
            self.notices.tell(str(error))
            return False
        return True
