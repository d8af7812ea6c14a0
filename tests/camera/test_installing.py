import subprocess
import sys
import time
import tomllib
import zipfile
from pathlib import Path

import pytest

from game.base.errors import GameError
from game.camera.installing import ExtraInstallation, Installation
from game.camera.model import EXTRA, NETWORKS, installed_bundle
from game.camera.watching import check_model
from game.cli.output import see_through
from tests.voice.test_installing import serving

ROOT = Path(__file__).parents[2]


def test_a_download_is_checked_and_installed(home, pose_model, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("KUNGFU_POSE_MODEL")
    with serving(pose_model.read_bytes()) as download:
        see_through(Installation(home, download))
    assert list(home.iterdir()) == [check_model(home)]


def test_a_bundle_that_does_not_work_is_refused_and_the_old_one_stays(kungfu, home, tmp_path):
    home.mkdir()
    installed_bundle(home).write_text("old")
    with zipfile.ZipFile(tmp_path / "hollow.task", "w") as bundle:
        for name in NETWORKS:
            bundle.writestr(name, "nothing")
    assert "not a working pose landmarker" in kungfu.fails("camera", "install", tmp_path / "hollow.task")
    assert [path.read_text() for path in home.iterdir()] == ["old"]


def test_the_wrong_networks_are_found_out(home, pose_model, tmp_path, monkeypatch):
    with zipfile.ZipFile(pose_model) as good, zipfile.ZipFile(tmp_path / "twins.task", "w") as bundle:
        for name in NETWORKS:
            bundle.writestr(name, good.read(NETWORKS[0]))
    monkeypatch.setenv("KUNGFU_POSE_MODEL", str(tmp_path / "twins.task"))
    with pytest.raises(GameError, match="pose model is broken"):
        check_model(home)


def test_an_extra_that_cannot_be_had_is_explained(monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setitem(EXTRA, "nothing", "./no-such-folder")
    installation = ExtraInstallation()
    with pytest.raises(GameError, match="could not be installed"):
        while not installation.done:
            installation.poll()
            time.sleep(0.02)


def test_the_game_installs_what_the_extra_lists_and_loads_none_of_it_itself():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert project["optional-dependencies"]["camera"] == list(EXTRA.values())
    script = f"import sys, game.screens, game.cli.parser; sys.exit(len(sys.modules.keys() & {[*EXTRA]}))"
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
