"""What each phrase means."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, get_args

from game.formats.settings_1 import Words
from game.talk.spelling import as_spoken

Command = Literal["praise", "scold", "pause", "resume", "red", "blue"]
COMMANDS: tuple[Command, ...] = get_args(Command)
CORNERS: tuple[Command, Command] = ("red", "blue")  # by side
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


class Call(NamedTuple):
    """Either a command or a move."""

    command: Command | None = None
    move_id: str | None = None
    side: int | None = None  # None for pausing and carrying on, which are everyone's


def calls_for(words: CommandWords, coached: Mapping[int, Mapping[str, str]]) -> dict[str, Call]:
    """By phrase. `coached` has each coached side's phrases, by move id. Two coaches name their corners."""
    calls: dict[str, Call] = {}
    for side, phrases in coached.items():
        # Reversed, so that of two moves that sound alike the older keeps its phrase.
        own = {
            spoken: Call(None, move_id, side)
            for move_id, each in reversed([*phrases.items()])
            if (spoken := as_spoken(each))
        }
        own = dict(reversed(own.items()))
        for verdict in COMMANDS[:2]:
            own |= dict.fromkeys(words.spoken(verdict), Call(verdict, None, side))
        for corner in words.spoken(CORNERS[side]) if len(coached) > 1 else [""]:
            calls |= {f"{corner} {phrase}".strip(): call for phrase, call in own.items()}
    for command in COMMANDS[2:4]:
        calls |= dict.fromkeys(words.spoken(command), Call(command))
    return calls
