import compileall
import gc
import os
import signal
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from game.camera.model import has_extra
from game.pet.store import Store
from game.voice.recogniser import SpeechModel

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"

_MODEL, _POSE_MODEL = os.environ.get("KUNGFU_VOICE_MODEL"), os.environ.get("KUNGFU_POSE_MODEL")
_NO_POSE_MODEL = (
    "needs the camera extra and a pose model: run `kungfu camera install`, and set KUNGFU_POSE_MODEL"
)

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "watching: the window draws all its pixels, which it else skips")
    if not hasattr(config, "workerinput"):
        # With PYTHONDONTWRITEBYTECODE, every process that a test starts would compile the game afresh.
        compileall.compile_dir(config.rootpath / "game", quiet=1)


def pytest_runtest_setup():
    """Or each collection within a test would go through all that the tests before it have left."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("KUNGFU_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("KUNGFU_VOICE_MODEL", raising=False)
    monkeypatch.delenv("KUNGFU_POSE_MODEL", raising=False)
    monkeypatch.setenv("KUNGFU_CAMERA", str(tmp_path / "no camera"))  # no test may turn a real one on
    return tmp_path / "home"


@pytest.fixture
def pose_model(home, monkeypatch):
    if not (_POSE_MODEL and has_extra()):
        pytest.skip(_NO_POSE_MODEL)
    monkeypatch.setenv("KUNGFU_POSE_MODEL", _POSE_MODEL)
    return Path(_POSE_MODEL)


@pytest.fixture(scope="session")
def model_folder():
    if not _MODEL:
        pytest.skip(
            "needs a speech model: run `kungfu voice install`, "
            "and set KUNGFU_VOICE_MODEL to the folder it names"
        )
    return Path(_MODEL)


@pytest.fixture(scope="session")
def model(model_folder):
    return SpeechModel(model_folder)


@pytest.fixture
def store(home):
    return Store(home)


@pytest.fixture
def heeding_hangups():
    """Under `nohup`, a process that a test starts would ignore them too."""
    usual = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    yield
    signal.signal(signal.SIGHUP, usual)


def pytest_sessionfinish(session):
    """With a model, on Linux, there is no good reason to skip anything."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    skipped = reporter.stats.get("skipped", []) if reporter else []
    unexcused = [each for each in skipped if _POSE_MODEL or _NO_POSE_MODEL not in str(each.longrepr)]
    if _MODEL and sys.platform == "linux" and unexcused:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
