"""The two halves of a keyboard. Keys are bound by position, so every layout plays alike."""

import pygame

from game.devices.controls import BUTTON_CONTROLS, DIRECTIONS, Control, Device, Press

_HALF: tuple[Control, ...] = (*DIRECTIONS, *BUTTON_CONTROLS, "praise", "scold")
# By their names on a US keyboard. Neither half needs a number pad.
_DEFAULTS: dict[Device, list[tuple[Control, str]]] = {
    "left keys": list(zip(_HALF, "WASDRTYFGHQE", strict=True)),
    "right keys": list(zip(_HALF, ["UP", "LEFT", "DOWN", "RIGHT", *"UIOJKLP", "SEMICOLON"], strict=True)),
    "shared keys": [("ok", "RETURN"), ("ok", "SPACE"), ("ok", "KP_ENTER"), ("back", "ESCAPE")],
}
_LABELS = {"SEMICOLON": ";", "RETURN": "Enter", "ESCAPE": "Esc"}


class Keyboard:
    def __init__(self) -> None:
        self._bound: dict[int, tuple[Device, Control]] = {}
        self._labels: dict[int, str] = {}
        for device, keys in _DEFAULTS.items():
            for control, name in keys:
                scancode = getattr(pygame, f"KSCAN_{name}")
                self._bound[scancode] = (device, control)
                self._labels[scancode] = _LABELS.get(name, name.title())

    def press_for(self, event: pygame.Event) -> Press | None:
        if (
            event.type not in (pygame.KEYDOWN, pygame.KEYUP)
            or getattr(event, "scancode", None) not in self._bound
        ):
            return None
        # SDL cannot name a position until it is pressed: then we learn what is printed on it.
        if len(name := pygame.key.name(event.key, use_compat=False)) == 1:
            self._labels[event.scancode] = name.upper()
        types = len(name) == 1 or event.scancode == pygame.KSCAN_SPACE
        return Press(*self._bound[event.scancode], event.type == pygame.KEYDOWN, types)

    def label(self, device: Device, control: Control) -> str:
        return next(self._labels[code] for code, bound in self._bound.items() if bound == (device, control))
