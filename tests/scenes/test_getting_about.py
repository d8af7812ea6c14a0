"""The mouse, the keyboard and a pad can each get everywhere, and out again, without the other two."""

from random import Random

import pytest

from game.ai.learner.pupil import Pupil
from game.devices.controls import DIRECTIONS, Press
from game.match.cast import CAST
from game.render.canvas import PAGE
from game.scenes.common import routes
from game.scenes.common.ringside import RingsideScene
from game.screens import SCREENS
from game.talk.orders import StandingOrder
from game.ui.menu import Menu
from tests.copying.performers import standing
from tests.scenes.cameras import showing
from tests.scenes.pads import VirtualPad
from tests.scenes.places import every_screen, lived
from tests.scenes.player import Player

# Of those that a screen has, the first is taken.
WAYS_OUT = (
    "End it", "Leave the fight", "End the lesson", "End the drill", "Skip the first lesson", "Give up",
    "Back", "Done", "Not now", "No, thanks", "Cancel", "Give it up", "Skip this", "Quit", "See its progress",
)  # fmt: skip
MOST_PRESSES = 4


def cut_off(menu):
    """Each button that some other has no way to, by directions."""
    buttons = {number: each for number, each in enumerate(menu.buttons) if each.enabled}
    reach = {number: {number} for number in buttons}
    for number, button in buttons.items():
        for way in ("up", "down") if button.turn else DIRECTIONS:
            (moved := Menu(menu.buttons, number)).press(Press("pad 1", way, way, way))
            reach[number].add(moved.focus)
    for through in buttons:
        for reached in reach.values():
            reached.update(reach[through] if through in reached else ())
    return [
        each.label or each.area
        for number, each in buttons.items()
        if not all(number in reached for reached in reach.values())
    ]


def front_menu(scene):
    if scene.question:
        return scene.question.menu
    return scene.form.menu() if hasattr(scene, "form") else Menu() if scene.playing else scene.menu


def way_out(menu):
    return next((each for label in WAYS_OUT for each in menu.buttons if each.label == label), None)


def by_mouse(player, _):
    button = way_out(front_menu(player.scene))
    player.click_at(button.area.center if button else PAGE.center)


def by_presses(tap, back, pause, ok):
    """Where going back is not enough, it takes the button that leads out."""

    def leave(player, presses):
        menu = front_menu(player.scene)
        if presses and (button := way_out(menu)):
            menu.focus = menu.buttons.index(button)
            tap(ok)
        else:
            tap(pause if player.scene.playing else back)

    return leave


@showing(standing(1))
def test_on_every_screen_each_button_can_be_reached_and_each_device_can_leave(store, monkeypatch):
    places, player = every_screen(store), Player(store)
    assert {type(route) for route in places} == set(SCREENS), "List it in tests/scenes/places.py"
    devices = {
        "mouse": by_mouse,
        "keyboard": by_presses(player.tap, "esc", "esc", "enter"),
        "pad": by_presses(VirtualPad(player).tap, "b", "start", "a"),
    }
    app, faults = player.app, []
    monkeypatch.setattr(app, "_travel", lambda: None)  # so that one visit serves all three
    monkeypatch.setattr(app, "_draw", lambda: None)
    for route in places:
        app.scene.close()
        route.prepare(store)
        scene = app.scene = SCREENS[type(route)](app.services, route)
        app.router.follow(scene)
        for device, leave in devices.items():
            for presses in range(MOST_PRESSES):
                menu = front_menu(scene)
                faults += [f"{type(scene).__name__}: no way to {each}" for each in cut_off(menu)]
                assert all(PAGE.contains(button.area) for button in menu.buttons), route
                app.router.repeat(1.0)  # or it would be taken for mashing
                leave(player, presses)
                if scene.route:
                    break
            else:
                faults.append(f"{type(scene).__name__}: no way out by {device}")
            scene.route = scene.question = None
            if isinstance(scene, RingsideScene):
                scene._resume()
            app.router.follow(scene)
    assert list(dict.fromkeys(faults)) == []


def test_the_focus_can_leave_the_pages_of_rivals(store):
    pip = lived(store, store.create("Pip"), seconds=1)
    pip.record.rivals |= dict.fromkeys(CAST, pip.record.rivals["rusher"])
    menu = Player(store, routes.ToProgress(pip)).scene.menu
    assert any(button.turn for button in menu.buttons)
    assert cut_off(menu) == []


@pytest.mark.parametrize("screen", ["orders", "heirlooms"])
def test_the_focus_stays_on_the_button_that_turns_the_pages(store, screen):
    pip = store.create("Pip")
    pupil = Pupil(pip.brain, pip.repertoire(), Random())
    for move in list(pip.moves.values())[:10]:
        pupil.advise(StandingOrder("more", move.name), 0)
    route = routes.ToOrders(pip, routes.ToTitle()) if screen == "orders" else routes.ToHeirlooms(pip)
    player = Player(store, route)
    player.point(next(button for button in player.scene.menu.buttons if button.turn).area.center)
    for page in (2, 1):
        player.tap("enter")
        menu = player.scene.menu
        assert menu.buttons[menu.focus].label == f"Page {page} of 2"


def test_a_pads_praise_works_outside_a_fight_too(store):
    player = Player(store, routes.ToHome(pip := store.create("Pip")))
    warmth = pip.warmth
    VirtualPad(player).tap("lb")
    assert pip.warmth > warmth


def test_back_from_naming_another_fighter_is_the_list(store):
    store.create("Pip")
    player = Player(store, routes.ToFighters())
    fighters = type(player.scene)
    player.click("New fighter")
    player.tap("esc")
    assert type(player.scene) is fighters
