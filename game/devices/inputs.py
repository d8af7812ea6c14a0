"""The keyboard and the pads together: what is held, and what was used last."""

import pygame

from game.devices.bindings import Bindings
from game.devices.controls import CONTROLS, DIRECTIONS, HALVES, PADS, Control, Device, Press
from game.devices.keyboard import Keyboard
from game.devices.pads import Pads
from game.settings import Settings

_FIRST_REPEAT, _REPEAT = 0.4, 0.09  # s that a direction is held in a menu


class Inputs:
    def __init__(self, settings: Settings) -> None:
        self.bindings = Bindings(settings)
        self.keyboard, self.pads = Keyboard(self.bindings), Pads(self.bindings)
        self.held: dict[tuple[Device, str], Press] = {}  # oldest first
        self.latest: Device = "left keys"  # whose prompts to show
        self._until_repeat = 0.0

    def presses_for(self, event: pygame.Event) -> list[Press]:
        key = self.keyboard.press_for(event)
        presses = [key] if key else self.pads.presses_for(event)
        for press in presses:
            # By source alone on a keyboard: a key may be rebound to the other half while it is down.
            held = (press.device if press.device in PADS else "shared keys", press.source)
            self.held.pop(held, None)
            if press.down:
                self.held[held], self._until_repeat = press, _FIRST_REPEAT
                if press.device in PADS or self.latest in PADS:
                    self.latest = press.device if press.device in PADS else "left keys"
        if event.type == pygame.WINDOWFOCUSLOST:
            self.held.clear()
        elif self.latest in PADS and (
            event.type == pygame.MOUSEBUTTONDOWN or self.latest not in self.pads.devices
        ):
            self.latest = "left keys"
        return presses

    def repeat(self, seconds: float) -> Press | None:
        """The direction last pressed, again and again while it is held."""
        press = next(reversed(self.held.values()), None)
        self._until_repeat -= seconds
        if press is None or press.menu not in DIRECTIONS or self._until_repeat > 0:
            return None
        self._until_repeat = _REPEAT
        return press

    def holds(self, control: Control) -> bool:
        return any(press.control == control for press in self.held.values())

    def prompt(self, key: str) -> str:
        """A control's name becomes what to press for it. Any other key is shown as it is."""
        return next((self.label(control) for control in CONTROLS if control == key), key)

    def label(self, control: Control, device: Device | None = None) -> str:
        """What to press for a control: on a device, or on the one used last."""
        device = device or self.latest
        if control not in self.bindings.controls(device):
            control = "back" if control == "pause" else control
            device = "shared keys" if control in self.bindings.controls("shared keys") else HALVES[0]
        source = self.bindings.source_of(device, control)
        return self.pads.label(device, source) if device in PADS else self.keyboard.label(source)
