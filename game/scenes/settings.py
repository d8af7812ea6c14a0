"""The settings."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import pygame

from game.scenes.routes import ToControls, ToSettings, ToVoice
from game.scenes.scene import House, Scene
from game.ui.menu import Button, Menu, column, dial
from game.ui.page import draw_page

_VOLUMES = {tenths / 10: f"{10 * tenths}%" if tenths else "Off" for tenths in range(11)}
_SWITCH = {True: "On", False: "Off"}
# Each with its field of the settings, and its choices.
_DIALS: tuple[tuple[str, str, Mapping[Any, str]], ...] = (
    ("Music", "music", _VOLUMES),
    ("Sounds", "effects", _VOLUMES),
    ("Rumble", "rumble", _SWITCH),
)


class SettingsScene(Scene):
    def __init__(self, house: House, route: ToSettings) -> None:
        super().__init__(house)
        self.back = route.back
        buttons = [
            dial(area, label, choices, getattr(house.settings, name), partial(self._set, name))
            for (label, name, choices), area in zip(
                _DIALS, column(len(_DIALS), (620, 50), 108, 8, 400), strict=True
            )
        ]
        controls, voice, *_, back = column(6, (400, 77), 108, 10, 980)
        self.menu = Menu([
            *buttons,
            Button(controls, "Controls", self.going(ToControls(route)), "Keys and pads."),
            Button(voice, "Voice", self.going(ToVoice(route, route.fighter)), "Coach with your own voice."),
            Button(back, "Back", self.going(route.back)),
        ])  # fmt: skip

    def _set(self, name: str, value: object) -> None:
        setattr(self.house.settings, name, value)
        self.house.keep_settings()
        self.house.speaker.play("knock firm" if name == "effects" else "tick")

    def draw(self, screen: pygame.Surface) -> None:
        draw_page(screen, "Settings")
        self.menu.draw(screen)
