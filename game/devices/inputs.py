"""The keyboard and the pads together: what is held, and what was used last."""

import pygame

from game.devices.bindings import POSITIONS, Bindings
from game.devices.controls import CONTROLS, DIRECTIONS, HALVES, PADS, Control, Device, Press
from game.devices.keyboard import Keyboard
from game.devices.pads import Pads
from game.settings import Settings

# Seconds before a held key repeats. It then gathers pace, for the sake of long lists.
_FIRST_REPEAT, _SLOW_REPEAT, _QUICK_REPEAT = 0.4, 0.09, 0.03
_QUICKENING = 0.93  # of the gap before
_TAP_GAP = 0.3  # s between two taps of a direction, and from the second to a button


class Inputs:
    def __init__(self, settings: Settings) -> None:
        self.bindings = Bindings(settings)
        self.keyboard, self.pads = Keyboard(self.bindings), Pads(self.bindings, settings)
        self.held: list[Press] = []  # oldest first, whichever screen or pause each began in
        self.latest: Device = "left keys"  # whose prompts to show
        self._repeating: Press | None = None
        self._until_repeat = self._gap = self._clock = 0.0
        self._taps: dict[Device, list[tuple[Control, float]]] = {}  # the last two directions, and when

    @property
    def by_pad(self) -> bool:
        """Whether a pad was used last."""
        return self.latest in PADS

    def presses_for(self, event: pygame.Event) -> list[Press]:
        """What an event presses down. What it lets go of just leaves `held`."""
        presses = self.pads.presses_for(event)
        key = POSITIONS.get(getattr(event, "scancode", 0))
        if key and event.type == pygame.KEYDOWN and (typed := self.keyboard.press_for(event)):
            presses = [typed]
        deaf = event.type == pygame.WINDOWFOCUSLOST  # another window will hear the keys go up
        self.held = [
            press
            for press in self.held
            if (
                self.pads.holds(press.device, press.source)
                if press.device in PADS
                else not deaf and press.source != key
            )
        ]
        for press in presses:
            self.held.append(press)
            if press.control in DIRECTIONS:
                taps = self._taps.get(press.device, [])
                self._taps[press.device] = [*taps[-1:], (press.control, self._clock)]
            self._repeating, self._until_repeat, self._gap = press, _FIRST_REPEAT, _SLOW_REPEAT
            self.latest = press.device if press.device in PADS else "left keys"
        if event.type == pygame.MOUSEBUTTONDOWN or self.latest not in self.pads.devices:
            self.latest = "left keys"
        return presses

    def repeat(self, seconds: float) -> Press | None:
        """The last press, again and again while it is held. SDL's own key repeat is never switched on."""
        self._until_repeat -= seconds
        self._clock += seconds
        if self._repeating not in self.held or self._until_repeat > 0:
            return None
        self._until_repeat, self._gap = self._gap, max(_QUICK_REPEAT, self._gap * _QUICKENING)
        return self._repeating

    def stop_repeating(self) -> None:
        self._repeating = None

    def tapped_twice(self, device: Device) -> Control | None:
        """The direction, if that has only just happened."""
        match self._taps.get(device):
            case [(first, began), (second, ended)] if first == second:
                return second if max(ended - began, self._clock - ended) <= _TAP_GAP else None
        return None

    def holds(self, control: Control) -> bool:
        return any(press.control == control for press in self.held)

    def prompt(self, key: str) -> str:
        """A control's name becomes what to press for it, and a letter what is printed at its position.

        "pad x" becomes what is printed on that button of the pad that was used last.
        """
        if key.startswith("pad "):
            return self.pads.make(self.latest).label(key.removeprefix("pad "))
        if len(key) == 1 and key in POSITIONS.values():
            return self.keyboard.label(key)
        return next((self.label(control) for control in CONTROLS if control == key), key)

    def label(self, control: Control, device: Device | None = None) -> str:
        """What to press for a control: on a device, or on the one used last."""
        device = device or self.latest
        if control not in self.bindings.controls(device):
            control = "back" if control == "pause" else control
            device = "shared keys" if control in self.bindings.controls("shared keys") else HALVES[0]
        return self.printed_on(device, self.bindings.source_of(device, control))

    def printed_on(self, device: Device, source: str) -> str:
        return self.pads.make(device).label(source) if device in PADS else self.keyboard.label(source)
