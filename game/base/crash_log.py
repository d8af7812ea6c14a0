"""An error that nobody foresaw is written down, so that it can be reported."""

import platform
import sys
import traceback
from datetime import datetime
from pathlib import Path

from game.base.names import printable


def logged(error: BaseException, home: Path) -> str:
    """Gives the message for the player."""
    if isinstance(error, OSError) and error.filename:  # the system's doing, and the player's to mend
        return f"Cannot use {error.filename}: {error.strerror}."
    path, report = home / "errors.log", "".join(traceback.format_exception(error))
    try:
        home.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(
                f"{datetime.now():%Y-%m-%d %H:%M:%S}, Python {platform.python_version()}, "
                f"{sys.platform}\n{report}\n"
            )
    except OSError:
        return f"Something went wrong in the game: {printable(repr(error))}."
    return f"Something went wrong in the game. The details are in {path}."
