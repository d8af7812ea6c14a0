from math import dist

import pygame
import pytest

from game.fight.events import Charged
from game.scenes.fight.results import ResultsScene
from game.scenes.title.naming import NamingScene
from tests.scenes.player import Player


@pytest.fixture
def versus(store):
    player = Player(store)
    player.click("Versus")
    player.tap("r", "u")
    player.click("Fight!")
    player.wait(1)
    return player


def puppets(player):
    return player.scene.real_time.arena.frame.puppets


def into_a_fight(store, name="Pip", mode="Coach"):
    player = Player(store)
    player.tap("enter")
    player.type(name)
    player.tap("enter")
    player.visit("A match")
    player.click("Dummy")
    player.click(mode)
    player.click("Fight!")
    player.tap("enter")
    player.wait(1)
    return player


@pytest.mark.parametrize("name", ["Lotus Root", "<img>", "李小龍"])
def test_a_newcomer_names_a_fighter_fights_quits_and_finds_it_wiser(store, name):
    player = into_a_fight(store, name)
    player.fight_to_the_end()
    assert isinstance(player.scene, ResultsScene)
    player.post(pygame.QUIT)
    assert not player.app.running
    fighter = store.load(name)
    assert (fighter.name, fighter.record.wins) == (name, 2)
    assert fighter.brain.tree.visits > 50


def test_a_bad_name_is_explained_and_nothing_is_made(store):
    player = Player(store)
    player.tap("enter")
    player.type("\u200b\u0301")
    player.tap("enter", "backspace", "backspace")
    player.type("rusher")
    player.tap("enter")
    assert isinstance(player.scene, NamingScene)
    assert store.summaries() == []


def test_coaching_by_key_is_kept_on_quitting_mid_round(store):
    player = into_a_fight(store)
    player.tap("g")
    while puppets(player)[0].move != "sweep":
        player.wait()
    player.wait(0.7)
    player.tap("q")
    player.post(pygame.QUIT)
    praise = store.load("Pip").brain.tree.praise
    assert max(praise, key=lambda move_id: praise[move_id].given) == "sweep"


def test_a_puppet_learns_by_watching(store):
    player = into_a_fight(store, mode="Pull the strings")
    player.tap("t")
    player.wait(0.5)
    player.post(pygame.QUIT)
    assert list(store.load("Pip").brain.tree.estimates) == ["cross"]


def test_two_players_walk_in_and_trade_blows_on_one_keyboard(versus):
    versus.hold("d")
    versus.hold("left")
    versus.wait(0.4)
    versus.let_go("d")
    versus.let_go("left")
    versus.tap("r")
    versus.wait(1)
    versus.tap("j")
    versus.wait(1)
    assert min(versus.scene.live.bout.round.scores) > 0


def test_a_press_shows_within_three_frames(versus):
    before = puppets(versus)[0].spot("lead_hand")
    versus.tap("r")
    versus.wait(2 / 60)
    assert dist(puppets(versus)[0].spot("lead_hand"), before) > 0.05


def test_a_direction_held_with_a_button_gives_its_other_move(versus):
    versus.hold("a")
    versus.hold("right")
    versus.tap("r", "j")
    assert [puppet.move for puppet in puppets(versus)] == ["hook", "high kick"]


def test_a_held_block_stays_up(versus):
    versus.hold("y")
    versus.wait(0.2)
    for _ in range(60):
        versus.wait()
        assert puppets(versus)[0].guards


def test_a_hit_freezes_the_fight_briefly(versus):
    versus.hold("d")
    versus.wait(0.6)
    versus.let_go("d")
    fight = versus.scene.live.bout.round
    versus.tap("f")
    start = fight.tick
    versus.wait(1)
    assert fight.scores[0] > 0
    assert 3 <= 60 - (fight.tick - start) <= 9


def test_a_press_made_while_time_stands_still_is_not_lost(versus):
    arena, fight = versus.scene.real_time.arena, versus.scene.live.bout.round
    arena.tempo.note(arena.frame, [Charged(1, "jab", "jab")])
    tick = fight.tick
    versus.tap("f")
    versus.wait(0.4)
    assert fight.tick <= tick + 1
    versus.wait(0.4)
    assert puppets(versus)[0].move == "front kick"


def test_losing_focus_pauses_and_lets_go_of_every_key(versus):
    versus.hold("d")
    versus.wait(0.1)
    versus.post(pygame.WINDOWFOCUSLOST)
    fight = versus.scene.live.bout.round
    tick = fight.tick
    versus.wait(0.5)
    assert fight.tick == tick
    versus.tap("enter")
    versus.wait(0.5)
    assert fight.tick > tick
    assert puppets(versus)[0].move is None


def test_a_stall_causes_no_burst(versus):
    fight = versus.scene.live.bout.round
    tick = fight.tick
    versus.app.frame(5.0)
    assert fight.tick - tick <= 4


def test_keys_are_bound_by_position_and_shown_by_their_own_labels(versus):
    versus.post(pygame.KEYDOWN, key=pygame.K_z, scancode=pygame.KSCAN_W, mod=0)
    assert puppets(versus)[0].move == "step far"
    assert versus.app.services.inputs.label("up", "left keys") == "Z"


def test_a_damaged_save_is_reported_and_the_game_goes_on(store):
    store.create("Pip")
    store.create("Mochi")
    store.path_of("Pip").write_text("{")
    player = Player(store)
    player.tap("enter")
    assert player.app.services.notices
    player.tap("enter")
    assert not player.app.services.notices
    assert player.scene.menu.buttons[0].label == "Mochi"
