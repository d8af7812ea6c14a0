"""Which key or button gives each control. No two controls that could be confused ever share one."""

import pygame

from game.devices.controls import BUTTON_CONTROLS, DIRECTIONS, PADS, TOOLS, Control, Device
from game.settings import Settings

# Positions go by their names on a US keyboard, whatever is printed on them.
SCANCODES = {name[6:]: getattr(pygame, name) for name in dir(pygame) if name.startswith("KSCAN_")}
POSITIONS = {scancode: name for name, scancode in SCANCODES.items() if scancode}
# In SDL's order, by their names on an Xbox pad, and then the triggers.
PAD_BUTTONS = (
    "a", "b", "x", "y", "view", "guide", "start", "ls", "rs", "lb", "rb", "up", "down", "left", "right",
    "lt", "rt",
)  # fmt: skip
_SEAT: tuple[Control, ...] = (*DIRECTIONS, *BUTTON_CONTROLS, "praise", "scold")
_SHARED: tuple[Control, ...] = ("ok", "back", "talk", *TOOLS)
_PAD: tuple[Control, ...] = (*_SEAT, "talk", "pause", "ok", "back")
_ON_A_PAD = (*DIRECTIONS, "x", "y", "rb", "a", "b", "rt", "lb", "lt", "view", "start", "a", "b")
# Neither half needs a number pad.
_DEFAULTS: dict[Device, dict[Control, str]] = {
    "left keys": dict(zip(_SEAT, "WASDRTYFGHQE", strict=True)),
    "right keys": dict(zip(_SEAT, ["UP", "LEFT", "DOWN", "RIGHT", *"UIOJKLP", "SEMICOLON"], strict=True)),
    "shared keys": dict(zip(_SHARED, ["RETURN", "ESCAPE", "SPACE", *"1234567"], strict=True)),
    **{pad: dict(zip(_PAD, _ON_A_PAD, strict=True)) for pad in PADS},
}
_MENU_ONLY = ("ok", "back")

Place = tuple[Device, Control]


class Bindings:
    def __init__(self, settings: Settings) -> None:
        self._settings, stored = settings, settings.bindings
        self._sources = {
            (device, control): source for device in _DEFAULTS for control, source in _DEFAULTS[device].items()
        }
        # Through `bind`, so that even a file edited by hand cannot leave a clash.
        for device, control in list(self._sources):
            source = stored.get(device, {}).get(control, "")
            if source in (PAD_BUTTONS if device in PADS else POSITIONS.values()):
                self.bind((device, control), source)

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
        holder = self._holder(place, source)
        if holder:
            self._sources[holder] = self._sources[place]
        self._sources[place] = source
        changed: dict[str, dict[str, str]] = {}
        for (device, control), bound in self._sources.items():
            if bound != _DEFAULTS[device][control]:
                changed.setdefault(device, {})[control] = bound
        self._settings.bindings = changed
        return holder if holder != place else None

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
