"""Typing and playing are different modes, and neither leaves anything behind."""

import pygame
import pytest

from game.base.names import LONGEST_NAME
from game.devices.sdl import sdl
from game.movebuilder.workshop import Workshop
from game.scenes.builder.builder import BuilderScene
from game.scenes.common import routes
from game.scenes.title.naming import NamingScene
from tests.scenes.fights import on_the_strings
from tests.scenes.places import every_menu
from tests.scenes.player import Player

CTRL = pygame.KMOD_LCTRL


def takes_text():
    return bool(sdl().SDL_IsTextInputActive())


def compose(player, text):
    player.post(pygame.TEXTEDITING, text=text, start=len(text), length=0)


def finishing(store):
    pip = store.create("Pip")
    return routes.ToFinish(Workshop.on_move(store, pip, pip.moves["jab"], "jab"), routes.ToMoves(pip))


@pytest.fixture
def player(store):
    return Player(store, routes.ToNaming())


@pytest.fixture
def builder(store):
    player = Player(store, routes.ToMoves(store.create("Pip")))
    player.click("New attack")
    return player


def test_text_input_runs_on_no_screen_without_a_box(store):
    for route in every_menu(store):
        Player(store, route)
        assert takes_text() == isinstance(route, routes.ToOrders), type(route).__name__


def test_after_naming_a_held_key_is_one_press_and_text_input_is_off(player):
    assert takes_text()
    player.tap("enter")
    on_the_strings(player)
    player.hold("esc")
    for _ in range(90):
        player.wait()
        assert player.scene.paused
    assert (takes_text(), pygame.key.get_repeat()) == (False, (0, 0))


def test_text_input_follows_the_focus_and_stops_under_a_notice(store):
    player, states = Player(store, finishing(store)), []
    for key in (
        "tab",
        "enter",
        "esc",
        "tab",
        "tab",
    ):  # the key, its board and back, the signature, the phrase
        player.tap(key)
        states.append(takes_text())
    player.drop("a file")
    assert [*states, takes_text()] == [False, False, False, False, True, False]
    player.tap("enter")
    assert takes_text()


@pytest.mark.parametrize("enter_first", [True, False])
def test_the_syllable_being_composed_is_shown_and_saved(player, store, enter_first):
    compose(player, "민")
    player.type("민")
    compose(player, "수")
    assert player.scene.box.text == "민수"
    if enter_first:
        player.hold("enter")
    player.type("수")
    if not enter_first:
        player.tap("enter")
    assert [summary.name for summary in store.summaries()] == ["민수"]


@pytest.mark.parametrize("key", ["enter", "esc", "backspace", "left", "space"])
def test_keys_that_pick_a_japanese_word_are_the_input_methods(player, key):
    player.type("山田")
    compose(player, "さくら")
    player.tap(key)
    player.type("桜")
    assert isinstance(player.scene, NamingScene)
    assert player.scene.box.text == "山田桜"


def test_leaving_a_box_keeps_its_last_syllable_and_gives_the_next_none(store):
    player = Player(store, finishing(store))
    player.tap("tab", "tab", "tab")
    compose(player, "발")
    player.hold("tab")
    player.type("발")
    assert (player.scene.name.text, player.scene.phrase.text) == ("jab", "발")


def test_a_line_is_edited_by_keys_clipboard_and_mouse(player):
    box = player.scene.box
    player.type("Lotus Root")
    player.tap("home", "delete", "end", "left", "backspace")
    assert box.text == "otus Rot"
    player.tap("home", mod=pygame.KMOD_SHIFT)
    player.tap("x", "v", "v", mod=CTRL)
    assert box.text == "otus Rootus Rot"
    player.drag(box.area.move(2, 0).midleft, box.area.midright)
    player.type("A")
    pygame.scrap.put_text("b\nc" + "d" * 10_000)
    player.tap("v", mod=CTRL)
    assert box.text == "Ab c".ljust(LONGEST_NAME, "d")
    player.hold("backspace")
    player.wait(3)
    assert box.text == ""


def test_letters_are_typed_even_when_they_are_bound_to_the_menu(player, store):
    bindings = player.app.services.inputs.bindings
    bindings.bind(("shared keys", "ok"), "Z")
    bindings.bind(("shared keys", "back"), "X")
    player.point(player.scene.menu.buttons[0].area.center)
    for letter in "zx":
        player.tap(letter)
        player.type(letter)
    player.tap("enter")
    assert [summary.name for summary in store.summaries()] == ["zx"]


def test_the_builders_keys_go_by_position_on_a_cyrillic_layout(builder):
    draft = builder.scene.draft
    poses = len(draft.sketch.waypoints)
    builder.post(pygame.KEYDOWN, key=ord("т"), scancode=pygame.KSCAN_N, mod=0)
    assert len(draft.sketch.waypoints) == poses + 1
    assert builder.app.services.inputs.prompt("N").lower() == "т"
    builder.post(pygame.KEYDOWN, key=ord("я"), scancode=pygame.KSCAN_Z, mod=CTRL)
    assert len(draft.sketch.waypoints) == poses
    builder.tap("v")
    builder.post(pygame.KEYDOWN, key=ord("ы"), scancode=pygame.KSCAN_S, mod=0)
    assert builder.scene.form.buttons["Slow"].chosen


def test_undo_is_wherever_a_latin_layout_prints_its_z(builder):
    builder.tap("n")
    builder.post(pygame.KEYDOWN, key=pygame.K_z, scancode=pygame.KSCAN_Y, mod=CTRL)
    assert builder.scene.draft.can_redo


def test_in_the_builder_a_held_arrow_repeats_and_a_held_command_does_not(builder):
    draft, point = builder.scene.draft, builder.scene.easel.point
    poses, height = len(draft.sketch.waypoints), draft.spot_of(point)[1]
    builder.hold("up")
    builder.wait(1)
    assert draft.spot_of(point)[1] > height + 0.1
    builder.hold("n")
    builder.wait(1)
    assert len(draft.sketch.waypoints) == poses + 1
    builder.hold("esc")
    builder.wait(1)
    assert isinstance(builder.scene, BuilderScene)
    assert builder.scene.question
