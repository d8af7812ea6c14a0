"""The two halves of a keyboard. Keys are bound by position, so every layout plays alike."""

import pygame

from game.devices.bindings import POSITIONS, SCANCODES, Bindings
from game.devices.controls import Control, Press
from game.devices.sdl import sdl

_ALSO_OK = ("SPACE", "KP_ENTER")
_ENTERS = ("RETURN", "KP_ENTER")
_SHORTER = {"Return": "Enter", "Escape": "Esc"}
_MODIFIERS = {
    "LALT": pygame.KMOD_LALT, "RALT": pygame.KMOD_RALT, "LGUI": pygame.KMOD_LGUI, "RGUI": pygame.KMOD_RGUI,
    "LCTRL": pygame.KMOD_LCTRL, "RCTRL": pygame.KMOD_RCTRL,
}  # fmt: skip


def type_in(area: pygame.Rect | None) -> None:
    """Let an input method work beside a text box. Anywhere else it would swallow the letter keys."""
    pygame.key.stop_text_input()  # which also drops what was half composed
    if area:
        pygame.key.set_text_input_rect(area)
        pygame.key.start_text_input()


class Keyboard:
    def __init__(self, bindings: Bindings) -> None:
        self._bindings = bindings
        self._keycodes: dict[str, int] = {}  # by position, as last pressed

    def press_for(self, event: pygame.Event) -> Press | None:
        """For a key going down. None if it is the desktop's, as Alt+Tab is."""
        position = POSITIONS[event.scancode]
        self._keycodes[position] = event.key
        # A modifier that has been bound is a button like any other.
        spent = sum(bit for key, bit in _MODIFIERS.items() if key == position or self._bindings.on_key(key))
        mod = getattr(event, "mod", 0) & ~spent
        device, control = self._bindings.on_key(position) or ("shared keys", "nothing")
        if (mod & pygame.KMOD_ALT and position in _ENTERS) or (position, control) == ("F11", "nothing"):
            return Press("shared keys", "fullscreen", "fullscreen", position)
        if mod & pygame.KMOD_LALT:
            return None
        shift, label = bool(mod & pygame.KMOD_SHIFT), self.label(position)
        # Right Alt types accents, and Windows adds a Ctrl to it.
        if mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not mod & pygame.KMOD_RALT:
            # Ctrl+Z is wherever the Z is printed. Only a layout with no Latin letters goes by position.
            chord = label.upper() if label.isascii() else position
            control = "nothing" if mod & pygame.KMOD_GUI else control  # Cmd+Q is no praise
            return Press(device, control, control, position, shift=shift, chord=chord)
        menu: Control = "ok" if position in _ALSO_OK and control in ("talk", "nothing") else control
        return Press(device, control, menu, position, len(label) == 1 or position == "SPACE", shift)

    def label(self, position: str) -> str:
        """What is printed on this player's key."""
        keycode = self._keycodes.get(position) or sdl().SDL_GetKeyFromScancode(SCANCODES[position])
        name = pygame.key.name(keycode, use_compat=False) or position.title()
        return _SHORTER.get(name, name.replace("Keypad", "Num"))
