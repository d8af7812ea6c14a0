"""What is made of words and pauses, with no sound."""

from functools import cache

import pytest

from game.voice.interpreter import Interpreter, standing
from game.voice.readings import Reader
from game.voice.recogniser import Guess, Word
from tests.speech import coaching, in_brief


@cache
def reader():
    language = coaching()
    return Reader(language, language.examples(lambda _: True))


def guess(text, start=0.0, chance=1.0):
    """A word is 0.3 s long, and one marked with ~ is faint."""
    words = [
        Word(each.strip("~"), start + 0.3 * at, start + 0.3 * (at + 1), -20.0, "~" in each)
        for at, each in enumerate(text.split())
    ]
    return Guess(words, chance)


def taken(*script):
    interpreter, heard, clock = Interpreter(reader()), [], 0.0
    for each in script:
        if isinstance(each, str):
            spoken = guess(each, clock)
            clock = spoken.words[-1].end
            heard += interpreter.take(reader().believed([spoken]), clock)
        else:
            clock += each
    return [in_brief(each) for each in standing(heard)]


@pytest.mark.parametrize(
    ("script", "meanings"),
    [
        (("don't", 1.5, "jump"), ["never, jump"]),
        (("not", 1.0, "good"), ["scold"]),
        (("no", 0.5, "good"), ["scold"]),
        (("no", 0.5, "sweep"), ["scold"]),
        (("no", 1.0, "sweep"), ["scold", "suggest, sweep"]),
        (("stop", 0.5, "jumping"), ["never, jump"]),
        (("good", 0.3, "job"), ["praise"]),
        (("yes", 0.3, "well done"), ["praise"]),
        (("good", 0.6, "good"), ["praise", "praise"]),
        (("if he throws a kick", 0.5, "low block"), ["when, low block, kicks"]),
        (("sweep him no",), []),
        (("good", 0.3, "sweep"), ["praise", "suggest, sweep"]),
        (("uppercut", 0.4, "when she jumps"), ["when, uppercut, jumps"]),
        (("don't kick", 0.4, "so much"), ["less, kick"]),
        (("when he kicks", 1.2, "low block"), ["when, low block, kicks"]),
        (("don't people", 1.0, "jump"), []),
        (("people think", 0.3, "jump"), []),
        (("people think", 0.8, "jump"), ["suggest, jump"]),
        (("people~ sweep good~",), ["suggest, sweep"]),
        (("don't~ sweep",), ["never, sweep"]),
        (("them do sweeps",), []),
        (("have skip block",), []),
    ],
)
def test_a_pause_never_turns_the_meaning_round(script, meanings):
    assert taken(*script) == meanings


def test_it_does_nothing_if_the_opposite_may_have_been_said():
    assert reader().believed([guess("now sweep", chance=0.7), guess("no sweep", chance=0.3)]).calls is None
    assert reader().believed([guess("now sweep", chance=0.7), guess("now speak", chance=0.3)]).calls


def test_a_usual_wording_wins_over_an_odd_one_that_sounds_as_like():
    reading = reader().believed([guess("very guard", chance=0.55), guess("very good", chance=0.45)])
    assert [call.meaning.kind for call in reading.calls] == ["praise"]
