import os
import signal
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from game.pet.store import Store
from game.voice.recogniser import SpeechModel

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"

_MODEL = os.environ.get("KUNGFU_VOICE_MODEL")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("KUNGFU_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("KUNGFU_VOICE_MODEL", raising=False)
    return tmp_path / "home"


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
    if _MODEL and sys.platform == "linux" and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
