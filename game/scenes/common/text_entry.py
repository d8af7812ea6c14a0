"""What the screens that ask for a line of text share."""

import pygame

from game.devices.controls import PADS, Press
from game.scenes.common.routes import Route
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Menu, button_row
from game.ui.page import Hints
from game.ui.speller import Speller


class TextEntryScene(Scene):
    still = False

    def __init__(self, services: Services, text: str, middle: int, back: Route) -> None:
        super().__init__(services)
        self.back, self._middle = back, middle
        self.speller = Speller(pygame.Rect(middle - 230, 230, 460, 64), text, 372)
        self.problem = ""
        self._lay_out()

    @property
    def hints(self) -> Hints:
        return super().hints[0 if self._by_pad else 1 :]

    def accept(self) -> None:
        raise NotImplementedError

    def _lay_out(self) -> None:
        self._by_pad = self.services.inputs.latest in PADS
        choices = {"Back": self.go_back, "That's it!": self.accept}
        buttons = button_row(choices, (222, 58), 530 if self._by_pad else 400, main=1, middle=self._middle)
        self.menu = Menu(buttons + (self.speller.letters() if self._by_pad else []), focus=1)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            self.problem = ""
        self.speller.handle(event)
        super().handle(event)

    def press(self, press: Press) -> None:
        if press.down and press.control == "back" and not press.types:
            self.go_back()
        else:
            self.speller.steer(self.menu, press)

    def update(self, seconds: float) -> None:
        self.speller.update(seconds)
        if self._by_pad != (self.services.inputs.latest in PADS):
            self._lay_out()
