"""Game controllers, plugged and unplugged at any time. Each is known by a number that it gets back."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller, sdl2

from game.devices.bindings import PAD_BUTTONS, Bindings
from game.devices.controls import DIRECTIONS, PADS, Control, Device, Press

# By axis: the buttons at its two ends, and the share of its travel that presses them. Changing
# lane takes a firmer push than walking, so that a sloppy diagonal only walks.
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right", 0.45),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down", 0.72),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "lt", 0.4),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "rt", 0.4),
}
_LETTING_GO = 0.7  # of that share: a stick that trembles at the edge is one press
_LABELS: dict[str, str] = {
    "view": "View",
    "start": "Start",
    "guide": "Home",
    **{str(way): way.title() for way in DIRECTIONS},
}
_FAMILIES = {
    "ps[345]|playstation|dualsense|dualshock": {
        "a": "Cross", "b": "Circle", "x": "Square", "y": "Triangle", "view": "Share", "start": "Options",
        "lb": "L1", "rb": "R1", "lt": "L2", "rt": "R2", "ls": "L3", "rs": "R3",
    },
    "nintendo|switch|joy-con": {"view": "-", "start": "+", "lb": "L", "rb": "R", "lt": "ZL", "rt": "ZR"},
}  # fmt: skip


@dataclass
class _Plugged:
    device: Device
    controller: controller.Controller  # it closes if it is not kept
    buttons: set[str] = field(default_factory=set)
    pushed: dict[int, str] = field(default_factory=dict)  # by axis

    @property
    def held(self) -> set[str]:
        return (self.buttons | set(self.pushed.values())) - {""}


class Pads:
    def __init__(self, bindings: Bindings) -> None:
        self._bindings = bindings
        self._plugged: dict[int, _Plugged] = {}  # by SDL's instance id
        self._makes: dict[Device, tuple[str, str]] = {}  # the GUID and name of the last to have each number

    def start(self) -> None:
        """Pads that are plugged in already then announce themselves."""
        with suppress(pygame.error, sdl2.error):
            pygame.joystick.init()
            controller.init()

    @property
    def devices(self) -> list[Device]:
        return sorted(pad.device for pad in self._plugged.values())

    def name(self, device: Device) -> str:
        return self._makes.get(device, ("", ""))[1]

    def label(self, device: Device, button: str) -> str:
        family = next(
            (labels for names, labels in _FAMILIES.items() if re.search(names, self.name(device), re.I)), {}
        )
        return family.get(button) or _LABELS.get(button, button.upper())

    def rumble(self, device: Device, strength: float, seconds: float) -> None:
        for pad in self._plugged.values():
            if pad.device == device:
                pad.controller.rumble(strength, strength / 2, round(1000 * seconds))

    def presses_for(self, event: pygame.Event) -> list[Press]:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._plug(event.device_index)
        pad = self._plugged.get(getattr(event, "instance_id", -1))
        if pad is None:
            return []
        before = pad.held
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            del self._plugged[event.instance_id]
            pad.buttons, pad.pushed = set(), {}
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            low, high, needed = _AXES[event.axis]
            end = high if event.value > 0 else low
            needed *= _LETTING_GO if pad.pushed.get(event.axis) == end else 1
            pad.pushed[event.axis] = end if abs(event.value) / 32767 > needed else ""
        elif (
            event.type == pygame.CONTROLLERBUTTONDOWN and event.button <= pygame.CONTROLLER_BUTTON_DPAD_RIGHT
        ):
            pad.buttons.add(PAD_BUTTONS[event.button])
        elif event.type == pygame.CONTROLLERBUTTONUP and event.button <= pygame.CONTROLLER_BUTTON_DPAD_RIGHT:
            pad.buttons.discard(PAD_BUTTONS[event.button])
        changes = [(button, False) for button in sorted(before - pad.held)] + [
            (button, True) for button in pad.held - before
        ]
        return [self._press(pad.device, button, down) for button, down in changes]

    def _press(self, device: Device, button: str, down: bool) -> Press:
        control = self._bindings.on_pad(device, button, in_menu=False) or "nothing"
        otherwise: Control = next(
            (way for way in DIRECTIONS if way == button), "ok" if control == "pause" else "nothing"
        )
        return Press(
            device, control, self._bindings.on_pad(device, button, in_menu=True) or otherwise, down, button
        )

    def _plug(self, index: int) -> None:
        try:
            opened = controller.Controller(index)
            joystick = opened.as_joystick()
            instance, make = joystick.get_instance_id(), (joystick.get_guid(), joystick.get_name())
        except (pygame.error, sdl2.error):  # it has gone again already
            return
        free = [device for device in PADS if device not in self.devices]
        if free and instance not in self._plugged:
            # Its own old number if it had one, or else that of any pad that has gone.
            device = min(free, key=lambda each: (self._makes.get(each) != make, each not in self._makes))
            self._plugged[instance], self._makes[device] = _Plugged(device, opened), make
