"""Three and four on the couch, by real presses."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.fight.party import PARTY_RULES
from game.moves.stance import PRESETS, stance_pose
from game.pet.look import HEADGEARS, SILKS, Look, told_apart
from game.pet.save_file import encode_fighter
from game.pet.store import Store
from game.render.fighter import marionette
from game.render.hud.scoreboard import wings_of
from game.scenes.common.routes import ToEntrants, ToRules, ToVersus
from game.scenes.fight.fight import FightScene
from game.scenes.fight.results import ResultsScene
from game.scenes.replays.viewer import ViewerScene
from game.scenes.versus.versus import VersusScene
from game.settings import Rules
from tests.scenes.fights import doing, on_the_strings
from tests.scenes.pads import VirtualPad
from tests.scenes.player import Player


@pytest.fixture
def player(store):
    player = Player(store, ToVersus())
    player.app.services.settings.rules = Rules("dojo", 5, 1, way_to_win="timed")
    return player


def until_the_gong(player):
    for _ in range(30):
        if isinstance(player.scene, FightScene) and player.scene.fighting:
            return player.wait()
        player.scene.update(0.25)
        player.wait()
    raise AssertionError("the fight never began")


def names(player):
    return [pick.name for pick in player.app.services.couch.filled.values()]


def two_against_two(player):
    """The left keys and a fighter left alone, against the right keys and another."""
    player.click("Add a fighter")
    player.click("Add a fighter")
    player.tap("r", "u")
    player.click("Teams")
    player.click("Teams")
    player.click("Fight!")
    until_the_gong(player)
    assert player.scene.live.teams == (0, 1, 0, 1)


def test_four_pads_are_fighting_after_three_presses_each(player):
    pads = [VirtualPad(player) for _ in range(4)]
    for button in ("a", "left", "a"):  # join, pick, ready
        for pad in pads:
            pad.tap(button)
    until_the_gong(player)
    for pad, button in zip(pads, "xyab", strict=True):
        pad.tap(button)
    assert [doing(player, side) for side in range(4)] == ["jab", "cross", "front kick", "sweep"]


def test_a_latecomer_stops_the_countdown_until_they_are_ready_too(player):
    player.tap("r", "r")
    player.wait(0.5)
    player.tap("u")
    player.wait(3)
    assert isinstance(player.scene, VersusScene)
    player.tap("u")
    until_the_gong(player)


@pytest.mark.parametrize("ok", ["r", "enter"])
def test_ok_never_turns_a_dial_and_down_leads_to_fight(player, ok):
    player.tap("r")
    cushion = player.app.services.couch.cushions[0]
    before = vars(cushion).copy()
    for _ in range(3):
        player.tap(ok, "s", "s")  # the first takes the readiness back
    assert vars(cushion) == before
    assert player.scene.menu.buttons[player.scene.menu.focus].label == "Fight!"


def test_one_who_leaves_takes_their_fighter_and_an_unplugged_pads_place_goes_to_the_next(player):
    pads = [VirtualPad(player) for _ in range(3)]
    for pad in pads:
        pad.tap("a")
    assert len(names(player)) == 3
    pads[2].tap("b")
    assert len(names(player)) == 2
    pads[0].unplug()
    player.tap("u")
    assert player.app.services.couch.players == {"right keys": 0, "pad 2": 1}


def test_a_team_match_goes_through_its_results_and_replay_on_one_key(player):
    two_against_two(player)
    player.fight_to_the_end()
    live = player.scene._route.live
    assert isinstance(player.scene, ResultsScene)
    assert sorted(player.app.services.couch.wins) == [live.winner, live.winner + 2]
    player.tap("right", "u")
    assert isinstance(player.scene, ViewerScene)
    player.wait(0.2)
    first, second, third, fourth = (look.silk for look in player.scene.view.arena.looks)
    assert first == third != second == fourth


def test_a_key_switches_the_target_and_another_calls_the_tactic(player):
    two_against_two(player)
    live = player.scene.live
    before = live.frame().puppets[0].target
    player.tap("c")
    player.wait(0.1)
    assert {before, live.frame().puppets[0].target} == {1, 3}
    calls = []
    for _ in range(3):
        player.tap("v")
        player.wait(0.1)
        calls.append(live.influence(0).called and live.influence(0).tactic)
    assert calls == ["gather", "split", False]
    assert not live.influence(1).called


def test_the_map_comes_and_goes_by_key_and_from_the_pause(player):
    two_against_two(player)
    shown = []
    for _ in range(3):
        player.tap("b")
        shown.append(player.scene.real_time.arena.underfoot is not None)
    assert shown == [True, True, False]
    player.tap("esc")
    player.click("Show the map")
    assert player.scene.real_time.arena.underfoot


def test_party_rules_and_a_handicap_reach_the_fight_and_are_kept(player, store):
    player.tap("r", "s", "s", "d")
    for label in ("Party", "Ice", "One string", "Low gravity", "Ice", "Done", "Fight!"):
        player.click(label)
    fixture = player.scene.live.fixture
    assert fixture.party == {"low gravity", "one string"}
    assert [entry.handicap for entry in fixture.entries] == [1, 0]
    assert Player(store).app.services.settings.rules.party == ["low gravity", "one string"]


def test_a_surprise_is_drawn_afresh_for_each_rematch(player):
    for label in ("Party", "Surprise me", "Done", "Fight!"):
        player.click(label)
    route = player.scene._route
    drawn = [route.stakes.rematch(route.fixture).party for _ in range(200)]
    assert all(drawn)
    assert set().union(*drawn) == set(PARTY_RULES)


@pytest.mark.parametrize("route", [ToVersus(), ToRules(ToVersus())])
def test_a_dropped_fighter_joins_the_match_and_needs_its_file_no_more(store, tmp_path, route):
    file = tmp_path / "friend.json"
    file.write_bytes(encode_fighter(Store(tmp_path / "theirs").create("Zed")))
    player = Player(store, route)
    player.drop(file)
    player.drop(file)
    file.unlink()
    player.click("Fight!")
    assert player.scene.live.titles == ["Anvil", "Zed"]
    assert store.summaries() == []


def test_a_dropped_fighter_enters_a_tournament(store, tmp_path):
    file = tmp_path / "friend.json"
    file.write_bytes(encode_fighter(Store(tmp_path / "theirs").create("Zed")))
    player = Player(store, ToEntrants())
    player.drop(file)
    player.click("Draw the bracket")
    assert "Zed" in player.scene._tournament.titles


def test_the_join_screen_and_the_results_show_a_fighters_stance(store, monkeypatch):
    pip = store.create("Pip")
    pip.stance = PRESETS["Horse"]
    store.save(pip)
    poses, posed = [], marionette.posed
    monkeypatch.setattr(marionette, "posed", lambda pose: poses.append(pose) or posed(pose))
    player = Player(store, ToVersus())
    player.app.services.settings.rules = Rules("dojo", 5, 1, way_to_win="timed")
    assert poses[-2] == stance_pose(pip.stance) != poses[-1]
    player.click("Fight!")
    poses.clear()
    player.fight_to_the_end()
    assert poses[-2] == stance_pose(pip.stance) != poses[-1]


@pytest.mark.parametrize(("steps", "key"), [(["w"], "S"), (["s"], "W"), (["a"] * 3, "D")])
def test_attacks_that_cannot_land_are_answered_with_the_key_to_press(store, monkeypatch, steps, key):
    signs = []
    player = on_the_strings(Player(store))
    captions = player.scene.real_time.arena.captions
    monkeypatch.setattr("game.scenes.common.lining_up._sign", lambda keys, words: signs.append(keys))
    monkeypatch.setattr(captions, "keep_showing", lambda *_: None)
    for each in (*steps, "r", "r"):
        assert not signs
        player.tap(each)
        for _ in range(40):
            player.scene.update(1 / 60)
    assert set(signs) == {(key,)}


@given(
    st.lists(st.builds(Look, st.sampled_from(SILKS), st.sampled_from(HEADGEARS)), min_size=2, max_size=4),
    st.integers(0, 99),
    st.booleans(),
)
def test_any_crowd_can_be_told_apart_and_fits_the_scoreboard(looks, seed, colour_blind):
    teams = [0, 1, *Random(seed).choices(range(len(looks)), k=len(looks) - 2)]
    dressed = told_apart(*looks, teams=teams, colour_blind=colour_blind)
    assert len({look.headgear for look in dressed}) == len(looks)
    assert (
        len({look.silk for look in dressed})
        == len({*zip(teams, (look.silk for look in dressed), strict=True)})
        == len({*teams})
    )
    left, right = wings_of(teams)
    assert sorted(left + right) == list(range(len(looks)))
    assert {len(left), len(right)} <= {1, 2}
