"""The window loses no work to a signal, a dropped file or another copy of the game."""

import json
import signal
import subprocess
import sys
import zlib
from base64 import b64encode
from pathlib import Path

import pygame
import pytest

from game.match.contestants import of_fighter
from game.pet.store import Store
from game.scenes.common.routes import ToFastTraining, ToHome, ToMeditation, ToTitle, ToViewer
from game.scenes.fight.lesson_summary import LessonSummaryScene
from tests.cli.test_commands import MAIN
from tests.cli.test_stopping import posix_only, wait_until
from tests.scenarios import train
from tests.scenes.places import every_menu
from tests.scenes.player import Player

SAMPLES = Path(__file__).parents[1] / "samples"


def spar_elsewhere(home):
    other = Store(home)
    fighter = other.load("Pip")
    train(of_fighter(fighter), ["dummy"], 2, seed=0, seconds=2)
    other.save(fighter)


def replay_with_a_damaged_round(path, good_rounds):
    document = json.loads((SAMPLES / "replay-1.json").read_bytes())
    (reel,) = document["reels"]
    damaged = reel | {"frames": b64encode(zlib.compress(b"short")).decode()}
    path.write_text(json.dumps(document | {"reels": [damaged, *[reel] * good_rounds]}))
    return path


@pytest.fixture
def bad_files(tmp_path):
    contents = {"empty": b"", "junk": bytes(range(256)), "picture": b"\x89PNG\r\n\x1a\n"}
    for kind in ("fighter", "replay", "move"):
        contents[f"half a {kind}"] = (whole := (SAMPLES / f"{kind}-1.json").read_bytes())[: len(whole) // 2]
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    others = [SAMPLES / f"{kind}-1.json" for kind in ("settings", "shadow", "draft")]
    return [
        *(tmp_path / name for name in (*contents, "missing")),
        *others,
        replay_with_a_damaged_round(tmp_path / "r", 0),
    ]


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
@pytest.mark.usefixtures("heeding_hangups")
def test_a_request_to_stop_in_the_middle_of_a_round_saves_it(store, tmp_path, name):
    store.create("Pip")
    sign = tmp_path / "fighting"
    (bot := tmp_path / "bot.py").write_text(
        "def choose(view, rng):\n"
        f"    if view.time > 1:\n        open({str(sign)!r}, 'w').close()\n    return 'jab'"
    )
    with subprocess.Popen([sys.executable, MAIN, "fight", "Pip", bot]) as game:
        wait_until(lambda: sign.exists() or game.poll() is not None)
        game.send_signal(getattr(signal, name))
    assert game.returncode == 0
    assert store.load("Pip").brain.tree.visits > 0
    assert list((store.home / "replays" / "recent").glob("*.replay"))


def test_a_lesson_is_saved_as_it_goes(store):
    player = Player(store, ToHome(store.create("Pip")))
    for label in ("Train", "Lesson", "Dummy", "Begin"):
        player.click(label)
    player.wait(5.5)
    assert Store(store.home).load("Pip").brain.tree.visits > 0


def test_fast_training_goes_on_under_notices_and_in_a_hidden_window(store, bad_files):
    player = Player(store, ToFastTraining(store.create("Pip"), "dummy"))
    player.click("Train 10")
    for path in (*bad_files, SAMPLES / "fighter-1.json"):
        player.drop(path)
    player.post(pygame.WINDOWMINIMIZED)
    player.wait_for(lambda: isinstance(player.scene, LessonSummaryScene))
    assert player.app.services.notices
    assert store.load("Pip").record.rounds == 10


def test_meditation_goes_on_after_a_bad_file(store, bad_files):
    player = Player(store, ToMeditation(store.create("Pip")))
    scene = player.scene
    for path in bad_files:
        player.drop(path)
    player.wait_for(lambda: scene._share > 0)
    assert player.scene is scene


def test_a_bad_file_on_any_screen_gets_a_message_and_leads_nowhere(store, bad_files):
    for route in every_menu(store):
        player = Player(store, route)
        scene, notices = player.scene, player.app.services.notices
        for path in bad_files:
            player.drop(path)
            player.wait_for(lambda notices=notices: notices)
            assert path.name in notices.showing or "drop the file again" in notices.showing
            assert player.scene is scene
            notices.dismiss()


def test_a_damaged_round_leaves_the_others_to_watch(store, tmp_path):
    player = Player(store, ToViewer(replay_with_a_damaged_round(tmp_path / "match", 2), ToTitle()))
    assert "left out" in player.app.services.notices.showing
    assert "Round 1 of 2" in [button.label for button in player.scene.menu.buttons]


def test_an_idle_window_takes_up_what_a_terminal_has_trained(store):
    player = Player(store, ToHome(store.create("Pip")))
    player.click("Pat")
    spar_elsewhere(store.home)
    for label in ("Train", "Lesson", "Dummy", "Begin"):
        player.click(label)
    player.skip_to_bell()
    assert {each.name: each.record.rounds for each in store.summaries()} == {"Pip": 3}


def test_so_does_the_mind_screen_when_the_player_comes_back(store):
    player = Player(store, ToHome(store.create("Pip")))
    player.visit("Mind")
    player.click("Look closer")
    spar_elsewhere(store.home)
    player.post(pygame.WINDOWFOCUSGAINED)
    player.take_it_in()
    player.click("No!")
    assert {each.name: each.record.rounds for each in store.summaries()} == {"Pip": 2}
    assert store.load("Pip").brain.tree.scolding
