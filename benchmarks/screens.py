"""How long is the slowest frame of a walk through the screens: in a usual home, and in a very large one?"""

import time
from collections import defaultdict
from tempfile import TemporaryDirectory

from benchmarks import report
from benchmarks.tour import LARGE, USUAL, apart, arrive, furnish, walk
from tests.scenes.player import Player


def slowest_frames(home):
    """Milliseconds by the clock, and of the main thread's own work, which a busy host inflates less."""
    player, found = arrive(home), defaultdict(lambda: (0, 0))
    player.wait(2)
    frame = player.app.frame

    def timed(seconds):
        wall, work = time.perf_counter(), time.thread_time()
        frame(seconds)
        times = (time.perf_counter() - wall, time.thread_time() - work)
        found[name] = tuple(max(most, 1000 * each) for most, each in zip(found[name], times, strict=True))

    def dwell():
        for _ in range(6):
            timed(0.05)

    player.app.frame = timed
    for name in walk(player, dwell):  # noqa: B007
        pass
    Player.leave()
    return dict(found)


def measure(size):
    with TemporaryDirectory() as home:
        apart(furnish, home, size)
        return apart(slowest_frames, home)


def main():
    usual, large = measure(USUAL), measure(LARGE)
    print("By the clock, and in brackets the main thread's own work.")
    for name in usual:
        figures = "{:.0f} ({:.0f}) and {:.0f} ({:.0f}) ms".format(*usual[name], *large[name])
        report(f"{name}: usual and large", figures, "100")


if __name__ == "__main__":
    main()
