"""However sparring is ended, its finished rounds are kept and nothing of it lives on."""

import gc
import json
import os
import signal
import subprocess
import sys
import time

import pytest
from filelock import FileLock

from game.match.bout import Result
from game.match.sparring import Sparring
from tests.cli.test_commands import MAIN

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")

# It holds a lock for as long as its process lives, and counts the rounds that it has begun.
BOT = """
import os, pathlib
from filelock import FileLock
here = pathlib.Path(__file__).parent
def choose(view, rng):
    if view.time == 0:
        with (here / "rounds").open("a") as rounds:
            rounds.write("x")
    if (here / "hang").exists():
        lock = FileLock(here / f"{os.getpid()}.alive")
        lock.acquire()
        (here / "hanging").touch()
        while True:
            pass
    return "guard"
"""


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    raise AssertionError("it never happened")


@pytest.fixture
def spar(store, tmp_path):
    """Starts a long session, and gives it once three rounds have begun."""
    store.create("Pip")
    (tmp_path / "bot.py").write_text(BOT)
    (tmp_path / "rounds").touch()
    games = []

    def start(*options, **how):
        command = [
            sys.executable,
            MAIN,
            "spar",
            "Pip",
            tmp_path / "bot.py",
            "--rounds",
            "900",
            "--seconds",
            "4",
        ]
        how = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | how
        games.append(subprocess.Popen([*command, "--json", *options], **how))
        wait_until(lambda: len((tmp_path / "rounds").read_text()) >= 3)
        return games[-1]

    yield start
    for game in games:
        with game:
            game.kill()


def hang(tmp_path):
    (tmp_path / "hang").touch()
    wait_until((tmp_path / "hanging").exists)


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
@pytest.mark.usefixtures("heeding_hangups")
def test_any_request_to_stop_keeps_what_was_learned_and_recorded(spar, store, tmp_path, name):
    game = spar("--replay", tmp_path / "out")
    game.send_signal(getattr(signal, name))
    printed, complaints = game.communicate()
    assert (game.returncode, complaints) == (128 + getattr(signal, name), b"")
    reels = json.loads((tmp_path / "out").read_bytes())["reels"]
    assert store.load("Pip").record.rounds == len(json.loads(printed)["rounds"]) == len(reels) >= 2


@posix_only
@pytest.mark.usefixtures("heeding_hangups")
def test_a_closed_terminal_signals_twice_and_takes_no_more_output(spar, store, tmp_path):
    ours, theirs = os.openpty()
    game = spar(stdout=theirs, stderr=theirs)
    for end in (ours, theirs):
        os.close(end)
    for _ in range(2):
        game.send_signal(signal.SIGHUP)
    game.wait()
    assert store.load("Pip").record.rounds == len((tmp_path / "rounds").read_text())
    assert not (store.home / "errors.log").exists()


@posix_only
def test_a_stuck_bot_does_not_keep_it_from_saving_and_ending(spar, store, tmp_path):
    game = spar()
    hang(tmp_path)
    game.terminate()
    assert store.load("Pip").record.rounds <= len(json.loads(game.communicate(timeout=60)[0])["rounds"])
    assert store.load("Pip").record.rounds == len((tmp_path / "rounds").read_text()) - 1


if sys.platform == "win32":

    @pytest.mark.parametrize("event", [0, 1, 2], ids=["Ctrl-C", "Ctrl-Break", "the console closes"])
    def test_a_console_event_keeps_what_was_learned(store, tmp_path, event):
        """The bot starts the thread by which Windows tells a process of one."""
        (bot := tmp_path / "bot.py").write_text(
            "import ctypes, threading\n"
            "told = threading.Thread(target=ctypes.windll.kernelbase.CtrlRoutine, daemon=True,"
            f" args=[{event}])\n"
            "def choose(view, rng):\n"
            "    told.ident or told.start()\n"
            "    return 'guard'"
        )
        store.create("Pip")
        command = [sys.executable, MAIN, "spar", "Pip", bot, "--rounds", "900", "--json"]
        game = subprocess.run(command, capture_output=True, check=False)
        assert 0 < store.load("Pip").record.rounds == len(json.loads(game.stdout)["rounds"]) < 900


def test_a_hard_kill_keeps_the_rounds_up_to_the_last_save(spar, store):
    game = spar("--rounds", "1000000")
    wait_until(lambda: store.load("Pip").record.rounds)
    game.kill()
    game.wait()
    assert 0 < store.load("Pip").record.rounds < 1_000_000


@pytest.mark.parametrize("ending", ["kill", pytest.param("terminate", marks=posix_only)])
def test_workers_end_with_their_parent_even_if_a_bot_hangs(spar, tmp_path, ending):
    game = spar("--no-learn", "--jobs", "2")
    hang(tmp_path)
    locks = list(tmp_path.glob("*.alive"))
    getattr(game, ending)()
    for path in locks:
        with FileLock(path, timeout=60) as lock:
            assert lock.is_locked


def test_a_worker_that_dies_is_reported(kungfu, tmp_path):
    (tmp_path / "bot.py").write_text("import os\ndef choose(view, rng):\n    os._exit(3)")
    assert "stopped unexpectedly" in kungfu.fails("spar", "dummy", tmp_path / "bot.py", "--jobs", 2)


def test_a_home_that_cannot_be_written_is_told_before_the_first_round(kungfu, store, monkeypatch):
    store.create("Pip")
    store.path_of("Pip").chmod(0o444)
    monkeypatch.delattr(Sparring, "bout")
    assert "read-only" in kungfu.fails("spar", "Pip", "dummy", "--rounds", 1000)


def test_finished_rounds_are_not_held_in_memory(kungfu, monkeypatch):
    bout, held = Sparring.bout, []

    def counting(sparring, number):
        if number in (2, 30):
            gc.collect()
            held.append(sum(isinstance(each, Result) for each in gc.get_objects()))
        return bout(sparring, number)

    monkeypatch.setattr(Sparring, "bout", counting)
    kungfu("spar", "dummy", "dummy", "--rounds", 31, "--seconds", 0.1)
    assert held[0] == held[1]
