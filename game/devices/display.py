"""Opens the window."""

import os
from contextlib import suppress

import pygame

from game.base.errors import GameError

_USUAL_SIZE, _SMALLEST_SIZE = (1280, 720), (640, 360)
_DESKTOP_SHARE = 0.85  # which leaves room for a title bar and a task bar
_NO_DESKTOP = ("dummy", "offscreen")  # video drivers


def start_display() -> None:
    if not getattr(pygame, "IS_CE", False):
        raise GameError(
            "This game needs pygame-ce. Uninstall pygame and pygame-ce, then install pygame-ce again."
        )
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides an input method's list of words
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or Windows enlarges and blurs it
    try:
        pygame.display.init()
    except pygame.error as error:
        raise GameError(f"Cannot open a window: {error}.") from error
    if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
        raise GameError("Cannot open a window: there is no display.")


def make_window(icon: pygame.Surface) -> pygame.Window:
    """Hidden, until `show_window`."""
    start_display()
    try:
        window = pygame.Window(
            "Kung Fu Tamagotchi", _USUAL_SIZE, hidden=True, resizable=True, allow_high_dpi=True
        )
    except pygame.error as error:
        raise GameError(f"Cannot open a window: {error}.") from error
    window.minimum_size = _SMALLEST_SIZE
    window.set_icon(icon)
    return window


def opening_size(desktop: tuple[int, int], software: bool) -> tuple[int, int]:
    """As large as fits. With no graphics card every pixel costs, so it is then no larger than usual."""
    width, height = _USUAL_SIZE
    scale = _DESKTOP_SHARE * min(desktop[0] / width, desktop[1] / height)
    scale = min(scale, 1) if software else scale
    return round(width * scale), round(height * scale)


def show_window(window: pygame.Window, software: bool) -> None:
    if pygame.display.get_driver() not in _NO_DESKTOP:
        window.size = opening_size(pygame.display.get_desktop_sizes()[0], software)
        window.position = pygame.WINDOWPOS_CENTERED
    window.show()
    pygame.event.clear()  # making a window loses the focus a few times, which must not pause a fight


def set_fullscreen(window: pygame.Window, full: bool) -> None:
    with suppress(pygame.error):  # some displays have no such thing
        window.set_fullscreen(desktop=True) if full else window.set_windowed()
