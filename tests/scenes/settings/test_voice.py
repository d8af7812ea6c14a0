"""Speech goes in by SDL's disk driver, through the same capture path as a microphone's."""

from unittest.mock import patch

import pygame
import pytest

from game.ai.driver import Suggestion, Verdict
from game.devices.voice import Voice
from game.match.contestants import of_fighter, of_rival
from game.match.live import Entry, Fixture
from game.pet.teaching import called_moves
from game.scenes.common.phrase_check import fault_in
from game.scenes.common.routes import ToTitle, ToTraining, ToVoice, ToWords
from game.settings import SettingsFile
from game.voice.gate import RATE
from game.voice.model import installed_folder
from tests.scenes.player import Player
from tests.speech import said, silence


@pytest.fixture
def microphone(model_folder, monkeypatch, tmp_path):
    def play(pcm):
        (tmp_path / "in.raw").write_bytes(pcm)
        monkeypatch.setenv("KUNGFU_VOICE_MODEL", str(model_folder))
        monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
        monkeypatch.setenv("SDL_DISKAUDIOFILEIN", str(tmp_path / "in.raw"))
        monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "out.raw"))

    return play


def lesson(store):
    entries = (Entry(of_fighter(store.create("Pip")), "coach", learns=True), Entry(of_rival("dummy")))
    return Player(store, ToTraining(Fixture(entries, seed=1), ToTitle()))


def test_a_fighter_tries_what_is_called_and_takes_the_praise(store, microphone):
    microphone(silence(0.5) + (said("high kick") + silence(0.3) + said("good") + silence(1)) * 8)
    player = lesson(store)
    pupil, taken = player.scene.live.pupil(0), []
    advise = pupil.advise
    pupil.advise = lambda advice, tick: (taken.append(advice), advise(advice, tick))
    player.wait_for(lambda: sum(isinstance(advice, Verdict) for advice in taken) >= 3)
    assert taken[0] == Suggestion("high kick", in_turn=True)
    assert next(advice for advice in taken if isinstance(advice, Verdict)).seconds_ago > 0.2
    # Sound runs on the wall's clock and the fight does not, so which move is praised depends on the machine.
    assert "high kick" in [decision.move_id for decision in pupil.decisions]
    player.post(pygame.QUIT)
    assert store.load("Pip").brain.tree.praise


def test_pause_and_resume_are_spoken(store, microphone):
    microphone(silence(0.5) + said("pause") + silence(1) + said("resume"))
    player = lesson(store)
    player.wait_for(lambda: player.scene.paused)
    player.wait_for(lambda: not player.scene.paused)


def test_push_to_talk_hears_only_while_the_key_is_held(store, microphone):
    call = said("pause") + silence(0.6)
    microphone(silence(0.3) + call * 8)
    store.home.mkdir()
    (store.home / "settings.json").write_text('{"format": 1, "listening": "push"}')
    player = lesson(store)
    voice = player.app.services.voice
    player.wait_for(lambda: voice._clock > 2 * len(call) / 2 / RATE)
    assert not player.scene.paused
    player.hold("space")
    player.wait_for(lambda: player.scene.paused)


def test_an_unplugged_microphone_is_explained_and_the_keys_go_on(store, microphone):
    microphone(silence(1))
    player = lesson(store)
    voice = player.app.services.voice
    player.wait_for(lambda: voice.ready)
    player.post(pygame.AUDIODEVICEREMOVED, iscapture=1, which=voice._microphone.id)
    assert "unplugged" in voice.problem
    player.tap("g")
    player.wait_for(lambda: player.scene.real_time.arena.frame.puppets[0].move == "sweep")


def test_a_broken_model_is_explained_and_the_fight_goes_on(store):
    installed_folder(store.home).mkdir(parents=True)
    player = lesson(store)
    player.wait_for(lambda: "broken" in player.app.services.voice.problem)
    tick = player.scene.live.bout.round.tick
    player.wait(0.5)
    assert player.scene.live.bout.round.tick > tick


def test_with_no_sound_device_the_game_plays_and_says_there_is_no_microphone(store, microphone, monkeypatch):
    microphone(b"")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    player = lesson(store)
    player.wait_for(lambda: "No microphone" in player.app.services.voice.problem)


def test_a_phrase_that_would_never_be_heard_is_refused_as_it_is_typed(store, microphone):
    microphone(b"")
    player = Player(store)
    services, taken = player.app.services, called_moves(None)
    player.wait_for(lambda: "does not know" in fault_in("Hadouken!", services, taken))
    assert "already calls for sweep" in fault_in("SWEEP", services, taken)
    assert "praise" in fault_in("Good!", services, taken)


def test_a_word_for_praise_is_added_and_kept(store):
    player = Player(store, ToWords(ToVoice(ToTitle())))
    player.click("+ Add")
    player.type("Bravo")
    player.tap("enter")
    assert SettingsFile(store.home, store.tell).settings.words.praise[-1] == "Bravo"


def test_the_room_is_measured_and_push_to_talk_is_offered(store, microphone):
    microphone(b"")
    player = Player(store, ToVoice(ToTitle()))
    player.wait_for(lambda: player.app.services.voice.ready)
    with patch.object(Voice, "decibels", -38.0):
        player.click("Measure the room")
        player.scene.update(4.0)
    with patch.object(Voice, "decibels", -28.0):
        player.scene.update(4.0)
    player.click("Use push to talk")
    assert SettingsFile(store.home, store.tell).settings.listening == "push"
