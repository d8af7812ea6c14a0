"""Speech in the real app: by SDL's disk driver and the listening process, or else in step with the frames."""

from io import BytesIO
from unittest.mock import Mock, patch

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
from game.voice.coaching import Coaching
from game.voice.ear import Ear
from game.voice.gate import RATE
from game.voice.hearing import Hearing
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


@pytest.fixture
def in_step(model, model_folder, monkeypatch):
    """Each frame takes its own share of the sound and hears it at once, however slow the machine is."""
    sound, listen = BytesIO(), Voice.listen

    class Hearer:
        def __init__(self, *_, **__):
            self.hearing, self.said, self.cancel = Hearing(model), [None], Mock()

        def news(self):
            said, self.said = self.said, []
            return said

    def post(ear, message):
        ear._loading += isinstance(message, Coaching)
        ear._worker.said += ear._worker.hearing.answer(message)

    def listen_in_step(voice, language, talking, seconds):
        if voice.ready and (length := len(silence(seconds))):
            voice._take(sound.read(length).ljust(length, b"\0"))
        return listen(voice, language, talking, seconds)

    monkeypatch.setenv("KUNGFU_VOICE_MODEL", str(model_folder))
    monkeypatch.setattr("game.voice.ear.Worker", Hearer)
    monkeypatch.setattr("game.devices.voice.Microphone", Mock())
    monkeypatch.setattr(Ear, "tell", post)
    monkeypatch.setattr(Voice, "listen", listen_in_step)
    return sound.__init__


def play(player, seconds):
    """In long frames, since drawing is most of the cost."""
    for _ in range(round(seconds / 0.05)):
        player.app.frame(0.05)


def lesson(store):
    entries = (Entry(of_fighter(store.create("Pip")), "coach", learns=True), Entry(of_rival("dummy")))
    return Player(store, ToTraining(Fixture(entries, seed=1), ToTitle()))


def test_a_fighter_tries_what_is_called_and_takes_the_praise(store, in_step):
    speech = silence(1.5) + (said("high kick") + silence(0.3) + said("good") + silence(0.6)) * 3
    in_step(speech)
    player = lesson(store)
    pupil, taken = player.scene.live.pupil(0), []
    advise = pupil.advise
    pupil.advise = lambda advice, tick: (taken.append(advice), advise(advice, tick))
    play(player, len(speech) / 2 / RATE + 0.5)
    assert sum(isinstance(advice, Verdict) for advice in taken) == 3
    assert taken[0] == Suggestion("high kick", in_turn=True)
    assert next(advice for advice in taken if isinstance(advice, Verdict)).seconds_ago > 0.2
    assert "high kick" in [decision.move_id for decision in pupil.decisions]
    player.post(pygame.QUIT)
    praise = store.load("Pip").brain.tree.praise
    assert max(praise, key=lambda move_id: praise[move_id].given) == "high kick"


def test_pause_and_resume_are_spoken(store, microphone):
    microphone(silence(0.5) + said("pause") + silence(1) + said("resume"))
    player = lesson(store)
    player.wait_for(lambda: player.scene.paused)
    player.wait_for(lambda: not player.scene.paused)


def test_push_to_talk_hears_only_while_the_key_is_held(store, in_step):
    call = said("pause") + silence(0.6)
    in_step(silence(0.3) + call * 4)
    store.home.mkdir()
    (store.home / "settings.json").write_text('{"format": 1, "listening": "push"}')
    player = lesson(store)
    play(player, len(call) / 2 / RATE + 0.5)
    assert player.app.services.voice.ready
    assert not player.scene.paused
    player.hold("space")
    play(player, 2 * len(call) / 2 / RATE)
    assert player.scene.paused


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


def test_a_phrase_that_would_never_be_heard_is_refused_as_it_is_typed(store, in_step):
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


def test_the_room_is_measured_and_push_to_talk_is_offered(store, in_step):
    player = Player(store, ToVoice(ToTitle()))
    player.wait_for(lambda: player.app.services.voice.ready)
    with patch.object(Voice, "decibels", -38.0):
        player.click("Measure the room")
        player.scene.update(4.0)
    with patch.object(Voice, "decibels", -28.0):
        player.scene.update(4.0)
    player.click("Use push to talk")
    assert SettingsFile(store.home, store.tell).settings.listening == "push"
