from types import SimpleNamespace

import pygame

from game.devices.voice import Called
from game.movebuilder.draft import blank
from game.movebuilder.workshop import Workshop, draft_path
from game.scenes.builder import camera_set_up
from game.scenes.builder.builder import BuilderScene
from game.scenes.builder.camera_set_up import CameraSetUpScene
from game.scenes.builder.moves import MovesScene
from game.scenes.common.routes import ToBuilder, ToMirror, ToMoves, ToWardrobe
from game.scenes.home.wardrobe import WardrobeScene
from game.talk.shouts import Shout
from tests.copying.performers import filmed, standing
from tests.scenes.cameras import a_film, showing
from tests.scenes.player import Player


def until(player, condition):
    """The stand-in camera goes by frames, and so needs no real time."""
    assert any(player.wait() or condition() for _ in range(200)), player.scene.words


def offered(player, label):
    until(player, lambda: any(button.label == label for button in player.scene.menu.buttons))
    player.click(label)


def test_a_kick_at_the_camera_opens_in_the_builder_with_its_film_and_no_picture_is_kept(store):
    pip = store.create("Pip")
    with showing(standing(4), filmed("high kick", yaw=90), standing(30)) as cameras:
        player = Player(store, ToMoves(pip))
        player.click("Show me")
        offered(player, "Open in builder")
    assert isinstance(player.scene, BuilderScene) and [each.on for each in cameras] == [False]
    assert player.scene.workshop.clip
    player.tap("enter")
    player.click("Teach it!")
    *_, move = store.load("Pip").moves.values()
    assert (move.name, move.strikes[0].limb) == ("My high kick", "rear_foot")
    assert not any(b"JFIF" in path.read_bytes() for path in store.home.rglob("*") if path.is_file())


def test_the_camera_is_off_in_a_hidden_window_and_an_unplugged_one_loses_no_draft(store):
    pip = store.create("Pip")
    workshop = Workshop(store, pip, blank("attack"), "new")
    workshop.draft.add()
    with showing(standing(3)) as cameras:
        player = Player(store, ToBuilder(workshop))
        player.tap("g")
        player.wait(0.05)
        player.post(pygame.WINDOWMINIMIZED)
        player.wait(0.4)
        assert [each.on for each in cameras] == [False]
        player.post(pygame.WINDOWRESTORED)
        offered(player, "Try again")
        assert [each.on for each in cameras] == [False, False, True]
        assert draft_path(store, pip).exists()
        player.tap("esc")
    assert len(player.scene.draft.sketch.waypoints) == 3


def test_ready_by_voice_cuts_the_count_short(store):
    with showing(standing(20, aside=0.7)):
        player = Player(store, ToMirror(pip := store.create("Pip"), ToMoves(pip)))
        player.wait(0.2)
        assert player.scene.words[0] == "Come to the middle."
        player.scene.hear(Called(SimpleNamespace(meaning=Shout("resume")), 0.0))
        player.wait(0.25)
        assert player.scene.words[0] == "Go! Show me!"


def test_a_film_dropped_on_the_builder_offers_its_moves_and_the_choice_can_be_undone(store, tmp_path):
    workshop = Workshop(store, store.create("Pip"), blank("defence"), "new")
    with showing(filmed("jab"), filmed("high kick")):
        player = Player(store, ToBuilder(workshop))
        player.drop(a_film(tmp_path))
        player.click_at(player.scene.menu.buttons[-2].area.center)
        player.click("Use it")
    assert workshop.draft.as_move("new").strikes[0].limb == "lead_hand"
    player.tap("z", mod=pygame.KMOD_CTRL)
    assert workshop.draft.sketch == blank("defence")


def test_a_photograph_dropped_on_the_title_gives_a_fighter_its_stance(store, tmp_path):
    store.create("Pip")
    with showing(filmed("duck")[26:27]):
        player = Player(store)
        player.drop(a_film(tmp_path))
        player.click("Stand like this")
    player.tap("enter")
    assert store.load("Pip").stance["pelvis"].y < 0.72


def test_a_look_is_offered_and_can_be_changed_or_given_back(store):
    pip = store.create("Pip")
    before = pip.look
    with showing(standing(9, yaw=90)):
        for answer in ("Change back", "Done"):
            player = Player(store, ToWardrobe(pip))
            player.click("Make it look like me")
            until(player, lambda player=player: isinstance(player.scene, WardrobeScene))
            player.take_it_in()
            player.click("Build")
            player.click(answer)
            player.scene.close()
            assert (store.load("Pip").look == before) == (answer == "Change back")
    assert pip.look.jacket_dye and pip.look.build == "lean"


def test_without_a_model_the_game_offers_to_set_it_up_and_a_bad_file_changes_nothing(
    store, tmp_path, monkeypatch
):
    monkeypatch.setattr(camera_set_up, "has_extra", lambda: True)
    (tmp_path / "notes.task").write_text("hello")
    player = Player(store, ToMoves(store.create("Pip")))
    player.click("Show me")
    player.drop(tmp_path / "notes.task")
    player.wait_for(lambda: player.app.services.notices)
    player.take_it_in()
    player.tap("enter")
    assert isinstance(player.scene, CameraSetUpScene)
    player.click("Not now")
    assert isinstance(player.scene, MovesScene)
