import weakref

import numpy as np
import pygame
import pytest
import soundfile

from game.base.paths import ASSETS
from game.devices.speaker import LAYERS, RATE, layers_for
from game.match.contestants import of_rival
from game.match.live import Entry, Fixture
from game.pet.look import BELTS, Look, told_apart
from game.render.canvas import PAGE, unseen_canvas
from game.render.palette import GOLD
from game.render.recording_view import RecordingView
from game.render.text import lettering
from game.scenes.common.routes import ToFight, ToSettings, ToTitle
from game.settings import Settings
from tests.scenarios import trial
from tests.scenes.player import Player


def pictures_of_a_hit(**settings):
    (result,) = trial(of_rival("rusher"), "dummy", 1, 0, seconds=3, recorded=True)
    view = RecordingView(result.recording, Settings(**settings))
    # A flash grows with its blow, and a punch's would hide a golden bracer.
    view.seek(next(tick for tick, hit in result.recording.hits if hit.striker.endswith("foot")) - 1)
    view.advance(2 / 60)
    with unseen_canvas(PAGE.size) as canvas:
        view.draw(canvas)
        return pygame.surfarray.array3d(canvas.to_surface()), view.arena


def test_shake_and_flashes_can_each_be_turned_off():
    (_, shaken), (flashing, still), (calm, _) = (
        pictures_of_a_hit(**each) for each in ({}, {"shake": False}, {"shake": False, "flashes": False})
    )
    assert shaken.camera != still.camera
    golden = [(abs(picture - np.array(GOLD)) < 8).all(axis=2).sum() for picture in (flashing, calm)]
    assert golden[0] > golden[1] + 200


def test_colour_blind_corners_are_amber_and_blue_and_differ_in_shape():
    first, second = told_apart(Look("crimson"), Look("jade"), colour_blind=True)
    assert (first.silk, second.silk) == ("amber", "azure")
    assert first.headgear != second.headgear


def test_a_slower_game_speed_is_saved_and_slows_a_fight(store):
    player = Player(store, ToSettings(ToTitle()))
    player.click_at(
        next(each for each in player.scene.menu.buttons if each.label == "Game speed").area.center
    )
    player.tap("left")
    fixture = Fixture((Entry(of_rival("dummy")), Entry(of_rival("dummy"))), 0)
    player = Player(store, ToFight(fixture, ToTitle()))
    player.wait(1)
    before = player.scene.live.bout.round.tick
    player.wait(1)
    assert player.scene.live.bout.round.tick - before == pytest.approx(30, abs=1)


@pytest.mark.parametrize("path", sorted(ASSETS.glob("*/*.ogg")), ids=lambda path: path.stem)
def test_a_sound_neither_clips_nor_clicks(path):
    samples, rate = soundfile.read(path)
    assert rate == RATE
    assert 0.01 < abs(samples).max() < 0.98
    assert abs(samples[0] - samples[-1]) < max(0.02, abs(np.diff(samples)).max())


def test_the_music_stays_in_step_and_all_of_it_together_does_not_clip():
    layers = [soundfile.read(ASSETS / "music" / f"{layer}.ogg")[0] for layer in LAYERS]
    longest = max(map(len, layers))
    assert all(longest % len(layer) == 0 for layer in layers)
    assert abs(sum(np.resize(layer, longest) for layer in layers)).max() < 0.6


def test_each_belt_adds_a_layer():
    assert [len(layers_for(belt, fighting=True)) for belt in BELTS] == list(range(2, len(LAYERS) + 1))


def test_pictures_are_kept_while_a_screen_shows_and_let_go_when_it_is_left(store):
    player = Player(store)
    picture = weakref.ref(lettering("Kept", 20))
    player.wait(0.1)
    assert picture() is lettering("Kept", 20)
    player.click("Settings")
    assert picture() is None
