"""The commands whose words the player can change."""

from typing import Literal, get_args

from game.formats.settings_1 import Words
from game.talk.spelling import as_spoken

Command = Literal["praise", "scold", "pause", "resume", "red", "blue"]
COMMANDS: tuple[Command, ...] = get_args(Command)
CORNERS: tuple[Command, Command] = ("red", "blue")  # of the first and the second coach
PURPOSES: dict[Command, str] = {
    "praise": "praise",
    "scold": "scolding",
    "pause": "pausing",
    "resume": "carrying on",
    "red": "the left corner",
    "blue": "the right corner",
}


class CommandWords(Words):
    def spoken(self, command: Command) -> list[str]:
        return [words for phrase in getattr(self, command) if (words := as_spoken(phrase))]

    def command_for(self, phrase: str) -> Command | None:
        return next((command for command in COMMANDS if as_spoken(phrase) in self.spoken(command)), None)
