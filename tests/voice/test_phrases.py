import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.talk.spelling import as_spoken
from game.voice.commands import Call, CommandWords, calls_for
from game.voice.vocabulary import Vocabulary


@pytest.mark.parametrize(
    ("typed", "spoken"),
    [
        ("Kick 2!", "kick two"),
        ("  HIGH-kick ", "high kick"),
        ("3rd strike", "third strike"),
        ("Don\u2019t", "don't"),
        ("?!", ""),
    ],
)
def test_a_phrase_is_read_as_it_would_be_said(typed, spoken):
    assert as_spoken(typed) == spoken


@given(st.text(max_size=40))
def test_spoken_words_stay_as_they_are(text):
    spoken = as_spoken(text)
    assert as_spoken(spoken).split() == spoken.split()
    assert '"' not in spoken


def test_the_longest_phrase_wins_unless_it_leaves_a_word_over():
    vocabulary = Vocabulary(["jab", "jab cross", "cross over", "sweep"])
    assert vocabulary.divided(["jab", "cross", "sweep"]) == [("jab", "cross"), ("sweep",)]
    assert vocabulary.divided(["jab", "cross", "over"]) == [("jab",), ("cross", "over")]
    assert vocabulary.divided(["jab", "please"]) is None


def test_two_coaches_name_their_corners():
    calls = calls_for(CommandWords(), {0: {"sweep": "sweep"}, 1: {"own 1": "Kick 2"}})
    assert calls["red sweep"] == Call(None, "sweep", 0)
    assert calls["blue kick two"] == Call(None, "own 1", 1)
    assert calls["blue good"] == Call("praise", None, 1)
    assert "good" not in calls
    assert calls["pause"] == Call("pause")
