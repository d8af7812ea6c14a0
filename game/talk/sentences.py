"""Typed sentences to meanings, and meanings back to plain sentences."""

import re
from collections.abc import Callable
from difflib import get_close_matches

from game.base.errors import GameError
from game.talk.orders import FAMILIES, FOE_CUES, StandingOrder
from game.talk.parser import Sentence, words_of
from game.talk.phrasebook import Phrasebook
from game.talk.shouts import Meaning, Shout, ShoutKind
from game.talk.spelling import as_spoken, plural

LONGEST_SENTENCE = 200  # characters

_THEY = {"punches": "punch", "gets close": "get close", "backs off": "back off", "is down": "are down"}
_STEPS = {"back": "step back", "forward": "step forward"}
_SHOUTED: dict[ShoutKind, str] = {
    "praise": "Good!",
    "scold": "No!",
    "again": "Again!",
    "finish": "Finish them!",
    "together": "Together!",
    "split": "Split up!",
    "pause": "Pause.",
    "resume": "Carry on.",
    "lesson": "Start a lesson.",
    "drill": "Start a drill.",
    "report": "What have you learned?",
    "help": "What can I say?",
    "leave": "That's enough for today.",
}
_LONE_NO = re.compile(r"\bno\s*[,.;:!]", re.IGNORECASE)


class NotUnderstoodError(GameError):
    """`suggestion` is a sentence that the fighter can follow, as near as could be found."""

    def __init__(self, reason: str, suggestion: str) -> None:
        super().__init__(f"{reason} Try: {suggestion}")
        self.reason, self.suggestion = reason, suggestion


def meanings_in(text: str, book: Phrasebook) -> list[Meaning]:
    """Orders and shouts, as they would be taken if they were spoken."""
    meanings = Sentence(_typed_words(text, book), book).meanings()
    if meanings is None:
        raise _refusal(text, book)
    return meanings


def order_in(text: str, book: Phrasebook) -> StandingOrder:
    """The one standing order that a typed sentence gives."""
    match Sentence(_typed_words(text, book), book, lasting=True).meanings():
        case [StandingOrder() as order]:
            return order
        case [first, _, *_]:
            raise NotUnderstoodError("Give one order at a time.", sentence_for(first, book))
    raise _refusal(text, book)


def sentence_for(meaning: Meaning, book: Phrasebook | None = None) -> str:
    """Given the book, an order is sure to parse back: a name that would mislead is put in quotes."""
    if isinstance(meaning, Shout):
        return _shout_as_said(meaning)
    plain = _order_as_said(meaning, lambda name: _STEPS.get(name, name), str)
    if book is None or Sentence(_typed_words(plain, book), book, lasting=True).meanings() == [meaning]:
        return plain
    return _order_as_said(meaning, _quoted, _quoted)


def as_they_do(cue: str) -> str:
    return _THEY.get(cue, cue.removesuffix("s"))


def _typed_words(text: str, book: Phrasebook) -> list[str]:
    if len(text) > LONGEST_SENTENCE:
        raise NotUnderstoodError(f"An order can have at most {LONGEST_SENTENCE} characters.", "Stay close.")
    # "No, sweep!" asks for what "no sweep" forbids.
    if _LONE_NO.search(text) and not any(_LONE_NO.search(f"{name},") for name in book.moves):
        return words_of(_LONE_NO.sub("nope ", text.rstrip(".! ")), book)
    return words_of(text, book)


def _shout_as_said(shout: Shout) -> str:
    if shout.kind == "suggest" and shout.move:
        return f"{shout.move[0].upper()}{shout.move[1:]}!"
    if shout.move:
        return f"{'Good' if shout.kind == 'praise' else 'Bad'} {shout.move}!"
    return f"Drill: when they {as_they_do(shout.cue)}." if shout.cue else _SHOUTED[shout.kind]


def _quoted(name: str) -> str:
    return f'"{name}"'


def _order_as_said(order: StandingOrder, as_verb: Callable[[str], str], as_noun: Callable[[str], str]) -> str:
    move, first = as_verb(order.move or ""), as_noun(order.first or "")
    advice = {
        "never": f"never {move}",
        "more": f"more {plural(move)}" if move in FAMILIES else f"{move} more often",
        "less": f"fewer {plural(move)}" if move in FAMILIES else f"{move} less often",
        "range": "stay close" if order.range == "close" else "keep away",
        "aim": f"go for the {order.aim}",
        "forget": "forget that",
    }.get(order.kind, move)
    if order.cue:
        return f"When they {as_they_do(order.cue)}, {advice}."
    if order.first:
        return f"After {'a' if first in FAMILIES else 'the'} {first}, {advice}."
    return f"{advice[0].upper()}{advice[1:]}."


def _refusal(text: str, book: Phrasebook) -> NotUnderstoodError:
    known = {word for phrases in book.roles.values() for phrase in phrases for word in phrase.split()}
    words = _typed_words(text, book)
    strange = [word for word in words if word not in known and word == as_spoken(word)]
    mended = [
        (get_close_matches(word, known, 1, 0.85) or [word])[0] if word in strange else word for word in words
    ]
    sentence = Sentence(mended, book, lasting=True)
    reason = (
        f'"{strange[0]}" is not a move or a word that it knows.'
        if strange
        else "That is not an order that it can follow."
    )
    return NotUnderstoodError(
        reason, sentence_for((sentence.meanings() or [_nearest(sentence, book)])[0], book)
    )


def _nearest(sentence: Sentence, book: Phrasebook) -> StandingOrder:
    """An order made from whatever pieces the sentence holds."""
    found: dict[str, str] = {}
    at = 0
    while pieces := next((each for each in sentence.pieces[at:] if each), None):
        cueing = "foe" in found and "cue" not in found and any(piece.role == "cue" for piece in pieces)
        pieces = [piece for piece in pieces if (piece.role == "cue") == cueing] or pieces
        at = pieces[0].end
        found = {
            piece.role: piece.value for piece in pieces if piece.end == at and (cueing or piece.role != "cue")
        } | found
    cue = next((each for each in FOE_CUES if each == found.get("cue")), None)
    move = found.get("move")
    if move and found.keys() & {"not", "no"}:
        return StandingOrder("never", move, cue)
    if move and found.keys() & {"less", "too much"}:
        return StandingOrder("less", move, cue)
    if move and not cue and "when" not in found:
        return StandingOrder("more", move)
    return StandingOrder("when", move or "block", cue or "kicks")
