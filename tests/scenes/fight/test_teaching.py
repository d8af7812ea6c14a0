import pytest

from game.career.boasts import boasts
from game.career.tips import TOPICS, times_for
from game.fight.frame import Footing
from game.match.contestants import of_fighter, of_rival
from game.match.live import Entry, Fixture
from game.pet.teaching import bind, teach, unteach
from game.render.canvas import PAGE
from game.render.panels import WITH
from game.scenes.common.guidance import keys_for, topics_for
from game.scenes.common.key_legend import Legend, legend_strip
from game.scenes.common.routes import ToFight, ToHome, ToMoves, ToTitle
from game.settings import SettingsFile
from tests.movebuilder.test_wire_work import TOSS
from tests.scenes.fights import doing, on_the_strings
from tests.scenes.pads import VirtualPad
from tests.scenes.player import Player


def legend_of(player, fighter, device="left keys", facing=1):
    inputs, entry = player.app.services.inputs, Entry(of_fighter(fighter), "puppet", True)
    return Legend(inputs, device, entry, 0, True, facing, fighter.name, fighter.look.silk, (0, 1), None)


def test_the_strings_are_taught_until_they_have_been_read_and_that_is_remembered(store):
    shown = []
    for _ in range(times_for("strings") + 1):
        player = on_the_strings(Player(store), rules="strings")
        player.wait(0.1)
        shown.append(player.scene.tips.seats[0].showing)
        for _ in range(60):
            player.scene.update(0.05)
        Player.leave()
    assert shown == ["strings"] * times_for("strings") + [None]
    assert SettingsFile(store.home, store.tell).settings.taught == {"strings": times_for("strings")}


@pytest.mark.parametrize(("topic", "move"), [("throw", "throw"), ("flip", "flip kick"), ("chi", "uppercut")])
def test_the_keys_in_a_tip_make_the_move(store, topic, move):
    player = on_the_strings(Player(store))
    lean, _, button = keys_for(topic, player.scene._legends()[0])
    player.hold(lean.lower())
    player.tap(button.lower())
    player.wait(0.1)
    assert doing(player) == move


def test_tips_follow_the_players_own_device_side_and_moves(store):
    player, pip = Player(store), store.create("Pip")
    VirtualPad(player)
    assert keys_for("throw", legend_of(player, pip, "right keys", -1)) == ("Left", WITH, "K")
    assert keys_for("catch", legend_of(player, pip, "pad 1")) == ("RB",)
    unteach(pip, "throw")
    assert "throw" not in topics_for(legend_of(player, pip), strings=True)
    bind(pip, teach(pip, TOSS), "2")
    assert keys_for("throw", legend_of(player, pip)) == ("T",)


def test_the_strip_turns_round_with_a_fighter_who_throws(store):
    player = on_the_strings(Player(store))
    player.hold("d")
    player.wait(0.9)
    player.tap("g")
    player.let_go("d")
    player.wait(3)
    (legend,), _ = player.scene._strip
    assert (legend.facing, keys_for("throw", legend)) == (-1, ("A", WITH, "G"))


def test_two_players_keys_fit_side_by_side_whatever_the_moves_are_called(store):
    player, pip = Player(store), store.create("Pip")
    VirtualPad(player)
    for move_id, move in list(pip.moves.items()):
        teach(pip, type(move)(name=move_id.ljust(40, "w"), kind=move.kind, waypoints=move.waypoints), move_id)
    legends = [legend_of(player, pip, device) for device in ("pad 1", "right keys")]
    assert sum(picture.width for picture, *_ in legend_strip(legends, "Esc")) < PAGE.width - 20


def test_the_pause_explains_everything_after_the_tips_have_stopped(store):
    player = Player(store)
    player.app.services.settings.taught = {topic: times_for(topic) for topic in TOPICS}
    on_the_strings(player, rules="strings")
    assert player.scene.tips.height == 0
    player.tap("esc", "down", "enter")
    assert [button.label for button in player.scene.menu.buttons] == ["Carry on", "Back"]
    player.tap("esc")
    assert player.scene.menu.buttons[player.scene.menu.focus].label == "How to fight"
    player.tap("enter", "enter")
    assert not player.scene.paused


def test_whoever_is_cut_down_loses_the_match_though_ahead_on_points(store):
    pip = store.create("Pip")
    entries = (Entry(of_fighter(pip), "puppet", True), Entry(of_rival("rusher")))
    player = Player(store, ToFight(Fixture(entries, 0, 60, 1, rules="strings"), ToTitle()))
    live = player.scene.live
    live.bout.round.corners[0].score, live.bout.round.corners[0].strings = 500.0, (0, 0, 0, 0, 0.1)
    player.fight_to_the_end()
    (result,) = live.results
    assert result.scores[0] > result.scores[1]
    assert (live.winner, result.ending, live.frame().puppets[0].footing) == (1, "strings", Footing.CUT_DOWN)
    assert (store.load("Pip").record.losses, boasts(live.conduct_of(0))) == (1, [])
    assert "1 string cut" in boasts(live.conduct_of(1))


def test_any_attack_can_be_the_signature_and_deleting_it_falls_back(store):
    pip = store.create("Pip")
    toss = teach(pip, TOSS)
    player = Player(store, ToMoves(pip))
    for label in ("duck", "Signature"):
        player.click(label)
    assert pip.signature == "uppercut"
    for label in (TOSS.name, "Signature"):
        player.click(label)
    assert store.load("Pip").repertoire().signature == toss
    player.click("Delete")
    player.tap("right", "enter")
    assert teach(pip, TOSS) == toss
    assert pip.repertoire().signature == store.load("Pip").repertoire().signature == "uppercut"


def test_a_fighter_with_no_attack_has_no_signature_and_every_screen_copes(store):
    pip = store.create("Pip")
    for move_id in [move_id for move_id, move in pip.moves.items() if move.strikes]:
        unteach(pip, move_id)
    fixture = Fixture((Entry(of_fighter(pip), "puppet"), Entry(of_rival("dummy"))), 0)
    for route in (ToHome(pip), ToMoves(pip), ToFight(fixture, ToTitle())):
        player = Player(store, route)
        player.look()
    player.tap("esc", "down", "enter")
    assert topics_for(player.scene._legends()[0], strings=False) == ["block", "catch"]
