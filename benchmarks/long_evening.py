"""Is memory level over an hour of moving between screens, in a very large home? Linux only."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import report
from benchmarks.tour import LARGE, apart, arrive, furnish, walk
from tests.scenes.player import Player

FRAME_SECONDS = 0.05
STAY_FRAMES, DRAWN_ONE_IN = 60, 15  # after each step. The rest are simulated and not drawn


def megabytes(field):
    """getrusage would count the peak of the process that started this one."""
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) // 1024 for line in lines if line.startswith(field))


def memory_after_each_walk(home, minutes):
    player, found, stays = arrive(home), [], 0

    def stay():
        nonlocal stays
        stays += 1
        for frame in range(STAY_FRAMES):
            if frame % DRAWN_ONE_IN == 0 or player.scene.route or player.app.journey:
                player.app.frame(FRAME_SECONDS)
            elif not player.scene.still:
                player.scene.update(FRAME_SECONDS)

    while stays * STAY_FRAMES * FRAME_SECONDS < 60 * minutes:
        list(walk(player, stay))
        found.append((megabytes("VmRSS"), megabytes("VmHWM")))
    Player.leave()
    return found


def main(minutes=60):
    with TemporaryDirectory() as home:
        apart(furnish, home, LARGE)
        now, peaks = zip(*apart(memory_after_each_walk, home, minutes), strict=True)
    report(f"MB after each walk, over {minutes} minutes", " ".join(map(str, now)), "level")
    report("Peak MB by then", " ".join(map(str, peaks)), "150")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
