"""Rebind any key or button, and see what the keyboard really delivers."""

from functools import partial

import pygame

from game.base.names import printable
from game.devices.bindings import Place
from game.devices.controls import HALVES, PADS, Control, Device, Press
from game.render.canvas import Canvas
from game.render.palette import GOLD, MIST, NEON, PAPER
from game.render.panels import hint, key_cap
from game.scenes.common.routes import ToKeyBindings
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Button, Menu, button_row, grid, is_click, row
from game.ui.page import Hints, caption, draw_page

_TITLES: dict[Device, str] = {
    "left keys": "Left keys",
    "right keys": "Right keys",
    "shared keys": "Shared keys",
}
_WORDS: dict[Control, str] = {
    "up": "Lane away", "down": "Lane nearer", "left": "Walk left", "right": "Walk right",
    "talk": "Push to talk", "ok": "Menu: OK", "back": "Menu: back", "slower": "Lesson: slower",
    "faster": "Lesson: faster", "hold": "Lesson: hold", "one frame": "Lesson: one frame",
    "reset": "Lesson: reset", "learning": "Lesson: learning", "dummy": "Lesson: dummy",
    "order": "Give an order", "forget": "Forget that order",
    "target": "Switch foe", "tactic": "Team call", "map": "Show the map",
}  # fmt: skip
_PATIENCE = 5.0  # s to wait for the new key, since any key at all may be meant


class KeyBindingsScene(Scene):
    def __init__(self, services: Services, route: ToKeyBindings) -> None:
        super().__init__(services)
        self.back = route.back
        self._device = services.inputs.latest
        self._asking: Control | None = None
        self._waited = 0.0
        self._news = ""
        self._lay_out()

    @property
    def still(self) -> bool:
        return self._asking is None

    @property
    def playing(self) -> bool:
        return self._asking is not None

    @property
    def hints(self) -> Hints:
        return (((), "Wait a moment, or click, to leave it as it is"),) if self._asking else super().hints

    def _lay_out(self) -> None:
        inputs = self.services.inputs
        devices = [*_TITLES, *inputs.pads.devices]
        self._device = self._device if self._device in devices else HALVES[0]
        buttons = [
            Button(area, _title(device), partial(self._show, device), chosen=device == self._device, size=19)
            for device, area in zip(devices, row(len(devices), (160, 48), 104, gap=10), strict=True)
        ]
        self._rows = list(
            zip(inputs.bindings.controls(self._device), grid(4, (282, 52), (58, 196), 10), strict=False)
        )
        buttons += [
            Button(area, "", partial(self._ask, control), chosen=control == self._asking)
            for control, area in self._rows
        ]
        buttons += button_row({"Back": self.go_back, "Reset these": self._reset}, (300, 56), 604)
        self.menu = Menu(buttons, self.menu.focus)

    def _show(self, device: Device) -> None:
        self._device, self._news = device, ""
        self._lay_out()

    def _ask(self, control: Control | None) -> None:
        self._asking, self._waited, self._news = control, 0.0, ""
        self._lay_out()

    def _reset(self) -> None:
        self.services.inputs.bindings.reset(self._device)
        self.services.keep_settings()
        self._news = f"{_title(self._device)}: back to the usual."

    def _bind(self, place: Place, source: str) -> None:
        swapped = self.services.inputs.bindings.bind(place, source)
        self.services.keep_settings()
        self._ask(None)
        if swapped:
            device, control = swapped
            now = self.services.inputs.label(control, device)
            self._news = f'That was "{_words(control)}" ({_title(device)}), which is now {now}.'

    def recount_pads(self) -> None:
        self._ask(None)

    def interrupt(self) -> None:
        self._ask(None)

    def handle(self, event: pygame.Event) -> None:
        if not self._asking:
            super().handle(event)
        elif is_click(event):
            self._ask(None)

    def press(self, press: Press) -> None:
        if self._asking is None:
            super().press(press)
        elif press.device == self._device or not {press.device, self._device} & set(PADS):
            self._bind((self._device, self._asking), press.source)
        elif press.menu == "back":
            self._ask(None)

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited > _PATIENCE:
            self._ask(None)

    def draw(self, canvas: Canvas) -> None:
        inputs = self.services.inputs
        draw_page(canvas, "Controls")
        about = (
            inputs.pads.make(self._device).name
            if self._device in PADS
            else "Plug in a pad at any time, and it appears here."
        )
        caption(canvas, self._news or printable(about), 162, GOLD if self._news else MIST, 17)
        self.menu.draw(canvas)
        for control, area in self._rows:
            key = "?" if control == self._asking else inputs.label(control, self._device)
            words = "Press it now" if control == self._asking else _words(control)
            canvas.place(
                hint((key,), words, 20, PAPER, fit=250), (area.left + 18, area.centery - 2), "midleft"
            )
        caption(
            canvas,
            "Hold several keys to see which get through: laptops drop some when too many are down.",
            512,
            NEON,
            16,
        )
        held = [key_cap(inputs.printed_on(press.device, press.source), 34) for press in inputs.held]
        x = 640 - sum(cap.width + 6 for cap in held) // 2
        for cap in held:
            x = canvas.place(cap, (x, 564), "midleft").right + 6


def _title(device: Device) -> str:
    return _TITLES.get(device, device.title())


def _words(control: Control) -> str:
    return _WORDS.get(control, control.capitalize())
