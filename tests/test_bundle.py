"""What differs inside a bundle. `benchmarks.bundle` tries a real one."""

import os
import re
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from game.base.errors import GameError
from game.cli import double_clicked, window
from game.cli.output import Answer
from game.devices import desktop
from game.scenes.builder import camera_set_up
from game.scenes.common.routes import ToCameraSetUp, ToTitle
from scripts.bundle import PROJECT
from scripts.bundle.licences import origins_of, parts
from tests.scenes.player import Player


def test_a_double_click_that_fails_says_why_in_a_box(monkeypatch):
    def fail(options, store):
        store.tell("An earlier notice.")
        raise GameError("Cannot open a window: no reason.")

    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda title, words, kind: shown.append(words))
    monkeypatch.setattr(window, "play", lambda options, store: Answer())
    assert (double_clicked(), shown) == (0, [])
    monkeypatch.setattr(window, "play", fail)
    assert (double_clicked(), shown) == (1, ["Cannot open a window: no reason."])


def test_without_pip_the_camera_is_not_offered_but_its_model_is(store, monkeypatch):
    monkeypatch.setattr(camera_set_up, "FROZEN", True)
    for has_extra, labels in ((False, ["Back"]), (True, ["Get it (9 MB)", "Not now"])):
        monkeypatch.setattr(camera_set_up, "has_extra", lambda has=has_extra: has)
        player = Player(store, ToCameraSetUp(ToTitle(), ToTitle()))
        assert [button.label for button in player.scene.menu.buttons] == labels
    Player.leave()


def test_a_file_manager_gets_the_systems_libraries_and_a_later_worker_gets_ours(tmp_path, monkeypatch):
    seen = []
    opener = SimpleNamespace(SDL_OpenURL=lambda _: seen.append(os.environ["LD_LIBRARY_PATH"]))
    monkeypatch.setattr(desktop, "FROZEN", True)
    monkeypatch.setattr(desktop, "sdl", lambda: opener)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle:/theirs")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/theirs")
    desktop.open_folder(tmp_path)
    assert (seen, os.environ["LD_LIBRARY_PATH"]) == (["/theirs"], "/bundle:/theirs")


def test_each_file_brings_its_licences_and_a_strange_one_stops_the_build():
    known = [
        Path(pygame.__file__),
        Path("/usr/lib/libssl.so.3"),
        PROJECT / "game" / "app.py",
        Path(os.__file__),
    ]
    packages, within = origins_of(known)
    assert ([each.name for each in packages], [each.name for each in within]) == (["pygame-ce"], ["OpenSSL"])
    for stranger in (Path("/usr/lib/libmystery.so.1"), PROJECT / "assets" / "mystery.dll", Path("/a/b.py")):
        with pytest.raises(SystemExit, match=re.escape(stranger.name)):
            origins_of([*known, stranger])


@pytest.mark.parametrize(
    "name",
    ["SDL2_ttf.dll", "libSDL2-2.0.0.dylib", "libvosk.dyld", "libz.1.3.1.zlib-ng.dylib", "python312.dll"],
)
def test_a_library_is_known_by_each_systems_name_for_it(name):
    assert any(re.match(part.files, name, re.IGNORECASE) for part in parts())
