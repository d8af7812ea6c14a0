"""A real X screen with nobody at it, on which another program is started, watched and clicked. Linux only."""

import os
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from uuid import uuid4

import numpy as np
from PIL import Image

_WIDTH, _HEIGHT = 1506, 848  # on which the game opens at 1280x720
_PATIENCE = 600  # s, which a busy machine under Wine needs
_ALIKE = 14  # of 255: the mean difference between two drawings of one button


class Took(NamedTuple):
    wall: float
    cpu: float


class Sight(NamedTuple):
    """A button as it looks, and where in the window."""

    box: tuple[int, int, int, int]
    pixels: np.ndarray


class Screen:
    def __init__(self, name, folder, shots):
        self._name, self._folder, self._shots = name, folder, shots
        self._mark, self._program = uuid4().hex, None
        self._pixels = np.memmap(folder / "Xvfb_screen0", np.uint8, "r")[-4 * _WIDTH * _HEIGHT :]

    def picture(self):
        return self._pixels.reshape(_HEIGHT, _WIDTH, 4)[..., 2::-1]

    def _has_a_window(self):
        """More colours across the middle than the pointer has."""
        return len(np.unique(self.picture()[_HEIGHT // 2, :, 0])) > 20

    def shoot(self, name):
        if self._shots:
            self._shots.mkdir(parents=True, exist_ok=True)
            Image.fromarray(self.picture().copy()).save(self._shots / f"{name}.png")

    def until(self, condition, every=0.2):
        end = time.monotonic() + _PATIENCE
        while not condition():
            if self._program.poll() is not None or time.monotonic() > end:
                self.shoot("failure")
                raise AssertionError(f"It never happened. {(self._folder / 'said').read_text()}")
            time.sleep(every)

    @contextmanager
    def showing(self, command, settings, folder):
        """Gives the time to its first frame."""
        settings = settings | {"DISPLAY": self._name, "STARTED_BY": self._mark}
        while self._has_a_window():  # the last one's
            time.sleep(0.1)
        with (self._folder / "said").open("w+") as said:
            # Under Wine, Python will not start with a plain file for its output.
            pipe = subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=said).stdin
            began = time.perf_counter()
            self._program = subprocess.Popen(
                command, env=settings, cwd=folder, stdin=subprocess.DEVNULL, stdout=pipe, stderr=pipe
            )
            pipe.close()
            try:
                self.until(self._has_a_window, every=0.02)
                yield Took(time.perf_counter() - began, sum(map(_cpu_seconds, self._processes())))
            finally:
                for process in self._processes():
                    with suppress(ProcessLookupError):
                        os.kill(int(process.name), signal.SIGKILL)
                self._program.wait()
            said.seek(0)
            assert "Traceback" not in (words := said.read()), words

    def _processes(self, having=b""):
        """Those that `showing` started, but for Wine's services. Under Wine none has a parent to go by."""
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                line = (process / "cmdline").read_bytes()
                service = line.lower().startswith(b"c:\\windows") or b"wineserver" in line
                if (
                    having in line
                    and not service
                    and self._mark.encode() in (process / "environ").read_bytes()
                ):
                    found.append(process)
        return found

    def workers(self):
        return self._processes(b"--multiprocessing-fork")

    def click(self, sight):
        """Once the button shows. The window is in the middle of the screen."""
        left, top, right, bottom = sight.box
        x, y = (_WIDTH - 1280) // 2, (_HEIGHT - 720) // 2

        def shows():
            seen = self.picture()[y + top : y + bottom, x + left : x + right]
            return np.abs(seen.astype(int) - sight.pixels).mean() < _ALIKE

        self.until(shows)
        time.sleep(2)  # a new screen ignores presses for a moment
        middle = (str(x + (left + right) // 2), str(y + (top + bottom) // 2))
        clicking = ["xdotool", "mousemove", *middle, "sleep", "0.3", "click", "1"]
        subprocess.run(clicking, env=os.environ | {"DISPLAY": self._name}, check=True)


def _cpu_seconds(process):
    user, system = (process / "stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


@contextmanager
def desktop(shots=None):
    with TemporaryDirectory() as folder:
        size = f"{_WIDTH}x{_HEIGHT}x24"
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", size, "-fbdir", folder]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                yield Screen(f":{server.stdout.readline().strip()}", Path(folder), shots)
            finally:
                server.terminate()
