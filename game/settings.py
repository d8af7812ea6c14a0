"""What the player has chosen, kept in settings.json."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from game.base.errors import GameError
from game.base.files import set_aside, write_atomically
from game.base.formats import NewerFileError, decode, opened
from game.fight.stages import Stage
from game.voice.commands import CommandWords

SETTINGS_FORMAT = 1
_LARGEST_FILE = 100_000  # bytes

Volume = Annotated[float, Meta(ge=0, le=1)]
Short = Annotated[str, Meta(max_length=40, pattern=r"^[^\x00-\x1f]*\Z")]
Listening = Literal["off", "open", "push"]


class Rules(Struct, forbid_unknown_fields=True):
    """Of a versus match."""

    stage: Stage | Literal["any"] = "any"
    seconds: Annotated[int, Meta(ge=5, le=300)] = 30
    best_of: Literal[1, 3, 5] = 3
    learning: bool = True


class Settings(Struct, forbid_unknown_fields=True):
    """A field that a file lacks takes its default, so new ones need no new format."""

    format: int = SETTINGS_FORMAT
    music: Volume = 0.6
    effects: Volume = 0.8
    rumble: bool = True
    fullscreen: bool = False
    shake: bool = True
    flashes: bool = True
    colour_blind: bool = False
    speed: Annotated[float, Meta(ge=0.25, le=1)] = 1.0  # of a fight
    battery: bool = False  # half the frames
    schooled: bool = False  # the first lesson has been finished or skipped
    rules: Rules = field(default_factory=Rules)
    # By device, then by control: a key's position or a pad's button, where it is not the default.
    bindings: dict[Short, dict[Short, Short]] = {}
    listening: Listening = "open"  # nothing listens until the player has installed a model
    microphone: Annotated[str, Meta(max_length=400, pattern=r"^[^\x00]*\Z")] | None = (
        None  # None: the system's
    )
    words: CommandWords = field(default_factory=CommandWords)


class SettingsFile:
    """Opening never fails: the game starts with the defaults, and `problem` says why."""

    def __init__(self, home: Path) -> None:
        self.path = home / "settings.json"
        self.settings = Settings()
        self.problem: GameError | None = None
        try:
            if self.path.exists():
                self.settings = opened(self.path, _LARGEST_FILE, decode_settings)
        except GameError as error:
            self.problem = error

    def save(self) -> None:
        if isinstance(self.problem, NewerFileError):
            return
        if self.problem:
            try:
                set_aside(self.path)
            except OSError as error:
                raise GameError(f"Cannot replace {self.path}: {error.strerror}.") from error
            self.problem = None
        write_atomically(self.path, msgspec.json.format(msgspec.json.encode(self.settings)) + b"\n")


def decode_settings(content: bytes) -> Settings:
    return decode(content, Settings, SETTINGS_FORMAT)
