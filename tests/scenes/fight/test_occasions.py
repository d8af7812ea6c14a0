"""The entrance, the corner and the ceremony."""

from dataclasses import replace

import pytest

from game.ai.driver import Suggestion
from game.career.belt_exams import Sitting
from game.career.occasions import Ceremony, Entrance
from game.match.cast import CAST
from game.match.contestants import of_character
from game.moves.repertoire import starter_repertoire
from game.scenes.common.routes import ToEntrance, ToFight, ToHome, ToTraining
from tests.scenes.pads import VirtualPad
from tests.scenes.player import Player


@pytest.fixture
def pip(store):
    return store.create("Pip")


def screen(player):
    return type(player.scene).__name__


def exam(pip, seconds):
    sitting = Sitting(pip, 0)
    return ToFight(replace(sitting.fixture(None, 0), seconds=seconds), ToHome(pip), stakes=sitting)


def go_by(scene, seconds):
    """Without drawing."""
    for _ in range(round(seconds * 20)):
        if not scene.route:
            scene.update(0.05)


def coach_well(live):
    """It calls for attacks, against a foe who has dozed off."""
    live.seats[1].driver.choose = lambda view: None
    while not live.round_over:
        live.advise(0, Suggestion("attack"))
        live.step()


def into_the_corner(store, pip):
    player = Player(store, exam(pip, 3))
    while not player.scene.corner:
        go_by(player.scene, 0.05)
    player.wait()
    player.app.router.repeat(1.0)
    return player


@pytest.mark.parametrize("key", ["turtle", "spacer", "tiger"])
def test_an_entrance_is_brief_ends_in_a_bow_and_nobody_touches(key):
    entrance, lowest = Entrance("dojo", starter_repertoire(), of_character(key).repertoire), [9.0, 9.0]
    while not entrance.over:
        entrance.step()
        pet, rival = entrance.frame().puppets
        assert rival.x - pet.x > 0.74
        if "bow" in entrance.news:
            lowest = [min(low, each.spot("head")[1]) for low, each in zip(lowest, (pet, rival), strict=True)]
    assert max(lowest) < 1.45
    assert entrance.frame().tick < 10 * 60


def test_the_masters_hands_are_at_its_waist_as_the_belt_is_tied():
    ceremony = Ceremony("dojo", starter_repertoire())
    while "tied" not in ceremony.news:
        ceremony.step()
    pet, master = ceremony.frame().puppets
    x, y = master.arena_spot("lead_hand")
    assert (x - pet.x, y) == pytest.approx((0.15, 1.0), abs=0.2)


@pytest.mark.parametrize("means", ["key", "click", "pad", "patience"])
def test_an_entrance_leads_to_its_fight(store, pip, means):
    player = Player(store, ToEntrance(exam(pip, 4)))
    if means == "patience":
        go_by(player.scene, 10)
    elif means == "pad":
        pad = VirtualPad(player)
        pad.tap("a")
        pad.unplug()
    else:
        player.tap("enter") if means == "key" else player.click_at((300, 300))
    player.wait()
    assert screen(player) == "FightScene"


def test_the_corner_takes_one_order_and_then_the_fight_goes_on(store, pip):
    player = into_the_corner(store, pip)
    scene, order = player.scene, player.scene.corner.talk.orders[0]
    for _ in range(2):
        player.click_at(scene.corner.menu.buttons[0].area.center)
    assert [held.as_order(pip.repertoire()) for held in store.load("Pip").brain.orders.held] == [order]
    go_by(scene, 3)
    assert (scene.phase, len(scene.live.rounds)) == ("fight", 1)


def test_any_order_can_be_typed_there(store, pip):
    player = into_the_corner(store, pip)
    player.tap("left", "enter")
    player.type("never jump")
    player.tap("enter", "enter")
    assert player.scene.corner.told
    assert [held.kind for held in pip.brain.orders.held] == ["never"]


def test_the_corner_waits_only_for_a_coach_who_is_there(store, pip):
    player = into_the_corner(store, pip)
    player.tap("up")
    go_by(player.scene, 21)
    assert player.scene.corner
    player.tap("esc")
    assert not player.scene.corner
    player = into_the_corner(store, pip)
    go_by(player.scene, 21)
    assert not player.scene.corner


def test_practice_says_when_it_is_ready_and_the_home_then_offers_the_exam(store, pip):
    player = Player(store, ToTraining(exam(pip, 10).fixture, ToHome(pip)))
    for _ in range(6):
        if not player.scene.achieved:
            coach_well(player.scene.live)
            player.wait(0.1)
    player.tap("esc", "enter")
    player.take_it_in()
    player.tap("enter")
    assert player.scene.step.kind == "exam"


def test_a_belt_is_saved_before_it_is_tied_on(store, pip):
    player = Player(store, exam(pip, 10))
    fight = player.scene
    while not fight.route:
        go_by(fight, 0.5)
        if fight.fighting:
            coach_well(fight.live)
    player.fight_to_the_end()
    assert (store.load("Pip").look.belt, player.scene.cast[0].belt) == ("yellow", "white")
    player.click("Get the belt!")
    scene = player.scene
    assert scene.arena.looks == (scene.cast[0], CAST["random"].look)
    go_by(scene, 6)
    assert scene.arena.looks[0].belt == "yellow"
    player.tap("enter")
    assert "trophy" in [news.kind for news in player.scene.petting.news]
