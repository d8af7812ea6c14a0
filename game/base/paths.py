"""Where the game's own data lives, and where the player's does."""

import os
import sys
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parents[1]
# Whether this is the download for players who have no Python, and so no pip.
FROZEN: bool = getattr(sys, "frozen", False)
# That and a wheel carry the assets inside the package; a clone keeps them beside it.
_INSTALLED = (_PACKAGE / "assets").is_dir()
ASSETS = (_PACKAGE if _INSTALLED else _PACKAGE.parent) / "assets"
BUNDLED_PROFILES = ASSETS.with_name("profiles")


def path_named_by(variable: str) -> Path | None:
    """An environment variable's. A `~name` that is nobody's home stays as it is, as in a shell."""
    chosen = os.environ.get(variable)
    return Path(os.path.expanduser(chosen)) if chosen else None  # noqa: PTH111 (Path's raises)


def home() -> Path:
    """The folder for fighters, settings and replays."""
    if chosen := path_named_by("KUNGFU_HOME"):
        return chosen
    if _INSTALLED:
        return platformdirs.user_data_path("kungfu-tamagotchi", appauthor=False)
    return _PACKAGE.parent / "profiles"
