"""Which key or button gives each control. No two controls that could be confused ever share one."""

import re

import pygame

from game.devices.controls import BUTTON_CONTROLS, DIRECTIONS, PADS, TOOLS, Control, Device
from game.settings import Settings

# Positions go by their names on a US keyboard, whatever is printed on them.
SCANCODES = {name[6:]: getattr(pygame, name) for name in dir(pygame) if name.startswith("KSCAN_")}
POSITIONS = {scancode: name for name, scancode in SCANCODES.items() if scancode}
# In SDL's order, by their names on an Xbox pad.
PAD_BUTTONS = (
    "a", "b", "x", "y", "view", "guide", "start", "ls", "rs", "lb", "rb", "up", "down", "left", "right",
)  # fmt: skip
RIGHT_STICK = {"axis 4-": "RS up", "axis 4+": "RS down"}  # with their labels
_PAD_SOURCE = re.compile("|".join([*PAD_BUTTONS, "lt", "rt", r"button \d+", r"axis \d+[-+]", r"hat \d+ \w+"]))
_SEAT: tuple[Control, ...] = (*DIRECTIONS, *BUTTON_CONTROLS, "praise", "scold", "target", "tactic")
_SHARED: tuple[Control, ...] = ("ok", "back", "talk", "order", "forget", "map", *TOOLS)
_PAD: tuple[Control, ...] = (*_SEAT, "talk", "pause", "ok", "back")
_ON_A_PAD = (
    *DIRECTIONS, "x", "y", "rb", "a", "b", "rt", *RIGHT_STICK, "lb", "lt", "rs", "ls",
    "view", "start", "a", "b",
)  # fmt: skip
# Neither half needs a number pad.
_DEFAULTS: dict[Device, dict[Control, str]] = {
    "left keys": dict(zip(_SEAT, "WASDRTYFGHZXQECV", strict=True)),
    "right keys": dict(
        zip(
            _SEAT,
            ["UP", "LEFT", "DOWN", "RIGHT", *"UIOJKL", "PERIOD", "SLASH", "P", "SEMICOLON", "M", "N"],
            strict=True,
        )
    ),
    "shared keys": dict(
        zip(_SHARED, ["RETURN", "ESCAPE", "SPACE", "TAB", "BACKSPACE", *"B1234567"], strict=True)
    ),
    **{pad: dict(zip(_PAD, _ON_A_PAD, strict=True)) for pad in PADS},
}
_MENU_ONLY = ("ok", "back")

Place = tuple[Device, Control]


class Bindings:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sources = {
            (device, control): source for device in _DEFAULTS for control, source in _DEFAULTS[device].items()
        }
        self._stored_as: dict[Device, str] = {}
        for device in _DEFAULTS:
            self.load(device, device)

    def load(self, device: Device, stored_as: str) -> None:
        """A joystick with no known layout has its model's bindings, whichever number it is given."""
        self._stored_as[device], stored = stored_as, self._settings.bindings.get(stored_as, {})
        if device in PADS:
            self._sources |= {(device, control): source for control, source in _DEFAULTS[device].items()}
        # By swapping, so that even a file edited by hand cannot leave a clash.
        for control in _DEFAULTS[device]:
            source = stored.get(control, "")
            if _PAD_SOURCE.fullmatch(source) if device in PADS else source in POSITIONS.values():
                self._swap((device, control), source)

    def controls(self, device: Device) -> list[Control]:
        return list(_DEFAULTS[device])

    def source_of(self, device: Device, control: Control) -> str:
        return self._sources[device, control]

    def on_key(self, position: str) -> Place | None:
        return self._holder(("shared keys", "ok"), position)

    def on_pad(self, pad: Device, button: str, in_menu: bool) -> Control | None:
        holder = self._holder((pad, "ok" if in_menu else "pause"), button)
        return holder[1] if holder else None

    def bind(self, place: Place, source: str) -> Place | None:
        """Whatever had that key or button gets this control's old one, and is returned."""
        holder = self._swap(place, source)
        stored = self._settings.bindings
        for device in {place[0], (holder or place)[0]}:
            bound = {control: self._sources[device, control] for control in _DEFAULTS[device]}
            stored[self._stored_as[device]] = {
                control: each for control, each in bound.items() if each != _DEFAULTS[device][control]
            }
        self._settings.bindings = {name: changes for name, changes in stored.items() if changes}
        for twin, stored_as in self._stored_as.items():
            if twin != place[0] and stored_as == self._stored_as[place[0]]:
                self.load(twin, stored_as)
        return holder if holder != place else None

    def _swap(self, place: Place, source: str) -> Place | None:
        if holder := self._holder(place, source):
            self._sources[holder] = self._sources[place]
        self._sources[place] = source
        return holder

    def reset(self, device: Device) -> None:
        for control, source in _DEFAULTS[device].items():
            self.bind((device, control), source)

    def _holder(self, place: Place, source: str) -> Place | None:
        group = _group(place)
        return next(
            (each for each, bound in self._sources.items() if bound == source and _group(each) == group), None
        )


def _group(place: Place) -> tuple[str, bool]:
    """One keyboard is shared by all its controls. A pad's buttons mean other things in a menu."""
    device, control = place
    return (device, control in _MENU_ONLY) if device in PADS else ("keyboard", False)
