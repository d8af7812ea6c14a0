import multiprocessing
import subprocess
import sys
import time
from contextlib import suppress
from random import Random

import pytest

from game.pet.store import Store


def save_for_ever(home, line):
    store = Store(home)
    fighter = store.load("Pip")
    while True:
        fighter.record.wins += 1
        store.save(fighter)
        line.send(fighter.record.wins)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_kill_at_any_moment_keeps_every_save_that_was_finished(store):
    store.create("Pip")
    rng, context = Random(0), multiprocessing.get_context(multiprocessing.get_all_start_methods()[0])
    for _ in range(200 if context.get_start_method() == "fork" else 15):  # spawning takes a second each time
        ours, theirs = context.Pipe(duplex=False)
        game = context.Process(target=save_for_ever, args=(store.home, theirs))
        game.start()
        theirs.close()
        saved = ours.recv()
        time.sleep(rng.uniform(0, 0.008))
        game.kill()
        game.join()
        with suppress(EOFError, OSError):
            while True:
                saved = ours.recv()
        assert store.load("Pip").record.wins in (saved, saved + 1)
        assert store.take_notices() == []
    store.save(store.load("Pip"))
    assert (len(store.summaries()), list(store.folder.glob(".saving-*"))) == (1, [])


def test_two_processes_sparring_one_fighter_lose_no_rounds(store):
    store.create("Pip")
    command = [sys.executable, "main.py", "spar", "Pip", "dummy", "--rounds", "5"]
    games = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [game.wait() for game in games] == [0, 0]
    assert sum(summary.record.rounds for summary in store.summaries()) == 10


def test_a_deletion_is_undone_even_after_the_name_is_taken(store):
    fighter = store.create("Pip")
    fighter.record.wins = 7
    store.save(fighter)
    store.delete("pip")
    assert (store.summaries(), store.last_deleted()) == ([], "Pip")
    store.create("Pip")
    store.undelete()
    assert {each.name: each.record.wins for each in store.summaries()} == {"Pip": 0, "Pip 2": 7}
    assert store.last_deleted() is None
