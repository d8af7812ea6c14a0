"""Sets the camera up: the pose model, and in the game also the extra that runs it."""

import subprocess
import sys
import zipfile
import zlib
from collections.abc import Iterator
from importlib import invalidate_caches
from pathlib import Path

from game.base import installing
from game.base.errors import GameError
from game.base.files import trying
from game.base.installing import Download, Source, fetched, name_of
from game.camera.model import EXTRA, NETWORKS, has_extra, installed_bundle
from game.camera.watching import trying_out
from game.formats.sniffing import refuse_other_kinds

POSE_MODEL = Download(
    "https://storage.googleapis.com/mediapipe-models/pose_landmarker/pose_landmarker_full/float16/1/"
    "pose_landmarker_full.task",
    "5134a3aad27a58b93da0088d431f366da362b44e3ccfbe3462b3827a839011b1",
    9.4,
)
EXTRA_MEGABYTES = 100  # to download
LARGEST_NETWORK = 100_000_000  # bytes: thrice the publisher's biggest


class Installation(installing.Installation):
    def __init__(self, home: Path, source: Source) -> None:
        if isinstance(source, Path):
            refuse_other_kinds(source, "zip")
        super().__init__(installed_bundle(home), source, _prepare, _not_a_model(source))


class ExtraInstallation:
    """Has pip put the extra beside the game's other libraries."""

    def __init__(self) -> None:
        options = [
            "--quiet",
            "--no-input",
            "--disable-pip-version-check",
            "--only-binary=:all:",
            "--retries=1",
        ]
        self._pip = subprocess.Popen(
            [sys.executable, "-m", "pip", "install", *options, *EXTRA.values()],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self.done = False

    def poll(self) -> None:
        if self.done or self._pip.poll() is None:
            return
        self.done = True
        invalidate_caches()
        if self._pip.returncode or not has_extra():
            raise GameError(
                "The camera extra could not be installed. Check that you are online. "
                'To see why, run `pip install ".[camera]"` in the game\'s folder.'
            )

    def cancel(self) -> None:
        self._pip.terminate()
        self._pip.wait()
        self.done = True


def _prepare(source: Source, scratch: Path) -> Iterator[str | Path]:
    given, bundle = fetched(source, scratch), scratch / "bundle"
    yield "Checking"
    try:
        with trying("read", given), zipfile.ZipFile(given) as archive, zipfile.ZipFile(bundle, "w") as copy:
            for name in NETWORKS:
                if (
                    archive.getinfo(name).file_size > LARGEST_NETWORK
                    or (content := archive.read(name))[4:8] != b"TFL3"
                ):
                    raise GameError(_not_a_model(source))
                copy.writestr(name, content)
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError) as error:
        raise GameError(_not_a_model(source)) from error
    try:
        list(trying_out(bundle) if has_extra() else ())
    except GameError as error:
        raise (
            error if isinstance(error.__cause__, ImportError) else GameError(_not_a_model(source))
        ) from error
    yield bundle


def _not_a_model(source: Source) -> str:
    return f"{name_of(source)} is not a working pose landmarker bundle (.task), so nothing was installed."
