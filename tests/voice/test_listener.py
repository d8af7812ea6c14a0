import numpy as np
import pytest

from game.pet.teaching import phrases_of
from game.voice.commands import CommandWords, calls_for
from game.voice.gate import RATE
from game.voice.listener import Listener
from game.voice.recogniser import SpeechModel
from tests.speech import heard_in, pcm_of, said, samples_of, silence, starter_phrases


@pytest.fixture(scope="module")
def model(model_folder):
    return SpeechModel(model_folder)


def phrases_in(pcm, model, phrases=None):
    return [heard.phrase for heard in heard_in(pcm, model, phrases or starter_phrases())]


@pytest.mark.parametrize(
    "phrase", ["sweep", "high kick", "high block", "throw", "flip kick", "good", "well done", "no", "pause"]
)
def test_a_command_is_heard(model, phrase):
    assert phrases_in(said(phrase), model) == [phrase]


def test_a_faint_voice_is_heard(model):
    phrases = ["sweep", "good", "no", "hook", "duck", "jump"]
    faint = pcm_of(samples_of(b"".join(said(each) + silence(1) for each in phrases)) / 80)
    assert phrases_in(faint, model) == phrases


def test_commands_in_one_breath_are_all_heard(model):
    assert phrases_in(said("jab sweep good"), model) == ["jab", "sweep", "good"]


def test_the_longest_phrase_wins_and_its_start_still_works(model):
    phrases = ["jab", "cross", "jab cross"]
    assert phrases_in(said("jab cross") + silence(1) + said("jab"), model, phrases) == ["jab cross", "jab"]


def test_a_corner_is_heard_with_its_command(model):
    calls = list(calls_for(CommandWords(), dict.fromkeys((0, 1), phrases_of(None))))
    assert phrases_in(said("red sweep") + silence(1) + said("blue good"), model, calls) == [
        "red sweep",
        "blue good",
    ]


def test_talk_with_a_command_in_it_is_only_talk(model):
    assert phrases_in(said("I think that we should go back home and have a good long rest"), model) == []


def test_noise_is_nothing(model):
    assert phrases_in(pcm_of(np.random.default_rng(0).normal(0, 2000, 3 * RATE)), model) == []


def test_a_command_is_dated_by_when_it_was_spoken(model):
    (heard,) = heard_in(silence(3) + said("nice"), model, starter_phrases())
    assert 3 <= heard.start < 3.4 < heard.end < heard.at < heard.end + 0.5


def test_how_the_sound_is_cut_up_makes_no_difference(model):
    pcm = said("sweep") + silence(1) + said("yes") + silence(1)
    listener = Listener(model, starter_phrases())
    pieces = [heard for at in range(0, len(pcm), 1022) for heard in listener.hear(pcm[at : at + 1022])]
    whole = Listener(model, starter_phrases()).hear(pcm)
    assert [(each.phrase, each.at) for each in pieces] == [(each.phrase, each.at) for each in whole]
    assert len(pieces) == 2


def test_phrases_that_the_model_lacks_do_no_harm(model):
    assert phrases_in(said("jab"), model, ["hadouken"]) == []
    assert phrases_in(said("jab"), model, ["hadouken", "jab"]) == ["jab"]
