"""What the player has chosen, kept in settings.json."""

from pathlib import Path

import msgspec
from msgspec import field

from game.base.errors import GameError
from game.base.files import locked, write_atomically
from game.base.merging import merged
from game.formats import settings_1, settings_2
from game.formats.kinds import SETTINGS
from game.formats.reader import Tell
from game.formats.recovery import recovered
from game.voice.commands import CommandWords

Rules = settings_2.Rules
AmbushBest = settings_2.AmbushBest
Listening = settings_1.Listening


class Settings(settings_2.Settings):
    words: CommandWords = field(default_factory=CommandWords)


class SettingsFile:
    """Opening never fails: whatever cannot be read takes its default, and `tell` is told why."""

    def __init__(self, home: Path, tell: Tell) -> None:
        self.path, self._tell = home / "settings.json", tell
        try:
            self.settings = self._stored() or Settings()
        except GameError as error:
            self.settings = Settings()
            tell(f"{error} The usual settings are used.")
        self._saved = SETTINGS.newest(self.settings)

    def save(self) -> None:
        """Only what has changed here is written, so that the changes of another copy last too."""
        ours = SETTINGS.newest(self.settings)
        with locked(self.path.parent):
            stored = self._stored()
            both = merged(self._saved, ours, SETTINGS.newest(stored)) if stored else ours
            write_atomically(self.path, msgspec.json.format(SETTINGS.encode(both)) + b"\n")
        self._saved = ours

    def _stored(self) -> Settings | None:
        return recovered(SETTINGS, self.path, decode_settings, self._tell)


def decode_settings(content: bytes) -> Settings:
    return msgspec.convert(SETTINGS.decode(content), Settings)
