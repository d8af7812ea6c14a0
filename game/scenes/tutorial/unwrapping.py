"""A new player's first marionette arrives in a parcel."""

from math import exp, sin

import pygame

from game.render.badges import parcel
from game.render.canvas import Canvas
from game.render.palette import GOLD
from game.render.stage.backdrop import draw_stage
from game.render.text import write
from game.scenes.common.routes import ToNaming, ToTitle, ToUnwrapping
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Button, Menu
from game.ui.page import MENU_HINTS

_WORDS = ("A parcel has come for you. Untie it!", "Now pull the ribbon off.", "Something is in there...")


class UnwrappingScene(Scene):
    back = ToTitle()
    still = False
    hints = MENU_HINTS[1:]

    def __init__(self, services: Services, route: ToUnwrapping) -> None:
        super().__init__(services)
        self._pulls, self._clock = 0, 0.0
        self.menu = Menu([Button(pygame.Rect(880, 360, 280, 70), "Pull!", self._pull, main=True, size=32)])

    def _pull(self) -> None:
        self.services.speaker.play(("whoosh hand", "chirp asking", "fanfare")[self._pulls])
        self._clock = 0.0
        if self._pulls + 1 == len(_WORDS):
            self.go(ToNaming())
        else:
            self._pulls += 1

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._pull()

    def update(self, seconds: float) -> None:
        self._clock += seconds

    def draw(self, canvas: Canvas) -> None:
        draw_stage(canvas, "dojo")
        wriggle = 5 * (1 + self._pulls) * sin(26 * self._clock) * exp(-4 * (self._clock % 1.6))
        canvas.place(parcel(self._pulls), (640 + wriggle, 630), "midbottom")
        write(canvas, (640, 44), _WORDS[self._pulls], 40, GOLD, "display", outline=3)
        self.menu.draw(canvas)
