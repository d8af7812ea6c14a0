import pygame
import pytest

from game.devices.controls import HALVES
from game.fight.setup import STRINGS_SECONDS
from game.pet.save_file import encode_fighter
from game.scenes.common.routes import ToKeyBindings, ToTitle, ToVersus
from game.scenes.fight.fight import FightScene
from game.scenes.fight.results import ResultsScene
from game.scenes.versus.versus import VersusScene
from game.settings import Rules
from tests.scenes.pads import VirtualPad
from tests.scenes.player import Player


@pytest.fixture
def player(store):
    player = Player(store, ToVersus())
    rules = player.app.services.settings.rules
    rules.way_to_win, rules.seconds, rules.best_of = "timed", 5, 1
    return player


def moves(player):
    return [puppet.move for puppet in player.scene.real_time.arena.frame.puppets]


@pytest.fixture
def pads(player):
    """Two identical pads, plugged in late, that have joined and begun a fight by themselves."""
    first, second = VirtualPad(player), VirtualPad(player)
    first.tap("a")
    second.tap("a", "right", "start")
    player.wait(1)
    return first, second


def test_two_pads_drive_their_own_seats(player, pads):
    pads[0].tap("b")
    pads[1].tap("x")
    assert moves(player) == ["sweep", "jab"]


def test_a_stick_has_a_dead_zone(player, pads):
    pads[0].push(pygame.CONTROLLER_AXIS_LEFTX, 0.25)
    assert moves(player)[0] is None
    pads[0].push(pygame.CONTROLLER_AXIS_LEFTX, 0.9)
    assert moves(player)[0] == "forward"


def test_a_lost_pad_pauses_the_round_and_gets_its_seat_back(player, pads):
    pads[0].unplug()
    assert player.scene.paused
    pads[0].plug_in()
    player.take_it_in()
    pads[0].tap("start", "y")
    assert moves(player) == ["cross", None]


def test_a_match_that_begins_without_one_of_its_pads_begins_paused(player, pads):
    first = player.scene
    pads[0].unplug()
    first.go(first._route)
    player.wait(0.1)
    assert player.scene is not first and player.scene.paused


def test_a_hit_rumbles_the_pad_of_whoever_took_it(player, pads, monkeypatch):
    felt = {}
    monkeypatch.setattr(
        player.app.services.inputs.pads, "rumble", lambda pad, strength, _: felt.update({pad: strength})
    )
    pads[0].set("right", 1)
    player.wait(0.6)
    pads[0].tap("a")
    player.wait(1)
    assert felt["pad 2"] > felt["pad 1"] > 0


def test_identical_pads_keep_their_own_bindings_and_prompts(store):
    player = Player(store, ToKeyBindings(ToTitle()))
    _, second = VirtualPad(player), VirtualPad(player)
    player.click("Pad 2")
    player.click_at(dict(player.scene._rows)["button 1"].center)
    second.tap("y")
    inputs = Player(store).app.services.inputs
    assert [inputs.label(control, "pad 2") for control in ("button 1", "button 2")] == ["Y", "X"]
    assert inputs.label("button 1", "pad 1") == "X"


def test_a_key_that_the_other_player_has_is_swapped(store):
    player = Player(store, ToKeyBindings(ToTitle()))
    player.click_at(dict(player.scene._rows)["button 1"].center)
    player.tap("u")
    assert [player.app.services.inputs.label("button 1", half) for half in HALVES] == ["U", "R"]


def test_a_fighter_is_named_with_a_pad_alone(store):
    player = Player(store)
    pad = VirtualPad(player)
    pad.tap("a", "up", "up", "a")
    while player.scene.menu.focus != 1:
        pad.tap("down")
    pad.tap("a")
    assert [len(summary.name) for summary in store.summaries()] == [1]


def test_a_rematch_is_one_press_and_the_tally_runs(player):
    for _ in range(2):
        player.click("Fight!") if isinstance(player.scene, VersusScene) else player.tap("enter")
        player.fight_to_the_end()
        assert isinstance(player.scene, ResultsScene)
    assert sum(player.app.services.couch.wins.values()) == 2
    assert len(player.app.services.archive.listed(player.app.services.archive.recent)) == 2
    assert player.app.services.store.summaries() == []


@pytest.mark.parametrize("for_good", [True, False])
def test_both_seats_pick_one_fighter_with_no_harm_to_it(store, for_good):
    store.create("Pip")
    player = Player(store, ToVersus())
    player.app.services.settings.rules = Rules("dojo", 5, 1, True, "timed", for_good)
    player.tap("u", "left")
    player.click("Fight!")
    assert [player.scene.billing(side).name for side in (0, 1)] == ["Pip", "Pip II"]
    assert len({look.silk for look in player.scene.real_time.arena.looks}) == 2
    player.fight_to_the_end()
    live = player.scene._route.live
    assert live.recordings[0].title == "Pip v Pip II"
    assert [(each.name, each.record.rounds) for each in store.summaries()] == [
        ("Pip", len(live.rounds) * for_good)
    ]


@pytest.mark.parametrize("steps", [(), ("s", "d")], ids=["on the strings", "coaching"])
def test_a_guest_who_mashes_changes_nothing_of_the_hosts(store, steps):
    before = store.create("Pip").source
    player = Player(store, ToVersus())
    player.app.services.settings.rules = Rules("dojo", 5, 1, way_to_win="timed")
    player.tap("r", *steps)
    player.click("Fight!")
    player.wait(1)
    player.tap(*"drtqfe" * 5)
    player.fight_to_the_end()
    assert encode_fighter(store.open("Pip")) == store.load("Pip").source == before
    assert not (store.home / "shadow.json").exists()


def test_a_tournament_knows_who_sits_where_and_asks_nothing(player):
    pad = VirtualPad(player)
    player.tap("r")
    pad.tap("a")
    for label in ("Tournament", "Reed", "Willow", "Willow", "Draw the bracket"):
        player.click(label)
    tournament, held = player.scene._tournament, set()
    while not tournament.champion:
        assert [button.label for button in player.scene.menu.buttons] == ["Fight!", "Give it up"]
        player.take_it_in()
        player.tap("r")
        fight = player.scene
        held |= {(fight.live.titles[side], holder.device) for side, holder in fight._route.seating.items()}
        fight.live.bout.round.corners[0].score = 5.0  # or two idle players would draw for ever
        player.fight_to_the_end()
        player.tap("r")
    assert held == {("Anvil", "left keys"), ("Moth", "pad 1"), ("Reed", "right keys")}


def test_start_on_a_seated_pad_begins_the_fight(player):
    pad = VirtualPad(player)
    pad.tap("start")
    assert isinstance(player.scene, VersusScene)
    pad.tap("start")
    assert isinstance(player.scene, FightScene)


def test_a_match_and_a_tournament_cut_the_strings_until_the_rules_say_otherwise(store):
    def rules_after(*labels):
        player = Player(store, ToVersus())
        for label in labels:
            player.click(label)
        fixture = player.scene.live.fixture
        return fixture.rules, fixture.seconds, len(player.scene.live.frame().puppets[0].strings)

    tournament = ("Tournament", "Draw the bracket", "Fight!")
    assert rules_after("Fight!") == rules_after(*tournament) == ("strings", STRINGS_SECONDS, 5)
    assert rules_after("Rules", "To win a round", "Done", "Fight!") == ("timed", 30, 0)
    assert rules_after(*tournament) == ("timed", 30, 0)
