"""The settings."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import pygame

from game.scenes.common.routes import ToKeyBindings, ToSettings, ToVoice
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Button, Menu, column, dial, row
from game.ui.page import draw_page

_VOLUMES = {tenths / 10: f"{10 * tenths}%" if tenths else "Off" for tenths in range(11)}
_SWITCH = {True: "On", False: "Off"}
# Each with its field of the settings, and its choices.
_DIALS: tuple[tuple[str, str, Mapping[Any, str]], ...] = (
    ("Music", "music", _VOLUMES),
    ("Sounds", "effects", _VOLUMES),
    ("Fullscreen", "fullscreen", _SWITCH),
    ("Screen shake", "shake", _SWITCH),
    ("Flashes", "flashes", _SWITCH),
    ("Rumble", "rumble", _SWITCH),
    ("Corner colours", "colour_blind", {False: "Their own", True: "Colour-blind safe"}),
    ("Game speed", "speed", {0.5: "Half", 0.75: "Gentle", 1.0: "Full"}),
    ("Battery mode", "battery", {True: "30 frames a second", False: "Off"}),
)


class SettingsScene(Scene):
    def __init__(self, services: Services, route: ToSettings) -> None:
        super().__init__(services)
        self.back = route.back
        buttons = [
            dial(area, label, choices, getattr(services.settings, name), partial(self._set, name))
            for (label, name, choices), area in zip(
                _DIALS, column(len(_DIALS), (700, 47), 104, 7), strict=True
            )
        ]
        back, controls, voice = row(3, (280, 56), 606)
        self.menu = Menu([
            *buttons,
            Button(back, "Back", self.going(route.back)),
            Button(controls, "Controls", self.going(ToKeyBindings(route))),
            Button(voice, "Voice", self.going(ToVoice(route, route.fighter))),
        ])  # fmt: skip

    def _set(self, name: str, value: object) -> None:
        setattr(self.services.settings, name, value)
        self.services.keep_settings()
        self.services.speaker.play("knock firm" if name == "effects" else "tick")

    def draw(self, screen: pygame.Surface) -> None:
        draw_page(screen, "Settings")
        self.menu.draw(screen)
