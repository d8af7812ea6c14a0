"""All that reaches into pygame_gui's undocumented parts. A test fails when its version changes."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

import pygame
import pygame_gui
from pygame_gui.core.gui_font_pygame import GUIFontPygame
from pygame_gui.elements import UIDropDownMenu, UITextEntryLine

from game.base.names import LONGEST_NAME
from game.render.text import face_for

Choice = TypeVar("Choice")


class Picker(Generic[Choice]):
    """A drop-down list."""

    def __init__(
        self, area: pygame.Rect, choices: Mapping[str, Choice], manager: pygame_gui.UIManager
    ) -> None:
        self._labels = {choice: label for label, choice in choices.items()}
        self.widget = UIDropDownMenu(list(choices), next(iter(choices)), area, manager)

    @property
    def is_open(self) -> bool:
        return self.widget.current_state is self.widget.menu_states["expanded"]

    def show(self, choice: Choice) -> None:
        """pygame_gui has no call that changes what a closed list shows."""
        option = (self._labels[choice],) * 2
        if self.widget.selected_option != option and not self.is_open:
            closed: Any = self.widget.current_state
            self.widget.selected_option = closed.selected_option = option
            closed.selected_option_button.set_text(option[0])


class _EntryFont(GUIFontPygame):
    """SDL refuses to render text of no width, such as a lone accent, and pygame_gui does not check."""

    def _visible(self, text: str) -> str:
        try:
            super().get_rect(text)
        except pygame.error:
            return " "
        return text

    def get_rect(self, text: str) -> pygame.Rect:
        return super().get_rect(self._visible(text))

    def render_premul_to(
        self, text: str, text_colour: pygame.Color, surf_size: tuple[int, int], surf_position: tuple[int, int]
    ) -> pygame.Surface:
        return super().render_premul_to(self._visible(text), text_colour, surf_size, surf_position)


class NameEntry(UITextEntryLine):
    """A line of text that changes font to suit the script being typed."""

    def __init__(self, area: pygame.Rect, manager: pygame_gui.UIManager, text: str) -> None:
        super().__init__(area, manager)
        self._face = ""
        self._suit_font(text)
        self.set_text_length_limit(LONGEST_NAME)
        self.set_text(text)
        self.edit_position = len(text)

    def update(self, time_delta: float) -> None:
        self._suit_font(self.get_text())
        super().update(time_delta)

    def _suit_font(self, text: str) -> None:
        if (face := face_for(text, "bold")) != self._face:
            self._face, self.font = face, _EntryFont(face, self.relative_rect.height // 2 - 2)
            self.rebuild()
            self.cursor_has_moved_recently = self.is_focused
