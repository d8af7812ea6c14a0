"""The two halves of a keyboard. Keys are bound by position, so every layout plays alike."""

import pygame

from game.devices.bindings import POSITIONS, SCANCODES, Bindings
from game.devices.controls import Control, Press
from game.devices.sdl import sdl

_ALSO_OK = ("SPACE", "KP_ENTER")
_SHORTER = {"Return": "Enter", "Escape": "Esc"}


class Keyboard:
    def __init__(self, bindings: Bindings) -> None:
        self._bindings = bindings
        self._keycodes: dict[str, int] = {}  # by position, as last pressed

    def press_for(self, event: pygame.Event) -> Press | None:
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP) or getattr(event, "scancode", 0) not in POSITIONS:
            return None
        position = POSITIONS[event.scancode]
        self._keycodes[position] = event.key
        device, control = self._bindings.on_key(position) or ("shared keys", "nothing")
        menu: Control = "ok" if position in _ALSO_OK and control in ("talk", "nothing") else control
        types = len(self.label(position)) == 1 or position in ("SPACE", "BACKSPACE")
        return Press(device, control, menu, event.type == pygame.KEYDOWN, position, types)

    def label(self, position: str) -> str:
        """What is printed on this player's key."""
        keycode = self._keycodes.get(position) or sdl().SDL_GetKeyFromScancode(SCANCODES[position])
        name = pygame.key.name(keycode, use_compat=False) or position.title()
        return _SHORTER.get(name, name.replace("Keypad", "Num"))
