"""Does a bundle do all that the game does, from another folder and with no Python? How big and quick is it?

python -m benchmarks.bundle ARCHIVE [--installed COMMAND] [--shots FOLDER]

KUNGFU_VOICE_MODEL adds voice, and KUNGFU_POSE_MODEL a camera bundle's camera. On Linux it also plays in a
real window, with Xvfb and xdotool, and runs a Windows bundle under Wine. It exits with 1 if anything fails.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import time
import wave
from argparse import ArgumentParser
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from PIL import Image

from benchmarks import report
from benchmarks.desktop import Sight, desktop
from game import __version__
from game.pet.store import Store
from game.voice.gate import RATE
from scripts.bundle import PROJECT, TITLE

STARTS = 5
# What a system needs to start a program. Whatever could lead to a Python is left behind.
KEPT = ("SYSTEMROOT", "TEMP", "TMP", "LOCALAPPDATA", "USERPROFILE", "LANG", "WINE")
BOT = """import csv, fractions, heapq, statistics, numpy
from helper import MOVE
def choose(view, rng):
    return MOVE if view.distance < 1.1 else "forward"
"""


class Unpacked:
    """As a player would have it: in a folder with a space and an accent, and started from elsewhere."""

    def __init__(self, archive, place):
        shutil.unpack_archive(archive, place / "José's games")
        (self.folder,) = (place / "José's games").iterdir()
        self.desk = place / "desk"
        self.desk.mkdir()
        (place / "user").mkdir()
        windows = (self.folder / "kungfu.exe").exists()
        self.wine = windows and sys.platform != "win32"
        self._start = [shutil.which("wine")] * self.wine
        self._ending = ".exe" * windows
        self.settings = {name: value for name, value in os.environ.items() if name.upper().startswith(KEPT)}
        self.settings |= {"HOME": str(place / "user"), "PATH": "", "SDL_AUDIODRIVER": "dummy"}
        self.settings["KUNGFU_CAMERA"] = str(place / "no camera")  # or `doctor` would turn a real one on
        if self.wine:  # which is a shell script. It gives its programs a PATH of its own
            self.settings["PATH"] = os.defpath
        self.home = None

    def program(self, name):
        return [*self._start, str(self.folder / f"{name}{self._ending}")]

    def __call__(self, *arguments, status=0):
        done = subprocess.run(
            [*self.program("kungfu"), *map(str, arguments)],
            cwd=self.desk,
            env=self.settings,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=900,
            check=False,
        )
        said = (done.stderr if status else done.stdout).decode(errors="replace")
        assert done.returncode == status, f"kungfu {arguments} gave {done.returncode}: {done.stderr}"
        return json.loads(said) if "--json" in arguments else said

    def ours(self, path):
        """A path that the bundle gave, as this system has it."""
        if self.wine:
            path = subprocess.check_output(["winepath", "--unix", path], env=self.settings, text=True).strip()
        return Path(path)

    def files(self):
        return {file: file.stat().st_mtime for file in self.folder.rglob("*") if file.is_file()}


def version(kungfu):
    assert kungfu("--version").split() == ["kungfu", __version__]
    assert "pymunk" in (kungfu.folder / "Licences.txt").read_text(encoding="utf-8")
    return __version__


def saving(kungfu):
    """Windows tells a program where its user's data goes, so there the check has to use the real place."""
    usual = kungfu("doctor", "--json")["folders"]["detail"].rpartition(", with")[0]
    home = kungfu.ours(usual)
    assert home.name == "kungfu-tamagotchi" and not home.is_relative_to(kungfu.folder)
    if any(each.is_file() for each in home.rglob("*")):  # somebody's own, which must not be touched
        home = kungfu.desk / "home"
        kungfu.settings["KUNGFU_HOME"], usual = str(home), f"not saved in {usual}, which is in use"
    kungfu.home = home
    kungfu("new", "Pip")
    kungfu("spar", "Pip", "tiger", "--rounds", 1, "--seconds", 8, "--replay", "bout.json")
    assert Store(kungfu.home).load("Pip").record.rounds == 1
    return usual


def bots(kungfu):
    (kungfu.desk / "bot.py").write_text(BOT)
    (kungfu.desk / "helper.py").write_text("MOVE = 'jab'")
    rounds = kungfu("spar", "bot.py", "dummy", "--rounds", 2, "--seconds", 5, "--jobs", 2, "--json")["rounds"]
    assert [each["winner"] for each in rounds] == [0, 0]
    return "2 rounds won"


def gif(kungfu):
    kungfu("replay", "bout.json", "--gif", "clip.gif", "--from", 1, "--to", 3)
    with Image.open(kungfu.desk / "clip.gif") as clip:
        assert clip.n_frames > 25
        return f"{clip.n_frames} pictures"


def voice(kungfu):
    if not (model := os.environ.get("KUNGFU_VOICE_MODEL")) or not shutil.which("flite"):
        assert "voice install" in kungfu("doctor", "--json")["model"]["detail"]
        return "not run: it needs a model and flite"
    from tests.speech import said, silence

    with wave.open(str(kungfu.desk / "order.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(silence(1) + said("when he kicks, low block") + silence(1))
    kungfu("voice", "install", model)
    (heard,) = kungfu("voice", "test", "order.wav", "--json")["files"][0]["heard"]
    assert heard["means"] == {"kind": "when", "cue": "kicks", "move": "low block"}
    shutil.rmtree(kungfu.home / "voice-model")
    return heard["phrase"]


def camera(kungfu):
    Image.new("RGB", (64, 64)).save(kungfu.desk / "nobody.png")
    if "camera" not in kungfu.folder.name:
        refusal = kungfu("move", "copy", "nobody.png", "move.json", status=1)
        assert "download" in refusal and "pip" not in refusal, refusal
        return "names the larger download"
    if not (model := os.environ.get("KUNGFU_POSE_MODEL")):
        assert "camera install" in kungfu("move", "copy", "nobody.png", "move.json", status=1)
        return "not run: it needs a model"
    from tests.copying.performers import drawn, filmed

    kungfu("camera", "install", model)
    first, *rest = map(drawn, filmed("high kick", yaw=30, rate=15))
    first.save(kungfu.desk / "kick.gif", save_all=True, append_images=rest, duration=70)
    move = kungfu("move", "copy", "kick.gif", "move.json", "--json")["move"]
    assert move["kind"] == "attack"
    return f"copied {move['name']}"


def sights_of(store, labels):
    """How these buttons look, found by clicking them in turn in a game of our own."""
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    import pygame

    from tests.scenes.player import Player

    player, sights = Player(store), []
    for label in labels:
        player.take_it_in()
        area = next(each.area for each in player.scene.menu.buttons if each.label.startswith(label))
        pixels = pygame.surfarray.array3d(player.picture().subsurface(area)).swapaxes(0, 1)
        sights.append(Sight((*area.topleft, *area.bottomright), pixels))
        if len(sights) < len(labels):
            player.click_at(area.center)
    Player.leave()
    return sights


@contextmanager
def at_home(kungfu, screen, *labels):
    """Double-clicks the game, and clicks from the title through Pip's home."""
    store = Store(kungfu.home)
    pip = store.load("Pip")
    pip.life.opened, pip.focus = sorted({*pip.life.opened, "train", "fast training", "meditate"}), 2
    store.save(pip)
    with TemporaryDirectory() as copy:
        shutil.copytree(kungfu.home, copy, dirs_exist_ok=True)
        sights = sights_of(Store(Path(copy)), ["Raise a fighter", "Pip", *labels])
    with screen.showing(kungfu.program(TITLE), kungfu.settings, kungfu.desk):
        for sight in sights:
            screen.click(sight)
        yield


def rounds_of_pip(kungfu):
    return Store(kungfu.home).load("Pip").record.rounds


def fight(kungfu, screen):
    before = rounds_of_pip(kungfu)
    with screen.showing([*kungfu.program("kungfu"), "fight", "Pip", "rusher"], kungfu.settings, kungfu.desk):
        time.sleep(10)
        screen.shoot("fight")
        screen.until(lambda: rounds_of_pip(kungfu) > before, every=2)
    return "a round fought and saved"


def fast_training(kungfu, screen):
    before = rounds_of_pip(kungfu)
    with at_home(kungfu, screen, "Train", "Fast training", "Train 2"):
        screen.until(lambda: rounds_of_pip(kungfu) == before + 2, every=2)
        screen.shoot("fast training")
    return "2 rounds saved"


def meditation(kungfu, screen):
    with at_home(kungfu, screen, "Train", "Meditate"):
        screen.until(screen.workers)
        screen.until(lambda: not screen.workers(), every=1)
        time.sleep(3)
        screen.shoot("meditation")
    return "its worker began and ended"


def first_frames(kungfu, screen, installed):
    theirs = os.environ | {"KUNGFU_HOME": str(kungfu.desk / "empty"), "SDL_AUDIODRIVER": "dummy"}
    theirs.pop("SDL_VIDEODRIVER", None)
    ours, pairs = kungfu.settings | {"KUNGFU_HOME": theirs["KUNGFU_HOME"]}, []
    for _ in range(STARTS + 1):
        pairs.append([])
        for command, settings in ((kungfu.program(TITLE), ours), (installed, theirs)):
            with screen.showing(command, settings, kungfu.desk) as took:
                pairs[-1].append(took)
    for clock in ("wall", "cpu"):
        times = [[getattr(took, clock) for took in pair] for pair in pairs[1:]]  # the first warms the disk
        ratios, both = [ours / theirs for ours, theirs in times], map(median, zip(*times, strict=True))
        figure = f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        what = "First frame ({}), against the installed game: {:.2f} and {:.2f} s".format(clock, *both)
        report(what, figure, 2)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("--installed", type=shlex.split, default=[sys.executable, str(PROJECT / "main.py")])
    parser.add_argument("--shots", type=Path, help="where to keep pictures of the window")
    parser.add_argument("--no-window", action="store_true", default=sys.platform != "linux")
    options = parser.parse_args()
    with TemporaryDirectory() as place:
        kungfu = Unpacked(options.archive, Path(place).resolve())
        files = kungfu.files()
        sizes = options.archive.stat().st_size, sum(each.lstat().st_size for each in files)
        limit = "none" if "camera" in kungfu.folder.name else "120 packed"
        report("Size, packed and unpacked", "{:.0f} and {:.0f} MB".format(*(n / 1e6 for n in sizes)), limit)
        try:
            for check in (version, saving, bots, gif, voice, camera):
                report(check.__name__.capitalize(), check(kungfu), "works")
            if not options.no_window:
                if kungfu.wine:  # whose services keep the screen that they began with, which was none
                    subprocess.run(["wineserver", "--wait"], env=kungfu.settings, check=True)
                with desktop(options.shots) as screen:
                    for check in (fight, fast_training, meditation):
                        report(check.__name__.replace("_", " ").capitalize(), check(kungfu, screen), "works")
                    first_frames(kungfu, screen, options.installed)
            assert not (log := kungfu.home / "errors.log").exists(), log.read_text()
            assert kungfu.files() == files, "it wrote in its own folder"
        finally:
            if kungfu.home:  # it was empty
                shutil.rmtree(kungfu.home, ignore_errors=True)


if __name__ == "__main__":
    main()
