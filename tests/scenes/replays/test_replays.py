from datetime import datetime

import pytest
from PIL import Image

from game.ai.learner.perception import cue_in
from game.pet.save_file import encode_fighter
from game.replay.archive import RECENT_KEPT, Archive
from game.scenes.common.routes import ToTitle, ToViewer
from game.scenes.replays.viewer import ViewerScene
from tests.scenarios import ATTACKS
from tests.scenes.places import recorded
from tests.scenes.player import Player


@pytest.fixture
def viewer(store):
    return Player(store, ToViewer(recorded(store, store.create("Pip")), ToTitle()))


def test_a_moment_looks_the_same_however_it_is_reached(viewer):
    viewer.wait(2)
    viewer.click("Pause")
    view = viewer.scene.view
    frame = view.arena.frame
    viewer.drag((100, 656), (1200, 656))
    assert view.tick > frame.tick
    view.seek(frame.tick - 1)
    viewer.click("Frame >")
    assert view.arena.frame == frame


def test_a_move_is_praised_from_a_replay(viewer, store):
    view = viewer.scene.view
    choice = next(each for each in view.recording.sides[0].choices if each.move_id in ATTACKS)
    viewer.click("Pause")
    viewer.scene._seek(choice.tick + 3)
    viewer.click(f"Good {choice.move_id}!")
    brain = store.load("Pip").brain
    cue = cue_in(tuple(choice.situation))
    assert (brain.lessons[cue] if cue else brain.tree).praise[choice.move_id].given == 1
    assert len(store.summaries()) == 1


def test_a_chosen_stretch_becomes_a_gif(viewer, store):
    viewer.click("Start a GIF here")
    viewer.wait(1)
    viewer.click("End the GIF here")
    viewer.wait_for(lambda: not viewer.scene.clipper.busy)
    with Image.open(next((store.home / "clips").iterdir())) as gif:
        assert gif.size == (640, 360)
        assert 24 <= gif.n_frames <= 29


def test_a_favourite_outlasts_the_recent_ones(viewer, store):
    viewer.click("Keep")
    archive = Archive(store.home)
    for minute in range(RECENT_KEPT + 3):
        archive.keep([viewer.scene.view.recording], datetime(2031, 1, 1, 0, minute))
    assert (len(archive.listed(archive.recent)), len(archive.listed(archive.favourites))) == (RECENT_KEPT, 1)


def test_a_dropped_file_goes_by_what_is_in_it(store, tmp_path):
    pip = store.create("<b>Pip</b>")
    (tmp_path / "friend.txt").write_bytes(encode_fighter(pip))
    player = Player(store)
    player.drop(tmp_path / "friend.txt")
    assert [each.name for each in store.summaries()] == ["<b>Pip</b>", "<b>Pip</b> 2"]
    player.tap("enter")
    player.drop(recorded(store, pip).rename(tmp_path / "match.json"))
    assert isinstance(player.scene, ViewerScene)
