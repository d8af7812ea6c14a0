"""Tells a coach's wording from words that only happen to parse.

The parser passes over so much that a misheard "very guard" is a call to guard. But no coach says it, and that
shows in its pairs of words.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import pairwise

from game.voice.language import Call

_ODD_PAIR = 0.3  # each, and each further call, makes a wording this much less likely
_MOST_ODD = 2  # more of them, and it is talk that was misheard


class Fluency:
    """`kind_of` gives words that stand in the same places one name, as "him" and "her" do."""

    def __init__(self, examples: Iterable[str], kind_of: Callable[[str], str]) -> None:
        self._kind_of = cache(kind_of)
        self._pairs = {pair for line in set(examples) for pair in pairwise(map(self._kind_of, line.split()))}

    def of(self, words: Sequence[str], calls: Sequence[Call]) -> float:
        """From 1 down to 0, which is not to be believed at all. Any call may follow any other.

        But few do, and a misheard last word often parses as one more: "never mind", "bad".
        """
        seams = {one.end for one, other in pairwise(calls) if one.end == other.start}
        pairs = enumerate(pairwise(map(self._kind_of, words)), 1)
        odd = sum(pair not in self._pairs and at not in seams for at, pair in pairs)
        return _ODD_PAIR ** (odd + len(seams)) if odd <= min(_MOST_ODD, len(words) / 2) else 0.0
