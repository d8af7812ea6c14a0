"""What does the window cost a laptop, beside a loop that only shows a background?

Each program runs in its own process, with its clocks read at every flip of the display.
Set SDL_VIDEODRIVER=dummy and SDL_AUDIODRIVER=dummy to run it unseen, and KUNGFU_VOICE_MODEL to include voice.
"""

import compileall
import json
import multiprocessing
import os
import re
import resource
import subprocess
import sys
import tempfile
import threading
import time
from itertools import pairwise
from pathlib import Path
from statistics import median

from benchmarks import report

WARM_UP, FRAMES = 30, 800
RESTS = {"paused": "WINDOWFOCUSLOST", "minimised": "WINDOWMINIMIZED"}


def empty_loop(pygame):
    pygame.init()
    screen = pygame.display.set_mode((1280, 720), pygame.SCALED | pygame.RESIZABLE)
    background, clock = screen.copy(), pygame.time.Clock()
    while True:
        pygame.event.get()
        screen.blit(background)
        pygame.display.flip()
        clock.tick(60)


def megabytes_of(process):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024


def measure_here(program, seed):
    started = time.perf_counter()
    import pygame
    from pygame._sdl2 import video

    flips, flip = [], pygame.display.flip

    def finish(**figures):
        print(json.dumps(figures), file=sys.__stdout__, flush=True)
        os._exit(0)

    def watch_pause():
        time.sleep(0.5)
        before = time.process_time()
        time.sleep(4)
        finish(core=(time.process_time() - before) / 4)

    def note():
        flips.append((time.perf_counter(), time.process_time()))
        if program in RESTS and len(flips) == WARM_UP:
            pygame.event.post(pygame.Event(getattr(pygame, RESTS[program])))
            threading.Thread(target=watch_pause).start()
        if len(flips) > WARM_UP + FRAMES:
            costs = sorted(after[1] - before[1] for before, after in pairwise(flips[WARM_UP:]))
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            peak += sum(map(megabytes_of, multiprocessing.active_children()))
            gap = max(after[0] - before[0] for before, after in pairwise(flips[2:]))
            for child in multiprocessing.active_children():
                child.kill()
            finish(
                first=flips[0][0] - started,
                median=median(costs),
                p99=costs[FRAMES * 99 // 100],
                peak=peak,
                gap=gap,
            )

    class Renderer(video.Renderer):
        def present(self):
            super().present()
            note()

    video.Renderer, pygame.display.flip = Renderer, lambda: (flip(), note())
    if program == "empty":
        empty_loop(pygame)
    from game.cli import main as kungfu

    kungfu(["fight", "Pip", "rusher", "--seed", seed])


def measure(program, seed, home):
    command = [sys.executable, "-m", "benchmarks.frame_cost", program, str(seed)]
    model = os.environ.get("KUNGFU_VOICE_MODEL", "") if program == "voice" else ""
    settings = {"KUNGFU_HOME": home, "KUNGFU_VOICE_MODEL": model}
    output = subprocess.run(command, env=os.environ | settings, capture_output=True, check=True)
    return json.loads(output.stdout.splitlines()[-1])


def main():
    compileall.compile_dir("game", quiet=1)  # as every start but the very first finds it
    with tempfile.TemporaryDirectory() as home:
        subprocess.run(
            [sys.executable, "main.py", "new", "Pip"], env=os.environ | {"KUNGFU_HOME": home}, check=True
        )
        pairs = [(measure("empty", seed, home), measure("fight", seed, home)) for seed in range(3)]
        rests = {program: measure(program, 0, home) for program in RESTS}
        voice = measure("voice", 0, home) if os.environ.get("KUNGFU_VOICE_MODEL") else None
    for what, figure, floor, target in (
        ("CPU a frame, median", "median", "median", 2),
        ("CPU a frame, 99th percentile", "p99", "median", 4),
        ("First frame", "first", "first", 6),
    ):
        ratios = [fight[figure] / empty[floor] for empty, fight in pairs]
        report(
            f"{what}, in empty loops",
            f"{median(ratios):.1f} ({min(ratios):.1f} to {max(ratios):.1f})",
            target,
        )
    costs = [1000 * median(each["median"] for each in runs) for runs in zip(*pairs, strict=True)]
    report("CPU a frame, median: empty loop and fight", "{:.1f} and {:.1f} ms".format(*costs), "none")
    report("Peak memory", f"{max(fight['peak'] for _, fight in pairs):.0f} MB", 130)
    for program, rest in rests.items():
        report(program.title(), f"{rest['core']:.1%} of a core", "3%")
    if voice:
        report("Peak memory with voice, both processes", f"{voice['peak']:.0f} MB", 330)
        gaps = (1000 * voice["gap"], 1000 * median(fight["gap"] for _, fight in pairs))
        report(
            "Longest frame as the model loads, and with no voice", "{:.0f} and {:.0f} ms".format(*gaps), 33
        )


if __name__ == "__main__":
    measure_here(*sys.argv[1:]) if sys.argv[1:] else main()
