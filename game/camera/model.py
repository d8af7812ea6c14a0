"""Where the pose model is, and whether the `camera` extra is there to run it."""

import os
from importlib.util import find_spec
from pathlib import Path

from game.base.errors import GameError
from game.base.paths import FROZEN, path_named_by

NETWORKS = ("pose_detector.tflite", "pose_landmarks_detector.tflite")  # in a bundle, which is a zip
# What the extra in pyproject.toml installs, by the module that each gives.
EXTRA = {
    "ai_edge_litert": "ai-edge-litert>=1.4",
    "cv2": "opencv-python-headless>=4.11",
    "pi_heif": "pi-heif>=1",
}
REMEDY = "Set it up under Moves, Show me, or with `kungfu camera install`."
NO_EXTRA = (
    'This download of the game leaves the camera out. Get the one whose name ends in "camera".'
    if FROZEN
    else "The camera extra is not installed. Set it up in the game under Moves, Show me, "
    'or run `pip install ".[camera]"` in the game\'s folder.'
)


def installed_bundle(home: Path) -> Path:
    return home / "pose-model.task"


def chosen_bundle() -> Path | None:
    return path_named_by("KUNGFU_POSE_MODEL")


def has_extra() -> bool:
    return all(map(find_spec, EXTRA))


def has_model(home: Path) -> bool:
    """It may still turn out to be broken."""
    return chosen_bundle() is not None or os.path.isfile(installed_bundle(home))  # noqa: PTH113 (never raises)


def is_set_up(home: Path) -> bool:
    return has_extra() and has_model(home)


def bundle_to_use(home: Path) -> Path:
    if not has_extra():
        raise GameError(NO_EXTRA)
    if not has_model(home):
        raise GameError(f"There is no pose model yet. {REMEDY}")
    bundle = chosen_bundle() or installed_bundle(home)
    if not os.path.isfile(bundle):  # noqa: PTH113
        raise GameError(f"KUNGFU_POSE_MODEL names {bundle}, which is not a file. Correct it or unset it.")
    return bundle


def broken(bundle: Path) -> str:
    remedy = "Point KUNGFU_POSE_MODEL at a good one, or unset it." if chosen_bundle() else REMEDY
    return f"The pose model is broken or incomplete. {remedy} It is {bundle}."
