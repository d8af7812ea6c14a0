"""The pieces that a row of words may be cut into, less those that the words round them rule out."""

from collections.abc import Sequence

from game.talk.phrasebook import Phrasebook, Piece
from game.talk.typed import NAMED
from game.talk.wordings.padding import LIGHT_VERBS, NEGATIONS

MOVES = ("move", "moves")
# Roles whose words can never be passed over.
WEIGHTY = frozenset({
    *MOVES, "not", "no", "isn't", "stop", "banned", "more", "less", "too", "enough", "remark", "without",
    "let", "or", "instead", "when", "after", "attack", "doubt", "undo",
})  # fmt: skip
# A piece of one of these roles is never read as its single words: "why don't you" holds no "don't".
_BINDING = ("doubt", "remark", "after", "let", "filler", "without", "attack", "too")
_HIM = ("him", "her", "them")
_BEFORE_YOU = ("want", "see", "need", "like", "forbid", "told", "ask", "asked", "tell", "any", "ever")
_ARTICLES = ("a", "an", "the")


def pieces_in(words: Sequence[str], breaks: frozenset[int], book: Phrasebook) -> list[list[Piece]]:
    """By the index of the first word. A word that nothing much hangs on is also a `strange` piece."""
    found = [
        [Piece("move", word[1:], at + 1, True)] if word[0] == NAMED else list(book.pieces_at(words, at))
        for at, word in enumerate(words)
    ] + [[]]
    spans = [(start, piece) for start, each in enumerate(found) for piece in each]
    weighty = {at for start, piece in spans if piece.role in WEIGHTY for at in range(start, piece.end)}
    context = _Context(words, breaks, book, found)
    bound = [(start, piece.end) for start, piece in spans if context.binds(start, piece)]

    def stands(start: int, piece: Piece) -> bool:
        within = (
            first <= start and piece.end <= end and piece.end - start < end - first for first, end in bound
        )
        return (piece.own or not any(within)) and piece.role != "doubt" and context.allows(start, piece)

    return [
        [piece for piece in each if stands(at, piece)] + ([] if at in weighty else context.guesses_at(at))
        for at, each in enumerate(found)
    ]


class _Context:
    def __init__(
        self, words: Sequence[str], breaks: frozenset[int], book: Phrasebook, found: list[list[Piece]]
    ) -> None:
        self._words, self._breaks, self._book, self._found = words, breaks, book, found

    def binds(self, start: int, piece: Piece) -> bool:
        """In "kick her, jab her" there is no "her jab"."""
        hers = (
            piece.role == "attack" and self._words[start] == "her" and self._words[piece.end - 1][-1] != "s"
        )
        return piece.role in _BINDING and not hers and self._breaks.isdisjoint(range(start + 1, piece.end))

    def guesses_at(self, at: int) -> list[Piece]:
        if at == len(self._words) or self._words[at] in ("he", "she", "they", "he's", "she's", "they're"):
            return []
        if not self._found[at]:
            if self._word_at(at + 1) in (*_HIM, "his", "their"):
                return [Piece("verb", "", at + 1)]  # as in "wallop him"
            # It may name a move that the fighter lacks, as in "laser kick", or forbid one.
            judging = at > 0 and self._words[at - 1] in ("is", "are") and self._ends_a_move(at - 1)
            if judging or self._word_at(at + 1) == "from" or self._is_followed_by(at + 1, *MOVES):
                return []
        return [Piece("strange", "", at + 1)]

    def allows(self, start: int, piece: Piece) -> bool:
        phrase, after = " ".join(self._words[start : piece.end]), piece.end
        match piece.role, phrase:
            case "no", _:
                return self._is_followed_by(after, "good", "range") or (
                    self._names_a_move(after) and not self._calls_for_a_move(after)
                )
            case "shout", _ if phrase.endswith("no") and piece.value == "scold":
                # Before a move it forbids, and straight after one it is more likely a misheard "now".
                return not self._names_a_move(after) and not (
                    after == len(self._words) and self._ends_a_call(start)
                )
            case (("stop" | "shout"), "stop") if self._calls_for_a_move(after):
                return False  # "stop, kick him" or "stop kicking him"?
            case "shout", ("not that" | "not this") if self._names_a_move(after):
                return False  # "not that sweep" or "not that, sweep"?
            case "bridge", _:
                return self._bridges(start, after)
            case "beware", ("stop" | "avoid" | "mind"):
                return self._is_followed_by(after, "attack")
            case "shout", "stop":
                return not self._is_followed_by(after, *MOVES)
            case "stop", ("drop" | "cut" | "skip") if self._is_followed_by(after, "move"):
                return False  # "drop kick" is a move that the fighter lacks
            case "stop", _:
                return after not in self._breaks and not self._is_followed_by(after, "attack")
            case (("do" | "aim"), _) if start and self._words[start - 1] in NEGATIONS and after == start + 1:
                return (
                    phrase in LIGHT_VERBS
                    or not self._is_followed_by(after, "move")
                    or not self._names_a_move(after)
                )
            case "cue", ("throw" | "throws" | "throwing"):
                return self._word_at(after) not in _ARTICLES  # "when he throws a kick" has more to come
            case "their", _:
                return not self._is_followed_by(after, *MOVES)
        return True

    def _bridges(self, start: int, after: int) -> bool:
        """Not if the "don't" ends there: "don't do that, use the sweep", or "don't think, just kick"."""
        before, word = self._words[start - 1], self._words[start]
        if word in ("that", "this"):
            doubtful = self._calls_for_a_move(after) or (
                before == "not" and self._is_followed_by(after, "move")
            )
            return not doubtful and self._is_followed_by(after, *MOVES, "good", "bad", "range")
        if word in _HIM:
            return self._is_followed_by(after, "leading", "range", "overly")
        return word not in ("just", "you", "more") or before in (*NEGATIONS, *_BEFORE_YOU)

    def _word_at(self, at: int) -> str:
        return "" if at in self._breaks or at >= len(self._words) else self._words[at]

    def _is_followed_by(self, at: int, *roles: str) -> bool:
        return at not in self._breaks and any(piece.role in roles for piece in self._found[at])

    def _names_a_move(self, at: int) -> bool:
        return at not in self._breaks and any(
            piece.role in MOVES and (piece.own or " ".join(self._words[at : piece.end]) in self._book.nouns)
            for piece in self._found[at]
        )

    def _calls_for_a_move(self, at: int) -> bool:
        return at not in self._breaks and any(
            piece.role == "move" and self._word_at(piece.end) in _HIM for piece in self._found[at]
        )

    def _ends_a_call(self, at: int) -> bool:
        return at > 0 and (self._words[at - 1] in _HIM or self._ends_a_move(at))

    def _ends_a_move(self, at: int) -> bool:
        return any(piece.end == at and piece.role in MOVES for each in self._found[:at] for piece in each)
