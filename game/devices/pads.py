"""Pads and joysticks, plugged and unplugged at any time. Each is known by a number that it gets back."""

import os
from contextlib import suppress

import pygame
from pygame._sdl2 import controller, sdl2

from game.devices.bindings import Bindings
from game.devices.controls import DIRECTIONS, PADS, Control, Device, Press
from game.devices.joystick import Joystick, Make
from game.devices.sdl import sdl
from game.settings import Settings

_USUAL_MAKE = Make("", "", known=True)  # for a number that no pad has had yet
_ALSO_IN_MENUS = ("praise", "scold")  # for pats, replays and highlights


def start_joysticks() -> None:
    """Those that are plugged in already then announce themselves."""
    for console in ("PS4", "PS5"):  # or their pads do not rumble over Bluetooth
        os.environ.setdefault(f"SDL_JOYSTICK_HIDAPI_{console}_RUMBLE", "1")
    with suppress(pygame.error, sdl2.error):
        pygame.joystick.init()
        controller.init()


def joysticks() -> dict[int, Joystick]:
    """All that could be played with, by SDL's instance id. A laptop's tilt sensor has no buttons."""
    found = {}
    for index in range(pygame.joystick.get_count() if pygame.joystick.get_init() else 0):
        with suppress(pygame.error, sdl2.error):  # it has gone again already
            found[sdl().SDL_JoystickGetDeviceInstanceID(index)] = Joystick(index)
    return {instance: joystick for instance, joystick in found.items() if joystick.has_buttons}


class Pads:
    def __init__(self, bindings: Bindings, settings: Settings) -> None:
        self._bindings, self._settings = bindings, settings
        self._plugged: dict[Device, Joystick] = {}
        self._numbers: dict[int, Device] = {}  # by SDL's instance id
        self._makes: dict[Device, Make] = {}  # of the last to have each number

    @property
    def devices(self) -> list[Device]:
        return sorted(self._plugged)

    def make(self, device: Device) -> Make:
        return self._makes.get(device, _USUAL_MAKE)

    def holds(self, device: Device, button: str) -> bool:
        return device in self._plugged and button in self._plugged[device].held

    def lean(self, device: Device) -> tuple[float, float]:
        """Right and up, from -1 to 1: as far as the stick is pushed, or all the way for the D-pad."""
        if device not in self._plugged:
            return 0.0, 0.0
        (right, down), held = self._plugged[device].stick, self._plugged[device].held
        return right or ("right" in held) - ("left" in held), -down or ("up" in held) - ("down" in held)

    def rumble(self, device: Device, strength: float, seconds: float) -> None:
        if device in self._plugged:
            self._plugged[device].rumble(strength, seconds)

    def presses_for(self, event: pygame.Event) -> list[Press]:
        device = self._numbers.get(getattr(event, "instance_id", -1))
        if event.type == pygame.JOYDEVICEADDED:
            self._give_numbers()
        elif event.type == pygame.JOYDEVICEREMOVED and device:
            del self._numbers[event.instance_id], self._plugged[device]
            pygame.event.post(pygame.Event(pygame.JOYDEVICEADDED))  # for a fifth, which had to wait
        elif device:
            joystick = self._plugged[device]
            before = joystick.held
            joystick.handle(event, self._settings.dead_zone)
            return [self._press(device, button) for button in sorted(joystick.held - before)]
        return []

    def _press(self, device: Device, button: str) -> Press:
        control = self._bindings.on_pad(device, button, in_menu=False) or "nothing"
        way = next((way for name in (control, button) for way in DIRECTIONS if way == name), None)
        kept: Control = control if control in _ALSO_IN_MENUS else "nothing"
        otherwise: Control = "ok" if control == "pause" else way or kept
        return Press(
            device, control, self._bindings.on_pad(device, button, in_menu=True) or otherwise, button
        )

    def _give_numbers(self) -> None:
        for instance, joystick in joysticks().items():
            free, make = [device for device in PADS if device not in self._plugged], joystick.make
            if free and instance not in self._numbers:
                # Its own old number if it had one, or else that of any pad that has gone.
                device = min(free, key=lambda each: (self._makes.get(each) != make, each not in self._makes))
                self._numbers[instance], self._plugged[device], self._makes[device] = device, joystick, make
                self._bindings.load(device, device if make.known else make.guid)
