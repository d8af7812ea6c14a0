"""How much of what people type is understood? python -m benchmarks.understanding [--misses]

An order goes through what `kungfu tell` uses. A shout is never typed, so it is given as a recogniser would.
The wordings are model-written. The parser was mended to fit `mended`, and not to fit the others.
"""

import sys

from benchmarks import report
from benchmarks.hearing import LANGUAGE, meant_by, wordings
from game.talk.orders import StandingOrder
from game.talk.sentences import NotUnderstoodError, order_in
from game.talk.shouts import opposed
from game.talk.spelling import as_spoken

NOTHING = "nothing"  # the meaning of talk, and of an order that no fighter could follow


def as_typed(text):
    try:
        return [order_in(text, LANGUAGE.books[0])]
    except NotUnderstoodError:
        return []


def as_shouted(text):
    return [call.meaning for call in LANGUAGE.calls_in(as_spoken(text).split()) or ()]


def taken_for(text, meaning):
    if meaning == NOTHING:
        return as_typed(text) + as_shouted(text)
    return as_typed(text) if isinstance(meant_by(meaning), StandingOrder) else as_shouted(text)


def main(misses):
    for name in ("held_out", "first_sight", "mended"):
        marks = []
        for text, meaning in wordings(name):
            taken = taken_for(text, meaning)
            briefs = {", ".join(each.as_data().values()) for each in taken} or {NOTHING}
            opposite = meaning != NOTHING and any(opposed(each, meant_by(meaning)) for each in taken)
            marks.append(
                (meaning != NOTHING, briefs == {meaning}, bool(briefs - {meaning, NOTHING}), opposite)
            )
            if misses and briefs != {meaning}:
                print(f"    {text} -> {sorted(briefs)}")
        count, right, wrong, opposite = map(sum, zip(*(mark for mark in marks if mark[0]), strict=True))
        talk = [mark[2] for mark in marks if not mark[0]]
        figure = f"{right / count:.0%} of {count}, {wrong} wrong, {opposite} opposite"
        report(name, f"{figure}; {sum(talk)} of {len(talk)} obeyed that should not be", "95%")


if __name__ == "__main__":
    main("--misses" in sys.argv)
