"""One plugged-in pad or joystick: which of its buttons, hats and axes are held, by name."""

import ctypes
import re
from dataclasses import dataclass

import pygame
from pygame._sdl2 import controller

from game.devices.bindings import PAD_BUTTONS, RIGHT_STICK
from game.devices.controls import DIRECTIONS
from game.devices.sdl import sdl

_FULL = 32767  # an axis at its end
_PAST_DEAD_ZONE = 0.1  # of its travel, before an axis presses: one that trembles at the edge is one press
# Shares at which a lane is changed and let go: firmer than walking, so that a sloppy diagonal only walks.
_LANE_PUSH, _LANE_RELEASE = 0.72, 0.5

Ends = tuple[str, str]  # the buttons at an axis's low and high ends

_STICK: dict[int, Ends] = {0: ("left", "right"), 1: ("up", "down")}
_TRIGGERS: dict[int, Ends] = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "lt"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "rt"),
}
# With no known layout, a joystick's first buttons stand in for these, so that it plays before it is bound.
_GUESSED = ("a", "b", "x", "y", "lb", "rb", "lt", "rt", "view", "start")
_HAT = {(0, -1): "left", (0, 1): "right", (1, 1): "up", (1, -1): "down"}  # by coordinate, and its value
_LABELS = {"view": "View", "start": "Start", "guide": "Home"}
_FAMILIES = {
    "ps[345]|playstation|dualsense|dualshock": {
        "a": "Cross", "b": "Circle", "x": "Square", "y": "Triangle", "view": "Share", "start": "Options",
        "lb": "L1", "rb": "R1", "lt": "L2", "rt": "R2", "ls": "L3", "rs": "R3",
    },
    "nintendo|switch|joy-con": {"view": "-", "start": "+", "lb": "L", "rb": "R", "lt": "ZL", "rt": "ZR"},
}  # fmt: skip


@dataclass(frozen=True)
class Make:
    guid: str
    name: str
    known: bool  # whether SDL has a layout for it

    def label(self, button: str) -> str:
        """What is printed on a button."""
        if self.known and button in RIGHT_STICK:
            return RIGHT_STICK[button]
        if button in DIRECTIONS or " " in button:
            return button.removeprefix("button ").capitalize()
        if not self.known and button in _GUESSED:
            return str(_GUESSED.index(button) + 1)
        family = next((each for names, each in _FAMILIES.items() if re.search(names, self.name, re.I)), {})
        return family.get(button) or _LABELS.get(button, button.upper())


class Joystick:
    def __init__(self, index: int) -> None:
        # Each closes if it is not kept.
        self._controller = controller.Controller(index) if controller.is_controller(index) else None
        self._device = self._controller.as_joystick() if self._controller else pygame.Joystick(index)
        self.make = Make(self._device.get_guid(), self._device.get_name(), bool(self._controller))
        self.has_buttons = self._device.get_numbuttons() > 0
        self._instance = self._device.get_instance_id()
        self._parts: dict[tuple[str, int], str] = {}  # what each button, hat and axis holds down
        self.stick = [0.0, 0.0]  # shares of the way right and down, or 0 within the dead zone

    @property
    def held(self) -> set[str]:
        return set(self._parts.values()) - {""}

    def rumble(self, strength: float, seconds: float) -> None:
        self._device.rumble(strength, strength / 2, round(1000 * seconds))

    def handle(self, event: pygame.Event, dead_zone: float) -> None:
        """A known pad sends each change twice, once as a bare joystick."""
        if self.make.known:
            if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                self._set_button(event.button, PAD_BUTTONS, event.type == pygame.CONTROLLERBUTTONDOWN)
            elif event.type == pygame.CONTROLLERAXISMOTION:
                self._push(event.axis, _STICK | _TRIGGERS, event.value / _FULL, dead_zone)
        elif event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            self._set_button(event.button, _GUESSED, event.type == pygame.JOYBUTTONDOWN)
        elif event.type == pygame.JOYHATMOTION:
            for coordinate, value in enumerate(event.value):
                way = _HAT.get((coordinate, value), "")
                name = f"hat {event.hat + 1} {way}" if way and event.hat else way
                self._parts[f"hat {event.hat}", coordinate] = name
        elif event.type == pygame.JOYAXISMOTION:
            # A trigger, pedal or throttle rests at one end, and that end is no button.
            rest = self._rest_of(event.axis)
            resting = abs(rest) > dead_zone + _PAST_DEAD_ZONE and rest * event.value > 0
            self._push(event.axis, _STICK, 0.0 if resting else event.value, dead_zone)

    def _set_button(self, number: int, names: tuple[str, ...], down: bool) -> None:
        name = names[number] if number < len(names) else f"button {number + 1}"
        self._parts["button", number] = name if down else ""

    def _push(self, axis: int, named: dict[int, Ends], share: float, dead_zone: float) -> None:
        end = named.get(axis, (f"axis {axis + 1}-", f"axis {axis + 1}+"))[share > 0]
        if axis in _STICK:
            self.stick[axis] = share if abs(share) > dead_zone else 0.0
        press, release = dead_zone + _PAST_DEAD_ZONE, dead_zone
        if end in _STICK[1]:
            press, release = max(press, _LANE_PUSH), max(release, _LANE_RELEASE)
        needed = release if self._parts.get(("axis", axis)) == end else press
        self._parts["axis", axis] = end if abs(share) > needed else ""

    def _rest_of(self, axis: int) -> float:
        """Where SDL first saw it. pygame has no call for this."""
        find, state = sdl().SDL_JoystickFromInstanceID, ctypes.c_int16()
        find.restype = ctypes.c_void_p
        sdl().SDL_JoystickGetAxisInitialState(
            ctypes.c_void_p(find(self._instance)), axis, ctypes.byref(state)
        )
        return state.value / _FULL
