"""A press acts on what it was meant for, and what is held is held."""

import pygame
import pytest

from game.base.errors import GameError
from game.render.arena import Arena
from game.scenes.common import routes
from game.scenes.fight.highlights import HighlightsScene
from game.scenes.fight.results import ResultsScene
from game.scenes.title.naming import NamingScene
from game.scenes.title.title import TitleScene
from tests.scenes.fights import doing, on_the_strings
from tests.scenes.pads import VirtualPad
from tests.scenes.player import Player


@pytest.fixture
def player(store):
    return Player(store)


def mash(player, tap, seconds):
    for _ in range(round(5 * seconds)):
        tap()
        player.wait(0.17)


def tapper(player, what):
    if what in ("a", "b"):
        pad = VirtualPad(player)
        return lambda: pad.tap(what)
    return lambda: player.tap(what)


@pytest.mark.parametrize("what", ["a", "b", "enter", "space"])
def test_mashing_through_the_last_bell_dismisses_nothing(player, what):
    tap = tapper(player, what)
    on_the_strings(player, "rusher", seconds=3, best_of=1)
    watched = 0
    while not isinstance(player.scene, ResultsScene):
        mash(player, tap, 0.2)
        watched += isinstance(player.scene, HighlightsScene)
    assert watched > 3
    mash(player, tap, 3)
    assert isinstance(player.scene, ResultsScene)
    player.take_it_in()
    tap()
    assert not isinstance(player.scene, ResultsScene)


def test_a_second_press_to_skip_does_not_start_a_rematch(player):
    on_the_strings(player, "rusher", seconds=3, best_of=1)
    player.skip_to_bell()
    player.take_it_in()
    assert isinstance(player.scene, HighlightsScene)
    mash(player, lambda: player.tap("enter"), 1)
    assert isinstance(player.scene, ResultsScene)


def test_one_who_mashes_neither_undoes_the_others_pause_nor_locks_them_out(player):
    tap = tapper(player, "a")
    on_the_strings(player)
    mash(player, tap, 1)
    player.tap("esc")
    mash(player, tap, 1)
    assert player.scene.paused
    player.tap("enter")
    assert not player.scene.paused


def test_start_pauses_and_carries_on_however_busy_its_pad_was(player):
    pad = VirtualPad(player)
    on_the_strings(player)
    pad.tap("a", "start", "a")
    assert player.scene.paused
    pad.tap("start")
    assert not player.scene.paused


def test_a_notice_in_a_fight_outlasts_the_mashing(player):
    tap = tapper(player, "a")
    on_the_strings(player)
    player.app.services.notices.tell("The disk is full.")
    mash(player, tap, 2)
    assert player.app.services.notices


def test_tearing_the_parcel_open_does_not_accept_the_name(store):
    player = Player(store, routes.ToUnwrapping())
    mash(player, lambda: player.tap("enter"), 2)
    assert isinstance(player.scene, NamingScene)


def test_presses_made_before_a_screen_is_drawn_are_dropped(player, store):
    for _ in range(2):
        player.hold("enter")
        player.let_go("enter")
    player.wait(0.5)
    assert store.summaries() == []


def test_a_double_click_is_one_click(player):
    spot = next(button for button in player.scene.menu.buttons if button.label == "Versus").area.center
    player.drag(spot, spot)
    versus = player.scene
    assert any(button.area.collidepoint(spot) for button in versus.menu.buttons)
    player.drag(spot, spot)
    assert player.scene is versus


def test_the_wheel_is_no_click(player):
    player.app.services.notices.tell("Read me.")
    player.take_it_in()
    player.post(pygame.MOUSEBUTTONDOWN, pos=(5, 5), button=pygame.BUTTON_WHEELDOWN)
    assert player.app.services.notices


def test_a_held_direction_does_not_go_on_into_the_next_screen(player):
    player.hold("down")
    player.click("Settings")
    player.wait(1)
    assert player.scene.menu.focus == 0
    player.hold("down")
    player.wait(1)
    assert player.scene.menu.focus > 3


def test_a_held_direction_flips_a_switch_once(store):
    player = Player(store, routes.ToSettings(routes.ToTitle()))
    player.point(next(button for button in player.scene.menu.buttons if button.label == "Rumble").area.center)
    player.hold("right")
    for _ in range(60):
        player.wait()
        assert not player.app.services.settings.rumble


def test_a_drag_that_ends_under_a_notice_is_over(store):
    player = Player(store, routes.ToInspection(store.create("Pip")))
    player.post(pygame.MOUSEBUTTONDOWN, pos=(300, 300), button=1)
    player.drop("no such file")
    player.post(pygame.MOUSEBUTTONUP, pos=(300, 300), button=1)
    player.tap("enter")
    situation = player.scene.inspection.situation
    player.point((560, 300))
    assert player.scene.inspection.situation == situation


def test_a_failure_does_not_lose_the_release_behind_it(player):
    def fail():
        raise GameError("No.")

    player.scene.menu.buttons[0].action = fail
    player.tap("enter")
    assert player.app.services.notices
    assert player.app.services.inputs.held == []


def by_pausing(player, pad):
    player.tap("esc")


def by_a_notice(player, pad):
    player.app.services.notices.tell("The disk is full.")


def by_losing_focus(player, pad):
    player.post(pygame.WINDOWFOCUSLOST)
    player.post(pygame.WINDOWFOCUSGAINED)


def by_losing_a_pad(player, pad):
    VirtualPad(player).unplug()


@pytest.mark.parametrize("stop", [by_pausing, by_a_notice, by_losing_focus, by_losing_a_pad])
@pytest.mark.parametrize(("before", "during"), [(1, 1), (0, 1), (1, 0)])
def test_a_block_is_up_after_any_pause_just_if_it_is_held(player, stop, before, during):
    pad = VirtualPad(player)
    on_the_strings(player)
    pad.set("rb", before)
    stop(player, pad)
    player.wait()
    assert player.scene.paused or player.app.services.notices
    pad.set("rb", during)
    player.take_it_in()
    player.tap("enter")
    player.wait(1.5)
    assert doing(player) == ("high block" if during else None)


def test_a_key_held_from_the_menu_counts_in_every_round(player):
    player.hold("y")
    on_the_strings(player, seconds=2, sudden_death=False)
    player.tap("esc", "esc")
    player.wait(1)
    assert doing(player) == "high block"
    player.skip_to_bell()
    while not player.scene.fighting:
        player.wait()
    player.wait(0.5)
    assert doing(player) == "high block"


def test_of_two_keys_for_one_control_the_one_still_down_counts(player):
    on_the_strings(player)
    player.hold("y")
    player.tap("o")
    player.wait(1.5)
    assert doing(player) == "high block"


def test_a_duck_is_kept_when_its_direction_is_let_go(player):
    on_the_strings(player)
    player.hold("d")
    player.hold("h")
    player.let_go("d")
    player.wait(1.5)
    assert doing(player) == "duck"


@pytest.mark.parametrize(
    ("key", "mod"), [("enter", pygame.KMOD_LALT), ("kp_enter", pygame.KMOD_RALT), ("f11", 0)]
)
def test_the_fullscreen_keys_press_nothing(player, key, mod):
    player.tap(key, mod=mod)
    assert player.app.services.settings.fullscreen
    assert isinstance(player.scene, TitleScene)


@pytest.mark.parametrize("mod", [pygame.KMOD_LALT, pygame.KMOD_LGUI])
def test_the_desktops_shortcuts_are_not_the_games_unless_their_key_is_bound(player, mod):
    on_the_strings(player)
    player.tap("r", mod=mod)
    assert doing(player) is None
    player.app.services.inputs.bindings.bind(
        ("left keys", "scold"), "LALT" if mod & pygame.KMOD_ALT else "LGUI"
    )
    player.tap("r", mod=mod)
    assert doing(player) == "jab"


@pytest.mark.parametrize(
    ("best_of", "titles"),
    [(3, ["Round 1", "Round 2", "Final round", "Extra round"]), (1, ["Round 1", "Extra round"])],
)
def test_each_round_of_a_drawn_match_has_its_own_title(player, monkeypatch, best_of, titles):
    shown = []
    monkeypatch.setattr(Arena, "announce", lambda arena, words, *rest: shown.append(words))
    on_the_strings(player, seconds=1, best_of=best_of, sudden_death=False).fight_to_the_end()
    assert [words for words in dict.fromkeys(shown) if "ound" in words] == titles
