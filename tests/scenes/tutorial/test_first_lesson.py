import pytest

from game.career.schooling import HABIT
from game.moves.starters import STARTER_NAMES
from game.scenes.common.routes import ToNaming, ToSchool
from game.settings import SettingsFile
from tests.scenes.pads import VirtualPad
from tests.scenes.player import Player


def go_by(scene, seconds):
    """Without drawing."""
    for _ in range(round(seconds * 20)):
        scene.update(0.05)


def until_passed(player, keys):
    scene = player.scene
    for _ in range(60):
        if player.scene is not scene:
            return scene.exercise
        for key in keys:
            player.tap(key)
            go_by(scene, 0.8)
        go_by(scene, 0.4)
        player.wait()
    raise AssertionError("it never passed")


def test_the_first_lesson_is_learned_by_doing(store):
    player = Player(store, schooled=False)
    for _ in range(5):
        player.tap("enter")
        player.take_it_in()
    player.hold("d")
    until_passed(player, "r")
    player.let_go("d")
    until_passed(player, "f")
    while not player.scene.exercise.showing:
        for key in "gq":
            player.tap(key)
            go_by(player.scene, 1.2)
    assert until_passed(player, "").liking >= HABIT
    player.tap("tab", "enter", "enter")
    until_passed(player, "")
    player.take_it_in()
    player.click("Open the builder")
    player.tap("up", "enter", "enter")
    assert len(store.load("Pip").moves) == len(STARTER_NAMES) + 1
    while player.scene._route.topic == "bout":
        player.click("Fight!")
        player.fight_to_the_end()
        player.tap("enter")
    player.click("Take it home")
    fighter = store.load("Pip")
    assert max(fighter.brain.tree.praise, key=lambda each: fighter.brain.tree.praise[each].given) == "sweep"
    assert [(held.kind, held.cue) for held in fighter.brain.orders.held] == [("when", "kicks")]
    assert fighter.record.wins == 1
    assert SettingsFile(store.home, store.tell).settings.schooled


@pytest.mark.parametrize(("drill", "keys"), [(0, "ws"), (1, "q"), (2, "q"), (2, "g"), (2, "rq"), (3, "q")])
def test_no_exercise_is_passed_without_the_thing_that_it_teaches(store, drill, keys):
    player = Player(store, ToSchool(store.create("Pip"), drill))
    for key in keys * 5:
        player.tap(key)
        go_by(player.scene, 1.2)
    assert player.scene.exercise.done == 0


def test_walking_round_the_dummy_never_hides_the_fighter(store):
    player, hidden = Player(store, ToSchool(store.create("Pip"))), 0
    player.hold("d")
    for key in "wwsswsws":
        player.tap(key)
        for _ in range(8):
            go_by(player.scene, 0.1)
            pet, dummy = player.scene.live.frame().puppets
            hidden += abs(pet.x - dummy.x) < 0.4
    assert hidden <= 3


def test_the_order_can_be_typed_or_given_from_a_pad(store):
    player = Player(store, ToSchool(store.create("Pip"), 3))
    player.click_at((640, 60))
    player.type("jump")
    player.tap("enter")
    assert player.scene.exercise.told
    player = Player(store, ToSchool(store.create("Moth"), 3))
    pad = VirtualPad(player)
    for button in ("start", "a", "a"):
        pad.tap(button)
        player.take_it_in()
    assert player.scene.exercise.told
    pad.unplug()


def test_the_marionette_that_is_shown_is_the_one_that_is_born(store):
    player = Player(store, ToNaming())
    first = player.scene.look
    player.type("Zed")
    assert player.scene.look == first
    player.tap("down")
    shown = player.scene.look
    player.tap("up", "down", "enter")
    assert store.load("Zed").look == shown != first
