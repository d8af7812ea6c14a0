"""A question that has to be answered before the screen under it goes on."""

from collections.abc import Callable, Sequence

import pygame

from game.devices.controls import Press
from game.render.palette import GOLD, NIGHT, PAPER
from game.render.panels import plate, veil
from game.render.text import lettering, place
from game.ui.menu import Button, Menu, row

Answer = tuple[str, Callable[[], object] | None]


class Question:
    """The first answer has the focus and is the one that Esc gives, so it should be the safe one."""

    def __init__(self, words: str, answers: Sequence[Answer]) -> None:
        self.words = words
        self.answered = False
        areas = row(len(answers), (240, 56), 388)
        self.menu = Menu(
            [
                Button(area, label, self._answering(action), size=21)
                for area, (label, action) in zip(areas, answers, strict=True)
            ]
        )

    def _answering(self, action: Callable[[], object] | None) -> Callable[[], None]:
        def answer() -> None:
            self.answered = True
            if action:
                action()

        return answer

    def press(self, press: Press) -> None:
        if press.down and press.control == "back":
            self.menu.buttons[0].action()
        else:
            self.menu.press(press)

    def draw(self, screen: pygame.Surface) -> None:
        veil(screen)
        place(screen, plate((860, 230), NIGHT, GOLD), (640, 360))
        place(screen, lettering(self.words, 23, PAPER, "bold", wrap=780, centred=True), (640, 316))
        self.menu.draw(screen)
