"""What the listener listens for: a coach's whole language, or a plain list of phrases."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple, Protocol

from game.talk.shouts import Meaning

Knows = Callable[[str], bool]  # whether the speech model has a word


class Call(NamedTuple):
    """One thing that a run of words calls for."""

    start: int  # the index of its first word
    end: int
    meaning: Meaning | None = None  # None for a plain phrase
    side: int | None = None  # of the fighter that it is for. None if it is for the game


class Ending(Enum):
    WHOLE = "nothing that could follow is worth waiting for"
    OPEN = "what follows could change its sense, as after 'no'"
    UNFINISHED = "it needs more, as after 'when he kicks'"
    HOPELESS = "nothing could make sense of it"


class Language(Protocol):
    def examples(self, knows: Knows) -> list[str]:
        """Things to say, each about as often as it should be expected."""

    def kind_of(self, word: str) -> str:
        """The same for words that stand in the same places."""

    def calls_in(self, words: Sequence[str]) -> list[Call] | None:
        """None if the words make no sense."""

    def ending_of(self, words: Sequence[str]) -> Ending: ...
