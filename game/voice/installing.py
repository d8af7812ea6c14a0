"""Installs a speech model, from its publisher or from the player's own zip or folder.

This download is the game's only use of the network.
"""

import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.base.errors import GameError
from game.base.files import make_folder, move, present, sweep, unique_name
from game.base.worker import Worker
from game.formats.sniffing import refuse_other_kinds
from game.voice.hearing import try_out
from game.voice.model import installed_folder, model_within

LARGEST_MODEL = 8_000_000_000  # bytes unpacked: room for the publisher's biggest
_MOST_FILES = 1000
_SCRATCH = ".installing-"
_ABANDONED = 600  # s untouched, after which a scratch folder is one that a killed game left
_PATIENCE = 20  # s without a byte, before a download is given up


class Download(NamedTuple):
    url: str
    sha256: str
    megabytes: float


SMALL_ENGLISH = Download(
    "https://alphacephei.com/vosk/models/vosk-model-small-en-us-0.15.zip",
    "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
    40,
)


class Installation:
    """All its work is in a scratch folder, so a failure or a cancel leaves any old model as it was."""

    def __init__(self, home: Path, source: Download | Path) -> None:
        self._home, self._source = home, source
        if isinstance(source, Path) and not source.is_dir():
            refuse_other_kinds(source, "zip")
        self._folder = home / unique_name(_SCRATCH)
        sweep(home, _SCRATCH, _ABANDONED)
        make_folder(self._folder)
        self._worker = Worker(_prepare, source, self._folder, if_it_dies=_not_a_model(source))
        self._model: Path | None = None
        self.step = "Downloading" if isinstance(source, Download) else "Unpacking"
        self.done = False

    @property
    def share(self) -> float:
        """Of the download."""
        if self.step != "Downloading" or not isinstance(self._source, Download):
            return 1.0
        with suppress(FileNotFoundError):  # it has just been finished and renamed
            size = sum(file.stat().st_size for file in self._folder.iterdir())
            return min(1.0, size / 1e6 / self._source.megabytes)
        return 1.0

    def poll(self) -> None:
        try:
            for news in self._worker.news():
                if isinstance(news, Path):
                    self._model = news
                else:
                    self.step = news
            if self._worker.done and self._model:
                self._move_in(self._model)
        finally:
            if self._worker.done:
                self.cancel()

    def cancel(self) -> None:
        self._worker.cancel()
        shutil.rmtree(self._folder, ignore_errors=True)
        self.done = True

    def _move_in(self, model: Path) -> None:
        place, self._model = installed_folder(self._home), None
        old = self._folder / "old"
        if present(place):
            move(place, old)
        try:
            move(model, place)
        finally:
            if present(old) and not present(place):
                move(old, place)


def _prepare(source: Download | Path, scratch: Path) -> Iterator[str | Path]:
    given = _download(source, scratch) if isinstance(source, Download) else source
    yield "Unpacking"
    unpacked = scratch / "unpacked"
    try:
        if not given.is_dir():
            _unzip(given, unpacked)
        elif found := model_within(given):
            shutil.copytree(found, unpacked)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise GameError(f"{given} is not a zip file that can be opened ({error}).") from error
    except OSError as error:
        raise GameError(f"Cannot unpack {given}: {error.strerror or error}.") from error
    yield "Checking"
    model = model_within(unpacked)
    if model is None:
        raise GameError(_not_a_model(source))
    try:
        try_out(model)
    except GameError as error:
        raise GameError(_not_a_model(source)) from error
    yield model


def _download(source: Download, scratch: Path) -> Path:
    import pooch

    pooch.get_logger().disabled = True
    downloader = pooch.HTTPDownloader(timeout=_PATIENCE, chunk_size=65536)
    instead = f"Try again, or fetch {source.url} yourself and install that file."
    try:
        return Path(
            pooch.retrieve(source.url, f"sha256:{source.sha256}", "model.zip", scratch, downloader=downloader)
        )
    except OSError as error:
        cause = error.strerror or "the connection failed or was cut"
        raise GameError(f"The download stopped: {cause}. {instead}") from error
    except ValueError as error:
        raise GameError(f"The download has the wrong checksum, so it was thrown away. {instead}") from error


def _unzip(path: Path, folder: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        files = archive.infolist()
        if len(files) > _MOST_FILES or sum(file.file_size for file in files) > LARGEST_MODEL:
            raise GameError(
                f"{path} is too big for a speech model: "
                f"the limit is {_MOST_FILES} files and {LARGEST_MODEL // 10**9} GB."
            )
        archive.extractall(folder)


def _not_a_model(source: Download | Path) -> str:
    name = source.url if isinstance(source, Download) else source
    return f"{name} does not hold a working Vosk speech model, so nothing was installed."
