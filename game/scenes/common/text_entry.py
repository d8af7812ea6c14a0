"""What the screens that ask for a line of text share."""

import pygame

from game.devices.controls import PADS, Press
from game.scenes.common.routes import Route
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Button, Menu, button_row
from game.ui.page import Hints
from game.ui.speller import letter_buttons
from game.ui.text_box import TextBox


class TextEntryScene(Scene):
    still = False

    def __init__(self, services: Services, text: str, middle: int, back: Route) -> None:
        super().__init__(services)
        self.back, self._middle = back, middle
        self.box = self.typing = TextBox(pygame.Rect(middle - 230, 230, 460, 64), text, self._forgive)
        self.problem = ""
        self._lay_out()

    @property
    def hints(self) -> Hints:
        return super().hints[0 if self._by_pad else 1 :]

    def accept(self) -> None:
        raise NotImplementedError

    def more_buttons(self) -> list[Button]:
        return []

    def _forgive(self) -> None:
        self.problem = ""

    def _lay_out(self) -> None:
        self._by_pad = self.services.inputs.by_pad
        choices = {"Back": self.go_back, "That's it!": self.accept}
        buttons = button_row(choices, (222, 58), 530 if self._by_pad else 400, main=1, middle=self._middle)
        letters = letter_buttons(self.box, 372) if self._by_pad else []
        self.menu = Menu(buttons + letters + self.more_buttons(), focus=1)

    def handle(self, event: pygame.Event) -> None:
        self.box.handle(event)
        super().handle(event)

    def press(self, press: Press) -> None:
        if press.device not in PADS and press.control == "ok":
            self.accept()  # wherever the pointer happens to rest
        else:
            super().press(press)

    def update(self, seconds: float) -> None:
        if self._by_pad != self.services.inputs.by_pad:
            self._lay_out()
