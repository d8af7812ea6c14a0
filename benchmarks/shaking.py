"""Does a long run of random input crash the game, or spoil a file? python -m benchmarks.shaking [EVENTS]"""

import faulthandler
import os
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks import report
from game.pet.store import Store
from game.screens import SCREENS
from tests.scenes.player import Player
from tests.scenes.shaking import everything_opens, shake

RUNS = 20
HUNG = 900  # s for one run


def run(seed, events):
    os.environ |= {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    }
    faulthandler.dump_traceback_later(HUNG, exit=True)
    with TemporaryDirectory() as home:
        store = Store(Path(home))
        try:
            return shake(Player(store), Random(seed), events), everything_opens(store)
        except Exception:
            print(f"Seed {seed}: {traceback.format_exc()}", flush=True)
            return set(), False
        finally:
            Player.leave()


def main(events=200_000):
    with ProcessPoolExecutor(max_tasks_per_child=1) as pool:
        screens, whole = zip(*pool.map(run, range(RUNS), [events // RUNS] * RUNS), strict=True)
    report(f"Runs with a crash or a spoilt file, in {events:,} events", f"{whole.count(False)} of {RUNS}", 0)
    runs = {each.__name__: sum(each.__name__ in seen for seen in screens) for each in SCREENS.values()}
    report("Screens reached", f"{sum(map(bool, runs.values()))} of {len(runs)}", "all")
    print("Reached in the fewest runs:", *sorted(runs.items(), key=lambda each: each[1])[:4])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
