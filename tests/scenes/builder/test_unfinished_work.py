"""A fighter has one draft, and no way into the builder loses it or trips over it."""

import pytest

from game.base.errors import GameError
from game.lab.invention import Invention
from game.movebuilder import workshop as workshops
from game.movebuilder.draft import blank, of_stance
from game.movebuilder.workshop import Workshop, draft_path
from game.scenes.builder.stance import StanceScene
from game.scenes.common import routes
from game.scenes.home import meditation
from tests.scenes.player import Player


@pytest.fixture
def pip(store):
    return store.create("Pip")


def leave_unfinished(store, pip, sketch):
    workshop = Workshop(store, pip, sketch, "half done")
    workshop.draft.place("lead_hand", (0.4, 1.5))
    workshop.keep()


def answer(player, label):
    player.take_it_in()
    player.click_at(
        next(each for each in player.scene.question.menu.buttons if each.label == label).area.center
    )


def test_mending_a_friends_move_asks_before_it_takes_the_drafts_place(store, pip):
    leave_unfinished(store, pip, blank("defence"))
    player = Player(
        store, routes.ToFinish(Workshop.on_move(store, pip, pip.moves["jab"]), routes.ToMoves(pip))
    )
    player.scene._lands, player.scene._trying = False, iter(())
    player.click("Teach it!")
    answer(player, "Mend it")
    player.take_it_in()
    player.tap("esc")
    assert Workshop.resumed(store, pip).name == "half done"


def test_an_idea_that_is_taken_to_the_builder_is_not_lost_by_going_back(store, pip, monkeypatch):
    idea = Invention(pip.moves["jab"], ("jab", "jab"))
    monkeypatch.setattr(meditation, "combination_in_mind", lambda _: idea)
    player = Player(store, routes.ToMeditation(pip))
    player.click("Edit it")
    player.tap("esc")
    answer(player, "Finish it later")
    assert Workshop.resumed(store, pip).draft.sketch.waypoints == idea.move.waypoints


def test_the_first_lesson_goes_back_to_an_unfinished_stance(store, pip):
    leave_unfinished(store, pip, of_stance(pip.stance))
    player = Player(store, lesson := routes.ToSensei(pip, "building", len(pip.moves)))
    player.click("Open the builder")
    assert isinstance(player.scene, StanceScene)
    assert player.scene.way_out() is lesson


def test_a_draft_that_could_not_be_written_is_tried_again(store, pip, monkeypatch):
    def fail(*_):
        raise GameError("The disk is full.")

    player = Player(store, routes.ToBuilder(Workshop(store, pip, blank("defence"), "guard")))
    with monkeypatch.context() as patch:
        patch.setattr(workshops, "write_atomically", fail)
        player.tap("n")
        player.wait(0.6)
    assert player.app.services.notices.showing == "The disk is full."
    player.scene.close()
    assert draft_path(store, pip).exists()
