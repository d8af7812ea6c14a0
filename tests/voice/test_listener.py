from itertools import product

import numpy as np
import pytest

from game.voice.gate import RATE
from game.voice.listener import Listener
from game.voice.vocabulary import Vocabulary
from tests.speech import (
    clipped,
    coaching,
    heard_in,
    in_brief,
    over,
    pcm_of,
    pink_noise,
    said,
    samples_of,
    silence,
)


@pytest.fixture(scope="module")
def listener(model):
    return Listener(model, coaching({"Tornado kick": "tornado"}))


def taken(pcm, listener):
    return [in_brief(heard) for heard in heard_in(pcm, listener)]


@pytest.mark.parametrize(
    ("words", "meaning"),
    [
        ("flip kick", "suggest, flip kick"),
        ("kick him now", "suggest, kick"),
        ("good job", "praise"),
        ("no", "scold"),
        ("no good", "scold"),
        ("no sweep", "never, sweep"),
        ("if she jumps, use the tornado", "when, Tornado kick, jumps"),
        ("what have you learned?", "report"),
    ],
)
def test_a_coach_is_understood(listener, words, meaning):
    assert taken(said(words), listener) == [meaning]


@pytest.mark.parametrize(
    ("first", "second", "meaning"),
    [("don't", "jump", "never, jump"), ("uppercut", "when she jumps", "when, uppercut, jumps")],
)
def test_a_breath_does_not_break_an_order(listener, first, second, meaning):
    assert taken(clipped(said(first)) + silence(0.4) + clipped(said(second)), listener) == [meaning]


def test_a_faint_voice_is_heard(listener):
    phrases = ["sweep", "good", "no", "hook", "duck", "jump"]
    faint = pcm_of(samples_of(b"".join(said(each) + silence(1) for each in phrases)) / 80)
    assert [heard.phrase for heard in heard_in(faint, listener)] == phrases


@pytest.mark.parametrize("lead", [0.5, 1.5])
def test_an_order_is_heard_over_a_fan(listener, lead):
    assert taken(over(pink_noise(8), said("no more jumping"), lead), listener) == ["never, jump"]


def test_a_stream_that_opens_on_a_babble_is_not_a_coach(listener):
    talk = ("I think that we should all go home", "is there any more of the cake", "it was a very long day")
    babble = sum(
        np.roll(np.resize(samples_of(clipped(said(each, voice))), 6 * RATE), at * 5000)
        for at, (each, voice) in enumerate(product(talk, ("rms", "slt")))
    )
    assert taken(over(babble, said("front kick"), 2), listener) == ["suggest, front kick"]


def test_commands_in_one_breath_are_all_heard(listener):
    assert taken(said("jab sweep good"), listener) == ["suggest, jab", "suggest, sweep", "praise"]


def test_the_longest_phrase_wins_and_its_start_still_works(model):
    listener = Listener(model, Vocabulary(["jab", "cross", "jab cross"]))
    assert taken(said("jab cross") + silence(1) + said("jab"), listener) == ["jab cross", "jab"]


def test_a_corner_is_heard_with_its_command(model):
    heard = heard_in(
        said("red don't sweep") + silence(1) + said("blue good"), Listener(model, coaching(coaches=2))
    )
    assert [(each.side, in_brief(each)) for each in heard] == [(0, "never, sweep"), (1, "praise")]


def test_talk_with_a_command_in_it_is_only_talk(listener):
    assert taken(said("I think that we should go back home and have a good long rest"), listener) == []


def test_noise_is_nothing(listener):
    assert taken(pcm_of(np.random.default_rng(0).normal(0, 2000, 3 * RATE)), listener) == []


def test_a_command_is_dated_by_when_it_was_spoken(listener):
    (heard,) = heard_in(silence(3) + said("nice"), listener)
    assert 3 <= heard.start < 3.4 < heard.end < heard.at < heard.end + 0.5


def test_how_the_sound_is_cut_up_makes_no_difference(listener):
    pcm = said("sweep") + silence(1) + said("yes") + silence(1)
    whole = heard_in(pcm, listener)
    listener.start_afresh()
    pieces = [heard for at in range(0, len(pcm), 1022) for heard in listener.hear(pcm[at : at + 1022])]
    assert [(each.phrase, each.at) for each in pieces] == [(each.phrase, each.at) for each in whole]
    assert len(pieces) == 2


def test_phrases_that_the_model_lacks_do_no_harm(model):
    assert taken(said("jab"), Listener(model, Vocabulary(["hadouken"]))) == []
    assert taken(said("jab"), Listener(model, Vocabulary(["hadouken", "jab"]))) == ["jab"]
