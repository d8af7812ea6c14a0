"""All that reaches into pygame_gui's undocumented parts. A test fails when its version changes."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

import pygame
import pygame_gui
from pygame_gui.elements import UIDropDownMenu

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
