"""Opens the window."""

import os
import warnings
from contextlib import suppress

import pygame

from game.errors import GameError


def start_display() -> None:
    if not getattr(pygame, "IS_CE", False):
        raise GameError(
            "This game needs pygame-ce. Uninstall pygame and pygame-ce, then install pygame-ce again."
        )
    os.environ.setdefault("SDL_HINT_RENDER_SCALE_QUALITY", "1")  # or scaling is by whole numbers only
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
    pygame.event.clear()  # making a window loses the focus a few times, which must not pause a fight
    return screen


def switch_fullscreen() -> None:
    with suppress(pygame.error):  # some displays have no such thing
        pygame.display.toggle_fullscreen()
