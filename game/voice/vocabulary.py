"""A plain list of phrases to listen for, as `voice test --phrases` gives."""

from collections.abc import Iterable, Sequence

from game.talk.spelling import beginnings_of
from game.voice.language import Call, Ending, Knows

_EAGERNESS = 200  # times as often as a word of small talk that a phrase is expected, so "no" beats "know"


class Vocabulary:
    def __init__(self, phrases: Iterable[str]) -> None:
        self._phrases = set(phrases)
        self._beginnings = beginnings_of(self._phrases)

    def examples(self, knows: Knows) -> list[str]:
        return sorted(each for each in self._phrases if all(map(knows, each.split()))) * _EAGERNESS

    def kind_of(self, word: str) -> str:
        return word

    def calls_in(self, words: Sequence[str]) -> list[Call] | None:
        """Phrases one after another, the longest winning."""
        # From each place, working backward: how the rest divides.
        rests: dict[int, list[Call]] = {len(words): []}
        for start in reversed(range(len(words))):
            for end in range(len(words), start, -1):
                if end in rests and " ".join(words[start:end]) in self._phrases:
                    rests[start] = [Call(start, end), *rests[end]]
                    break
        return rests.get(0)

    def ending_of(self, words: Sequence[str]) -> Ending:
        may_go_on = any(
            " ".join(words[start:]) in self._beginnings and self.calls_in(words[:start]) is not None
            for start in range(len(words))
        )
        if self.calls_in(words):
            return Ending.OPEN if may_go_on else Ending.WHOLE
        return Ending.UNFINISHED if may_go_on else Ending.HOPELESS
