"""Does the director keep everyone in the picture, and how much does it move the camera to do so?

python -m benchmarks.framing [duels] [brawls]
"""

import sys
from collections import Counter
from itertools import pairwise
from math import log

from benchmarks import over_seeds, report
from game.settings import Settings
from tests.filming import SHAPES, recorded_brawl, recorded_round, watch

ROUNDS, BRAWLS = 20, 6
_A_TURN = 0.05  # of the zoom: less than this is not felt as moving in or out
_FAULTS = {
    "head out": "a head off screen or under the scoreboard",
    "limb out": "a hand or foot off screen or under it",
    "face covered": "words over a face",
    "words overlap": "words over other words",
    "words out": "words off screen",
}


def turns_in(zooms):
    count, way, furthest = 0, 1, zooms[0]
    for zoom in zooms:
        if way * (zoom - furthest) > 0:
            furthest = zoom
        elif way * (furthest - zoom) > _A_TURN:
            count, way, furthest = count + 1, -way, zoom
    return count


def measure(seed):
    recording, shape = recorded_round(seed), SHAPES[seed % len(SHAPES)]
    faults, _ = watch(recording, shape)
    _, cameras = watch(recording, shape, Settings(shake=False), chatter=False)
    zooms = [log(camera.pixels_per_metre) for camera in cameras]
    pans = [(after.focus - before.focus) * after.pixels_per_metre for before, after in pairwise(cameras)]
    jerks = [abs(after - before) for before, after in pairwise(pans)]
    return faults, turns_in(zooms) * 3600 / len(zooms), jerks, [camera.pixels_per_metre for camera in cameras]


def faults_in_brawl(seed):
    return watch(recorded_brawl(seed), SHAPES[seed % len(SHAPES)])[0]


def report_faults(faults, frames):
    total = sum(faults, Counter())
    for fault, words in _FAULTS.items():
        report(f"{frames} with {words}", f"{total[fault]} of {total['frames']:,}", 0)


def brawls():
    report_faults(over_seeds(faults_in_brawl, BRAWLS), "Frames of four")


def duels():
    faults, turns, jerks, zooms = zip(*over_seeds(measure, ROUNDS), strict=True)
    report_faults(faults, "Frames")
    report(
        "Changes between moving in and out, a minute",
        f"{sum(turns) / ROUNDS:.0f} (at most {max(turns):.0f})",
        "none",
    )
    jerks, zooms = (sorted(each for one in series for each in one) for series in (jerks, zooms))
    report(
        "Change of pan from frame to frame, 99th percentile",
        f"{jerks[len(jerks) * 99 // 100]:.2f} pixels",
        "none",
    )
    report(
        "Pixels to a metre: least, median and most",
        f"{zooms[0]:.0f}, {zooms[len(zooms) // 2]:.0f}, {zooms[-1]:.0f}",
        "none",
    )


if __name__ == "__main__":
    for part in sys.argv[1:] or ("duels", "brawls"):
        {"duels": duels, "brawls": brawls}[part]()
