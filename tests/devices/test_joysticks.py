"""Worn sticks, and joysticks that SDL has no layout for."""

import os

import pygame
import pytest

from game.cli import doctor
from game.scenes.common.routes import ToKeyBindings, ToSettings, ToTitle, ToVersus
from tests.scenes.fights import doing, on_the_strings
from tests.scenes.pads import VirtualJoystick, VirtualPad
from tests.scenes.player import Player


@pytest.fixture
def player(store):
    return Player(store)


def held(player):
    return [press.source for press in player.app.services.inputs.held]


def bind(player, control, press):
    player.click_at(dict(player.scene._rows)[control].center)
    press()
    player.take_it_in()


@pytest.mark.parametrize("kind", [VirtualPad, VirtualJoystick])
def test_a_stick_that_settles_inside_the_dead_zone_is_let_go(player, kind):
    stick = kind(player)
    on_the_strings(player)
    stick.push(0, -1)
    assert doing(player) == "back"
    stick.push(0, -0.35)
    player.wait(1)
    assert doing(player) is None


def test_the_dead_zone_is_a_setting_that_lasts(store):
    player = Player(store, ToSettings(ToTitle()))
    player.point(next(each for each in player.scene.menu.buttons if "dead zone" in each.label).area.center)
    player.tap("right", "right")
    player = Player(store)
    pad = VirtualPad(player)
    for axis in (0, 1, pygame.CONTROLLER_AXIS_TRIGGERLEFT):
        pad.push(axis, 1)
    assert held(player) == ["right", "down", "lt"]
    for axis, share in ((0, 0.55), (1, 0.55), (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 0.1)):
        pad.push(axis, share)
    assert held(player) == []


def test_an_unknown_joystick_joins_and_fights_before_it_is_bound(store):
    player = Player(store, ToVersus())
    stick = VirtualJoystick(player)
    assert not player.app.services.inputs.pads.make("pad 1").known
    stick.tap(0)
    focus = player.scene.menu.focus
    stick.hat("down")
    stick.hat()
    assert player.scene.menu.focus != focus
    stick.tap(9)
    while not player.scene.fighting:
        player.wait()
    stick.hat("left")
    stick.tap(2)
    assert doing(player) == "hook"
    stick.unplug()
    assert player.scene.paused
    assert held(player) == []


@pytest.mark.parametrize("rest", [-1, 1])
def test_an_axis_that_rests_at_one_end_is_a_button_at_the_other(player, rest):
    stick = VirtualJoystick(player, (0, rest, rest, 0))
    for axis in (1, 2):
        stick.push(axis, 0.9 * rest)
    assert held(player) == []
    stick.push(2, -rest)
    assert held(player) == ["axis 3-" if rest > 0 else "axis 3+"]
    stick.push(2, rest)
    assert held(player) == []


def test_any_button_hat_or_axis_is_bound_for_that_model_alone(store):
    player = Player(store, ToKeyBindings(ToTitle()))
    stick = VirtualJoystick(player, (0, 0, -1, 0))
    player.click("Pad 1")
    bind(player, "button 1", lambda: stick.tap(15))
    bind(player, "button 2", lambda: stick.push(2, 1))
    bind(player, "button 3", lambda: stick.hat("up", number=1))
    bind(player, "right", lambda: stick.tap(12))
    player = Player(store)
    VirtualPad(player)
    stick, inputs = VirtualJoystick(player, (0, 0, -1, 0)), player.app.services.inputs
    labels = [
        [inputs.label(f"button {number}", pad) for number in (1, 2, 3, 4)] for pad in ("pad 1", "pad 2")
    ]
    assert labels == [["X", "Y", "RB", "A"], ["16", "Axis 3+", "Hat 2 up", "1"]]
    stick.tap(12)
    assert player.scene.menu.focus == 1
    on_the_strings(player)
    stick.push(2, 1)
    assert doing(player) == "cross"


def test_a_tilt_sensor_takes_no_seat_and_a_fifth_pad_takes_the_first_free_one(player):
    VirtualJoystick(player, buttons=0)
    first, *_, fifth = (VirtualJoystick(player) for _ in range(5))
    first.unplug()
    player.wait()
    fifth.set(3, 1)
    assert [press.device for press in player.app.services.inputs.held] == ["pad 1"]


def test_the_doctor_counts_an_unknown_joystick_as_a_pad(player, store):
    VirtualJoystick(player)
    assert "bind it in Settings" in doctor._pads(store)


def test_playstation_pads_are_asked_to_rumble_over_bluetooth(player):
    assert [os.environ[f"SDL_JOYSTICK_HIDAPI_{console}_RUMBLE"] for console in ("PS4", "PS5")] == ["1", "1"]
