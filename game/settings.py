"""What the player has chosen, kept in settings.json."""

from pathlib import Path

import msgspec
from msgspec import field

from game.base.errors import GameError
from game.base.files import set_aside, write_atomically
from game.formats import settings_1, settings_2
from game.formats.kinds import SETTINGS
from game.formats.reader import NewerFileError
from game.voice.commands import CommandWords

Rules = settings_2.Rules
Listening = settings_1.Listening


class Settings(settings_2.Settings):
    words: CommandWords = field(default_factory=CommandWords)


class SettingsFile:
    """Opening never fails: the game starts with the defaults, and `problem` says why."""

    def __init__(self, home: Path) -> None:
        self.path = home / "settings.json"
        self.settings = Settings()
        self.problem: GameError | None = None
        try:
            if self.path.exists():
                self.settings = SETTINGS.read(self.path, decode_settings)
        except GameError as error:
            self.problem = error

    def save(self) -> None:
        if isinstance(self.problem, NewerFileError):
            return
        if self.problem:
            set_aside(self.path)
            self.problem = None
        write_atomically(self.path, msgspec.json.format(SETTINGS.encode(self.settings)) + b"\n")


def decode_settings(content: bytes) -> Settings:
    return msgspec.convert(SETTINGS.decode(content), Settings)
