"""Phrases as they are spoken, and how a run of words divides into them."""

from collections.abc import Iterable, Sequence

Words = tuple[str, ...]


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
