"""Installs a speech model, from its publisher or from the player's own zip or folder."""

import shutil
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from game.base import installing
from game.base.errors import GameError
from game.base.installing import Download, Source, fetched, name_of
from game.formats.sniffing import refuse_other_kinds
from game.voice.hearing import try_out
from game.voice.model import installed_folder, model_within

LARGEST_MODEL = 8_000_000_000  # bytes unpacked: room for the publisher's biggest
_MOST_FILES = 1000

SMALL_ENGLISH = Download(
    "https://alphacephei.com/vosk/models/vosk-model-small-en-us-0.15.zip",
    "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
    40,
)


class Installation(installing.Installation):
    def __init__(self, home: Path, source: Source) -> None:
        if isinstance(source, Path) and not source.is_dir():
            refuse_other_kinds(source, "zip")
        super().__init__(installed_folder(home), source, _prepare, _not_a_model(source))


def _prepare(source: Source, scratch: Path) -> Iterator[str | Path]:
    given = fetched(source, scratch)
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


def _unzip(path: Path, folder: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        files = archive.infolist()
        if len(files) > _MOST_FILES or sum(file.file_size for file in files) > LARGEST_MODEL:
            raise GameError(
                f"{path} is too big for a speech model: "
                f"the limit is {_MOST_FILES} files and {LARGEST_MODEL // 10**9} GB."
            )
        archive.extractall(folder)


def _not_a_model(source: Source) -> str:
    return f"{name_of(source)} does not hold a working Vosk speech model, so nothing was installed."
