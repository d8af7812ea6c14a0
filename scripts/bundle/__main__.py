import os
import platform
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

import PyInstaller.__main__

from game import __version__
from scripts.bundle import PROJECT, TITLE

_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_PROCESSOR = platform.machine().lower().replace("amd64", "x86_64")
_HERE = Path(__file__).parent

parser = ArgumentParser(
    prog="python run.py bundle", description="Builds a folder and an archive of the game."
)
parser.add_argument("--camera", action="store_true", help="the larger one, which can copy a person's moves")
parser.add_argument("--into", metavar="FOLDER", type=Path, default=PROJECT / "dist", help="default: dist")
options = parser.parse_args()

name = f"kungfu-tamagotchi-{__version__}-{_SYSTEM}-{_PROCESSOR}{'-camera' * options.camera}"
folder = options.into.resolve() / name
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
# A Python from conda keeps the libraries that it needs here, and PyInstaller looks for them on the path.
os.environ["PATH"] += os.pathsep + str(Path(sys.base_prefix, "Library", "bin"))
print(f"Building {name}. It takes a minute or two.", file=sys.stderr)
with TemporaryDirectory() as work:
    PyInstaller.__main__.run(
        [
            *(
                str(_HERE / "kungfu.spec"),
                "--log-level=ERROR",
                f"--workpath={work}",
                f"--distpath={work}/dist",
            ),
            *("--", work, *["camera"] * options.camera),
        ]
    )
    if folder.exists():
        shutil.rmtree(folder)
    folder.parent.mkdir(parents=True, exist_ok=True)
    if _SYSTEM == "macos":
        folder.mkdir()
        shutil.move(Path(work, "dist", f"{TITLE}.app"), folder)
        (folder / "kungfu").symlink_to(f"{TITLE}.app/Contents/MacOS/kungfu")
    else:
        shutil.move(Path(work, "dist", "game"), folder)
    shutil.move(Path(work, "Licences.txt"), folder)
    if _SYSTEM == "linux":  # where a program cannot hold its own icon
        shutil.move(Path(work, "icon.png"), folder)
# Wine's own C library lacks what numpy calls, and it takes another only from beside the program.
for runtime in folder.glob("_internal/ucrtbase.dll"):
    shutil.copy(runtime, folder)
# A library that was left out shows only when the bundle starts.
subprocess.run([folder / "kungfu", "move", "library"], stdout=subprocess.DEVNULL, check=True)
about = (_HERE / "read_me.txt").read_text(encoding="utf-8")
(folder / "Read me.txt").write_text(about.format(version=__version__), encoding="utf-8")
# Only a tar keeps links, and the permission to run.
archive = shutil.make_archive(str(folder), "zip" if _SYSTEM == "windows" else "gztar", folder.parent, name)
print(f"{folder}\n{archive} ({Path(archive).stat().st_size / 1e6:.0f} MB)")
