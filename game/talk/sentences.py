"""Typed sentences to meanings, and meanings back to plain sentences."""

from collections.abc import Callable

from game.base.errors import GameError
from game.talk.nearest import nearest_order
from game.talk.orders import FAMILIES, StandingOrder
from game.talk.parser import Sentence
from game.talk.phrasebook import Phrasebook
from game.talk.shouts import Meaning, Shout, ShoutKind
from game.talk.spelling import as_spoken, plural
from game.talk.typed import typed

LONGEST_SENTENCE = 200  # characters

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


class NotUnderstoodError(GameError):
    """`suggestion` is a sentence that the fighter can follow, as near as could be found."""

    def __init__(self, reason: str, suggestion: str) -> None:
        super().__init__(f"{reason} Try: {suggestion}")
        self.reason, self.suggestion = reason, suggestion


def order_in(text: str, book: Phrasebook) -> StandingOrder:
    """The one standing order that a typed sentence gives. Any praise or scolding in it is passed over."""
    if len(text) > LONGEST_SENTENCE:
        raise NotUnderstoodError(f"An order can have at most {LONGEST_SENTENCE} characters.", "Stay close.")
    match _orders_in(text, book):
        case [order]:
            return order
        case [first, *_]:
            raise NotUnderstoodError("Give one order at a time.", sentence_for(first, book))
    raise _refusal(text, book)


def sentence_for(meaning: Meaning, book: Phrasebook | None = None) -> str:
    """Given the book, an order is sure to parse back: a name that would mislead is put in quotes."""
    if isinstance(meaning, Shout):
        return _shout_as_said(meaning)
    plain = _order_as_said(meaning, lambda name: _STEPS.get(name, name), str)
    if book is None or _orders_in(plain, book) == [meaning]:
        return plain
    return _order_as_said(meaning, _quoted, _quoted)


def as_they_do(cue: str) -> str:
    """From "punches" to "punch", and from "is down" to "are down"."""
    verb, *rest = cue.split(" ")
    plain = next((verb[:-cut] for cut in (2, 1) if plural(verb[:-cut]) == verb), verb)
    return " ".join(("are" if verb == "is" else plain, *rest))


def _sentence(text: str, book: Phrasebook) -> Sentence:
    words, breaks = typed(text, book)
    return Sentence(words, book, True, breaks)


def _orders_in(text: str, book: Phrasebook) -> list[StandingOrder]:
    meanings = _sentence(text, book).meanings() or ()
    orders = list(dict.fromkeys(each for each in meanings if isinstance(each, StandingOrder)))
    # "Don't back off, stay close" is one order, said twice.
    strayed = [
        step for reach, step in book.steps.items() if any(each.range not in (None, reach) for each in orders)
    ]
    return [each for each in orders if each not in [StandingOrder("never", step) for step in strayed]]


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
        "forget": f"forget what I said about the {as_noun(order.move)}" if order.move else "forget that",
    }.get(order.kind, move)
    if order.cue:
        return f"When they {as_they_do(order.cue)}, {advice}."
    if order.first:
        return f"After {'a' if first in FAMILIES else 'the'} {first}, {advice}."
    return f"{advice[0].upper()}{advice[1:]}."


def _refusal(text: str, book: Phrasebook) -> NotUnderstoodError:
    sentence = _sentence(text, book)
    strange = [word for word in typed(text, book).words if word not in book.words and word == as_spoken(word)]
    if strange:
        reason = f'"{strange[0]}" is not a move or a word that it knows.'
    elif sentence.meanings():
        reason = "That is for shouting in a fight. An order is something that lasts."
    else:
        reason = "That is not an order that it can follow."
    return NotUnderstoodError(reason, sentence_for(nearest_order(sentence.pieces), book))
