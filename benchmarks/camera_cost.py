"""What do copying a film and the live mirror cost? python -m benchmarks.camera_cost FOOTAGE

FOOTAGE is as for `copying`. Times are the processor's, so other work does not count. Linux only.
"""

import multiprocessing
import os
import resource
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import report
from benchmarks.frame_cost import megabytes_of
from benchmarks.tour import apart, arrive
from game.scenes.common.routes import ToMirror, ToTitle

EXERCISES = "BE-PROJECTS2018/GroupNo23-Health-and-Fitness-Assistant"
CLIPS = (
    (f"{EXERCISES}/punch.mp4", 0),
    ("AnanthaKannan/ai-media-pipe/videos/karate.mp4", 0),
)  # and when each starts
SECONDS = 3


def network_seconds(film, start):
    """The bare landmark network, once for each frame."""
    import numpy as np

    from benchmarks.copying import networks
    from game.camera.pictures import Film

    count, reader = sum(1 for _ in Film(film, start, start + SECONDS)), networks().reader
    picture, began = np.zeros((256, 256, 3), "f"), time.process_time()
    for _ in range(10):
        reader(picture)
    return count * (time.process_time() - began) / 10


def command_seconds(film, start, folder):
    def spent():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before, times = spent(), ["--from", str(start), "--to", str(start + SECONDS)]
    subprocess.run(
        [sys.executable, "main.py", "move", "copy", film, f"{folder}/out.json", *times], check=True
    )
    return spent() - before


def mirror(home, film):
    """From the camera's start, through a countdown and a move, until that has played for a second."""
    os.environ["KUNGFU_CAMERA"] = str(film)
    player = arrive(home)
    player.scene.go(ToMirror(player.app.services.store.create("Pip"), ToTitle()))
    player.wait()
    frames, offered, workers = [], 0, 0
    while offered < 60:
        began = time.thread_time()
        player.app.frame(1 / 60)
        frames.append(1000 * (time.thread_time() - began))
        offered += len(player.scene.menu.buttons) > 3
        workers = max(workers, sum(map(megabytes_of, multiprocessing.active_children())))
        assert offered or player.scene.words[0] != "Show me", "the film ended before a move was found"
        time.sleep(1 / 60)
    return frames, megabytes_of(multiprocessing.current_process()), workers


def main(footage):
    with TemporaryDirectory() as home:
        os.environ["KUNGFU_HOME"] = home
        for name, start in CLIPS:
            network, whole = (
                apart(network_seconds, footage / name, start),
                command_seconds(footage / name, start, home),
            )
            report(
                f"{SECONDS} s of {Path(name).name} to a move", f"{whole:.1f} s", f"{2 * network + 2:.1f} s"
            )
        frames, window, workers = mirror(home, footage / EXERCISES / "sidelegr.mp4")
    figure = f"{median(frames):.0f} ms, and {max(frames):.0f} at most"
    report(
        f"The mirror's frames, of which {sum(each > 50 for each in frames)} in {len(frames)} are late",
        figure,
        "50 ms",
    )
    report("Its memory, in the window and the worker", f"{window:.0f} + {workers:.0f} MB", "400 MB")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
