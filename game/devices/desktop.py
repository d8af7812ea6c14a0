"""What the game asks of the desktop round its window: the clipboard and the file manager."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame

from game.base.errors import GameError
from game.base.files import make_folder
from game.base.paths import FROZEN
from game.devices.sdl import sdl


def clipboard() -> str:
    with suppress(pygame.error, UnicodeDecodeError):  # some displays have none
        return pygame.scrap.get_text()
    return ""


def copy(text: str) -> None:
    with suppress(pygame.error):
        pygame.scrap.put_text(text)


def open_folder(folder: Path) -> None:
    make_folder(folder)
    place = folder.absolute()
    # Windows does not read accents in a `file:` address, and macOS reads nothing else.
    with _system_libraries():
        if sdl().SDL_OpenURL((str(place) if os.name == "nt" else place.as_uri()).encode()):
            raise GameError(f"The folder would not open. It is {place}.")


@contextmanager
def _system_libraries() -> Iterator[None]:
    """On Linux a bundle puts its own libraries first, and a file manager might not start with those."""
    if not (FROZEN and (ours := os.environ.get("LD_LIBRARY_PATH"))):
        yield
        return
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    try:
        yield
    finally:
        os.environ["LD_LIBRARY_PATH"] = ours
