"""Phrases as they are spoken, and how a run of words divides into them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

Words = tuple[str, ...]


def as_spoken(text: str) -> str:
    """`Kick 2!` is `kick two`: what a speech model would write on hearing it."""
    text = unicodedata.normalize("NFKC", text).lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    text = re.sub(r"(\d{1,15})(?:(st|nd|rd|th)\b)?", _in_words, text)
    letters = (each if each == "'" or unicodedata.category(each)[0] in "LM" else " " for each in text)
    return " ".join(filter(None, (word.strip("'") for word in "".join(letters).split())))


def _in_words(number: re.Match[str]) -> str:
    from num2words import num2words  # slow to load, and few phrases hold a digit

    return f" {num2words(int(number[1]), ordinal=bool(number[2]))} "


class Vocabulary:
    def __init__(self, phrases: Iterable[str]) -> None:
        self.phrases = sorted({words for phrase in phrases if (words := tuple(phrase.split()))})
        self._whole = set(self.phrases)
        self._starts = {words[:count] for words in self.phrases for count in range(1, len(words))}
        self._longest = max(map(len, self.phrases), default=0)

    def divided(self, words: Sequence[str]) -> list[Words] | None:
        """The words as phrases one after another, the longest winning. None if any is left over."""
        # From each place, working backward: how the rest divides.
        rests: dict[int, list[Words]] = {len(words): []}
        for start in reversed(range(len(words))):
            for end in range(min(len(words), start + self._longest), start, -1):
                if end in rests and (phrase := tuple(words[start:end])) in self._whole:
                    rests[start] = [phrase, *rests[end]]
                    break
        return rests.get(0)

    def may_go_on(self, words: Sequence[str]) -> bool:
        """Whether they are whole phrases and then the start of another."""
        return any(
            tuple(words[start:]) in self._starts and self.divided(words[:start]) is not None
            for start in range(max(0, len(words) - self._longest), len(words))
        )
