import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.talk.orders import StandingOrder
from game.talk.prompts import things_to_say
from game.talk.shouts import Shout
from game.talk.spelling import as_spoken
from game.voice.coaching import Coaching
from game.voice.commands import CommandWords
from game.voice.language import Call, Ending
from game.voice.room import finding_for
from game.voice.vocabulary import Vocabulary
from tests.speech import coaching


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
    assert vocabulary.calls_in(["jab", "cross", "sweep"]) == [Call(0, 2), Call(2, 3)]
    assert vocabulary.calls_in(["jab", "cross", "over"]) == [Call(0, 1), Call(1, 3)]
    assert vocabulary.calls_in(["jab", "please"]) is None


def test_two_coaches_name_their_corners_whatever_their_seats():
    language = Coaching(
        {1: {"sweep": "sweep"}, 3: {"Kick 2": "Kick 2", "Red dragon": "Red dragon"}}, CommandWords()
    )

    def called(text):
        calls = language.calls_in(text.split())
        return calls and [(call.side, call.meaning) for call in calls]

    assert called("red no sweep blue kick two") == [
        (1, StandingOrder("never", "sweep")),
        (3, Shout("suggest", "Kick 2")),
    ]
    assert called("blue red dragon") == [(3, Shout("suggest", "Red dragon"))]
    assert called("pause") == [(None, Shout("pause"))]
    assert called("good") is called("red") is called("blue sweep") is None


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("sweep", Ending.WHOLE),
        ("good", Ending.WHOLE),
        ("no", Ending.OPEN),
        ("stop", Ending.OPEN),
        ("don't", Ending.UNFINISHED),
        ("when he kicks low", Ending.UNFINISHED),
        ("what have", Ending.UNFINISHED),
        ("coffee please", Ending.HOPELESS),
    ],
)
def test_it_waits_only_after_words_that_more_could_change(text, ending):
    assert coaching().ending_of(text.split()) == ending


def test_whatever_the_game_suggests_saying_is_understood():
    language = coaching()
    for text in things_to_say(language.fighters[0]):
        assert len(language.calls_in(as_spoken(text).split())) == 1


@pytest.mark.parametrize(
    ("room", "voice", "good", "pushes"),
    [
        ([-70, -69], -25, True, False),
        ([-38, -37], -28, False, True),
        ([-60, -40], -25, False, True),
        ([-78, -77], -56, False, False),
        ([-60, -59], -59, False, False),
    ],
    ids=["quiet", "fan", "television", "faint", "unheard"],
)
def test_a_room_is_judged(room, voice, good, pushes):
    assert finding_for(room * 20, room * 10 + [voice] * 10)[1:] == (good, pushes)
