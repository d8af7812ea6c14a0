"""Opens the window."""

import os
import warnings
from contextlib import suppress

import pygame

from game.base.errors import GameError

_DESKTOP_SHARE = 0.88  # of the height that is free


def start_display() -> None:
    if not getattr(pygame, "IS_CE", False):
        raise GameError(
            "This game needs pygame-ce. Uninstall pygame and pygame-ce, then install pygame-ce again."
        )
    os.environ.setdefault("SDL_HINT_RENDER_SCALE_QUALITY", "1")  # or scaling is by whole numbers only
    os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")  # or scaled letters come out uneven
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides an input method's list of words
    try:
        pygame.display.init()
    except pygame.error as error:
        raise GameError(f"Cannot open a window: {error}.") from error
    if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
        raise GameError("Cannot open a window: there is no display.")


def open_window(size: tuple[int, int], icon: pygame.Surface) -> pygame.Surface:
    start_display()
    pygame.font.init()
    pygame.display.set_caption("Kung Fu Tamagotchi")
    pygame.display.set_icon(icon)
    warnings.filterwarnings("ignore", "no fast renderer")  # the game is made to need none
    try:
        screen = pygame.display.set_mode(size, pygame.SCALED | pygame.RESIZABLE)
    except pygame.error as error:
        raise GameError(f"Cannot open a window: {error}.") from error
    _leave_room_for_the_title_bar(size)
    pygame.event.clear()  # making a window loses the focus a few times, which must not pause a fight
    return screen


def _leave_room_for_the_title_bar(size: tuple[int, int]) -> None:
    """pygame makes the window as tall as the desktop, which pushes its bottom edge out of sight."""
    with warnings.catch_warnings(action="ignore"):  # deprecated, but the only handle on a scaled window
        window = pygame.Window.from_display_module()
    window.size = pygame.Vector2(size) * max(1, _DESKTOP_SHARE * window.size[1] / size[1])
    window.position = pygame.WINDOWPOS_CENTERED


def switch_fullscreen(size: tuple[int, int]) -> None:
    with suppress(pygame.error):  # some displays have no such thing
        pygame.display.toggle_fullscreen()
        if not pygame.display.is_fullscreen():
            _leave_room_for_the_title_bar(size)
