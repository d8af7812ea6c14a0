"""The next step, the doors, the wall and the line, as a player meets them."""

import dataclasses
from datetime import date, timedelta
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from game.moves.library import ENTRIES
from game.pet.fighter import newborn
from game.pet.life import Season, Wish
from game.pet.store import Store
from game.pet.teaching import teach
from game.scenes.common.file_drop import shelve_fighter
from game.scenes.common.routes import ToFighters, ToHome, ToLeague
from game.talk.orders import StandingOrder
from tests.scenes.places import graduated, lived
from tests.scenes.player import Player

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture
def pip(store):
    return store.create("Pip")


def screen(player):
    return type(player.scene).__name__


def open_places(player):
    home = player.scene
    return {
        place.label
        for each in home.doorways.values()
        for place in each.places
        if not place.shut_to(home.dropped_on)
    }


def test_one_press_takes_a_newborn_to_its_first_examiner(store, pip):
    player = Player(store, ToHome(pip))
    player.tap("enter")
    assert (screen(player), player.scene.live.fixture.entries[1].contestant.name) == (
        "TrainingScene",
        "random",
    )


def test_a_shut_place_says_what_opens_it_and_versus_is_never_shut(store, pip):
    player = Player(store, ToHome(pip))
    player.click("Fight")
    tiles = {button.label: button for button in player.scene.menu.buttons}
    assert tiles["League"].detail.startswith("Opens when")
    player.click("League")
    assert player.scene.opened == "Fight"
    player.click("Versus")
    assert screen(player) == "VersusScene"


def test_a_place_is_marked_as_new_until_it_has_been_seen(store, pip):
    Player(store, ToHome(pip))
    pip.exams = 1
    player = Player(store, ToHome(pip))
    (moves,) = player.scene.doorways["Moves"].places
    assert player.scene._is_new(moves)
    player.click("Moves")
    player.tap("esc")
    assert not player.scene._is_new(moves)


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("fighter-[23]*.json")), ids=lambda path: path.name)
def test_an_old_save_can_reach_all_that_it_could(store, sample):
    player = Player(store, ToFighters())
    player.drop(sample)
    everywhere = {place.label for each in player.scene.doorways.values() for place in each.places}
    assert everywhere - open_places(player) == {"League", "Challenger", "Pupils"}
    player.visit("A match")
    assert all(button.enabled for button in player.scene.menu.buttons)


def test_the_order_that_it_asks_for_is_one_press_away(store, pip):
    pip.exams, pip.life.wishes_met = 2, 9
    player = Player(store, ToHome(pip))
    order = player.scene.step.order
    player.tap("enter")
    player.take_it_in()
    player.tap("enter")
    assert [held.as_order(pip.repertoire()) for held in store.load("Pip").brain.orders.held] == [order]
    player.tap("enter")
    assert player.scene.step.kind != "order"


def test_it_greets_you_after_time_away_once(store, pip):
    pip.life.visited = date.today() - timedelta(days=30)
    player = Player(store, ToHome(pip))
    player.wait(0.6)
    assert player.scene.petting.idler.doing == "glad"
    assert not Player(store, ToHome(pip)).scene.petting.news


def test_a_wish_leads_to_where_it_is_met_and_then_gladdens_it(store, pip):
    pip.exams, pip.life.wishes = 3, [Wish("meet", "novice")]
    player = Player(store, ToHome(pip))
    player.click("Help with this wish")
    assert screen(player) == "EntranceScene"
    player = Player(store, ToHome(lived(store, pip, "novice", 1)))
    assert "wish" in [news.kind for news in player.scene.petting.news]


@pytest.mark.watching
def test_a_picture_on_the_wall_plays_its_moment(store, pip):
    player = Player(store, ToHome(lived(store, pip)))
    picture = next(each for each in player.scene.menu.buttons if each.label.startswith("Watch the"))
    player.wait(0.3)
    assert (
        len({tuple(player.picture().get_at(picture.area.move(x, 0).center)) for x in range(-90, 90, 3)}) > 10
    )
    player.click_at(picture.area.center)
    first = player.scene.reel.view.tick
    player.wait(0.3)
    assert player.scene.reel.view.tick > first
    player.tap("esc")
    assert screen(player) == "HomeScene"


def test_a_damaged_picture_costs_only_itself(store, pip):
    lived(store, pip).life.moments[0].replay = b"torn"
    player = Player(store, ToHome(pip))
    assert "cannot be shown" in player.app.services.notices.showing
    assert screen(player) == "HomeScene"


def test_all_that_is_in_the_room_can_be_reached_by_directions(store, pip):
    graduated(store, lived(store, pip))
    teach(pip, next(iter(ENTRIES.values())).move)
    menu, reached = Player(store, ToHome(pip)).scene.menu, [0]
    for focus in reached:
        for way in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            menu.focus = focus
            menu._move(pygame.Vector2(way))
            reached += [menu.focus] * (menu.focus not in reached)
    assert len(reached) == len(menu.buttons) > 11


def test_a_pupil_inherits_what_is_ticked_and_looks_as_it_was_shown(store, pip):
    for entry in list(ENTRIES.values())[:2]:
        teach(graduated(store, pip), entry.move)
    kept, withheld = (move.name for move in list(pip.moves.values())[-2:])
    pip.brain.orders.give(StandingOrder("never", "jump"), pip.repertoire())
    player = Player(store, ToHome(pip))
    player.visit("Pupils")
    for label in ("Take a pupil", withheld, "Meet the pupil", "Another one"):
        player.click(label)
    shown = player.scene.look
    player.tap("enter")
    pupil = store.load("Mochi")
    assert {kept, withheld} & {move.name for move in pupil.moves.values()} == {kept}
    assert (pupil.look, len(pupil.brain.orders.held)) == (shown, 1)
    assert player.scene.step.kind == "elder"
    player.click("Its masters and pupils")
    player.click("Pip")
    assert player.scene.dropped_on is pip


def test_a_league_match_is_fought_from_its_table_and_a_friend_can_join(store, pip):
    hall = Store(store.home / "league")
    pip.life.season = Season([hall.create(name).name for name in ("Moth", "Anvil", "Wren")])
    player = Player(store, ToLeague(graduated(store, pip)))
    player.drop(shelve_fighter(store, newborn("Moth")))
    assert "Moth has joined" in player.app.services.notices.showing
    player.tap("enter")
    player.click("Send it home")
    player.tap("esc")
    player.click("Fight!")
    fight = player.scene._route.fight
    player.scene.go(replace(fight, fixture=dataclasses.replace(fight.fixture, seconds=1, sudden_death=False)))
    player.wait()
    player.fight_to_the_end()
    player.tap("enter")
    assert [row.played for row in player.scene.league.table() if row.mine] == [1]


def test_a_wish_that_was_tried_no_longer_stands_before_the_exam(store, pip):
    teach(pip, next(iter(ENTRIES.values())).move)
    pip.exams = 2
    player = Player(store, ToHome(pip))
    wish = player.scene.step.wish
    player.tap("enter")
    assert pip.moves[player.scene._aim()[2]].name == wish.about
    home = Player(store, ToHome(pip)).scene
    assert (home.step.kind != "wish", wish in pip.life.wishes) == (True, True)
