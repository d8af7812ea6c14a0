"""Where the speech model is."""

import os
from pathlib import Path

from game.base.errors import GameError
from game.base.paths import path_named_by

REMEDY = "Get one under Settings, Voice, or with `kungfu voice install`."


def installed_folder(home: Path) -> Path:
    return home / "voice-model"


def chosen_folder() -> Path | None:
    return path_named_by("KUNGFU_VOICE_MODEL")


def has_model(home: Path) -> bool:
    """Whether the player has asked for voice. The model may still turn out to be broken."""
    return chosen_folder() is not None or os.path.isdir(installed_folder(home))  # noqa: PTH112 (never raises)


def model_folder(home: Path) -> Path:
    if not has_model(home):
        raise GameError(f"There is no speech model yet. {REMEDY}")
    folder = chosen_folder() or installed_folder(home)
    if not folder.is_dir():
        raise GameError(f"KUNGFU_VOICE_MODEL names {folder}, which is not a folder. Correct it or unset it.")
    return model_within(folder) or folder


def model_within(folder: Path) -> Path | None:
    """Unzipping often leaves a model a folder or two further down than was meant."""
    places = (place for depth in ("*", "*/*") for place in sorted(folder.glob(depth)))
    for place in (folder, *places):
        if (place / "am" / "final.mdl").is_file() or (place / "final.mdl").is_file():
            return place
    return None


def broken(folder: Path) -> str:
    remedy = "Point KUNGFU_VOICE_MODEL at a good one, or unset it." if chosen_folder() else REMEDY
    return f"The speech model is broken or incomplete. {remedy} It is in {folder}."
