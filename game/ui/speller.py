"""A line of text to fill in, with a grid of letters for whoever has only a pad."""

from functools import partial
from string import ascii_uppercase

import pygame

from game.base.names import LONGEST_NAME
from game.devices.controls import PADS, Press
from game.ui.form import themed_manager
from game.ui.menu import Button, Menu, grid
from game.ui.theme import NameEntry

_ACROSS = 10
_KEY = (44, 38)  # pixels


class Speller:
    def __init__(self, area: pygame.Rect, text: str, letters_top: int) -> None:
        self._manager = themed_manager()
        self.entry = NameEntry(area, self._manager, text)
        self.entry.focus()
        self.entry.select_range = [0, len(text)]
        self._corner = (area.centerx - _ACROSS * (_KEY[0] + 4) // 2, letters_top)

    @property
    def text(self) -> str:
        return self.entry.get_text()

    def letters(self) -> list[Button]:
        areas = grid(_ACROSS, _KEY, self._corner, 4)
        buttons = [
            Button(next(areas), letter, partial(self._add, letter), size=19) for letter in ascii_uppercase
        ]
        space, erase = (next(areas).union(next(areas)) for _ in range(2))
        return [
            *buttons,
            Button(space, "Space", partial(self._add, " "), size=16),
            Button(erase, "Erase", self._erase, size=16),
        ]

    def handle(self, event: pygame.Event) -> None:
        self._manager.process_events(event)

    def steer(self, menu: Menu, press: Press) -> None:
        """Letters, the space bar and the left and right arrows are for typing here, not for the menu."""
        if press.device in PADS or (press.control == "ok" and not press.types):
            menu.press(press)

    def update(self, seconds: float) -> None:
        self._manager.update(seconds)
        if not self.entry.is_focused:
            self.entry.focus()

    def draw(self, screen: pygame.Surface) -> None:
        self._manager.draw_ui(screen)

    def _add(self, letter: str) -> None:
        text = "" if self.entry.select_range[0] != self.entry.select_range[1] else self.text
        self._set(text + (letter.lower() if text[-1:].strip() else letter))

    def _erase(self) -> None:
        self._set(self.text[:-1])

    def _set(self, text: str) -> None:
        self.entry.select_range = [0, 0]
        self.entry.set_text(text[:LONGEST_NAME])
        self.entry.edit_position = len(self.text)
