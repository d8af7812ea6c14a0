import pytest

from game.match.ambush import GANG, Ambush, ambush_fixture
from game.match.contestants import of_rival
from game.match.live import Entry
from game.pet.save_file import encode_fighter
from game.scenes.common.routes import ToHome
from game.scenes.fight.results import ResultsScene
from tests.scenes.pads import VirtualPad
from tests.scenes.player import Player


@pytest.mark.parametrize("heroes", [2, 3])
def test_each_wave_is_bigger_and_never_more_than_four_are_on_the_mat(heroes):
    sizes = []
    for wave in range(1, 30, 2):  # a master leads some of the others, in place of several
        entries = ambush_fixture([Entry(of_rival("novice"))] * heroes, wave, 0, "dojo").entries
        assert len(entries) == 4
        sizes.append(sum(1 + entry.spares for entry in entries if entry.team == GANG))
    assert sizes == sorted(set(sizes))
    assert sizes[0] > heroes


def test_a_cleared_wave_scores_and_the_heroes_go_on_half_mended():
    frayed = Entry(of_rival("expert"), strings=(0, 0, 0.2, 1, 1))
    ambush = Ambush(ambush_fixture([Entry(of_rival("expert")), frayed], 1, 0, "dojo"))
    while not ambush.round_over:
        ambush.step()
    ambush.finish_round()
    assert (ambush.over, ambush.felled, ambush.score) == (False, 3, 550)
    ambush.next_round()
    assert (ambush.wave, ambush.foes_left, ambush.score) == (2, 4, 550)
    assert ambush.frame().puppets[1].strings[:2] == (0.5, 0.5)


def test_you_and_a_friend_fight_beside_your_pupil_and_the_best_is_saved(store):
    store.create("Abe")
    pip = store.create("Pip")
    player = Player(store, ToHome(pip))
    player.visit("Ambush")
    pad = VirtualPad(player)
    pad.tap("a")
    player.click("Fight!")
    live = player.scene.live
    assert [entry.mode for entry in live.fixture.entries] == ["alone", "puppet", "puppet", "alone"]
    assert live.titles[0] == "Pip"
    while not live.felled:
        live.step()
    player.tap("esc")
    player.click("Give up")
    best = Player(store).app.services.settings.ambush
    assert (best.score, best.wave, best.heroes) == (100, 1, live.titles[:3])
    assert encode_fighter(pip) == pip.source


def test_one_press_puts_you_in_your_pupils_corner(store):
    player = Player(store, ToHome(store.create("Pip")))
    player.visit("Ambush")
    for label in ("Coach your pupil", "Fight!"):
        player.click(label)
    live = player.scene.live
    assert (live.titles[0], [entry.mode for entry in live.fixture.entries]) == (
        "Pip",
        ["coach", *["alone"] * 3],
    )


def test_a_lost_wave_ends_it_and_one_press_begins_again(store):
    player = Player(store, ToHome(store.create("Pip")))
    player.visit("Ambush")
    for cushion in player.app.services.ambush_couch.cushions[:2]:
        cushion.pick = next(pick for pick in player.scene._picks if pick.name == "Dummy")
    player.click("Fight!")
    player.fight_to_the_end()
    assert isinstance(player.scene, ResultsScene)
    player.tap("r")
    assert (player.scene.live.wave, player.scene.live.foes_left) == (1, 3)
