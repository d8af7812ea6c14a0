"""pygame_gui's widgets, each wired to what it does. None of these parses HTML."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

import pygame
import pygame_gui
from pygame_gui.elements import UIButton, UIDropDownMenu, UIHorizontalSlider

from game.ui.theme import themed_manager

Choice = TypeVar("Choice")
Area = tuple[int, int, int, int]


class Form:
    def __init__(self) -> None:
        self.manager = themed_manager()
        self.buttons: dict[str, UIButton] = {}  # by label
        self._actions: dict[object, Callable[[pygame.Event], object]] = {}
        self._lists: list[Picker[Any]] = []

    def button(self, area: Area, label: str, action: Callable[[], object], main: bool = False) -> UIButton:
        button = UIButton(pygame.Rect(area), label, self.manager, object_id="#main" if main else None)
        self._actions[button] = lambda _: action()
        self.buttons[label] = button
        return button

    def slider(
        self, area: Area, span: tuple[float, float], step: float, action: Callable[[float], object]
    ) -> UIHorizontalSlider:
        slider = UIHorizontalSlider(pygame.Rect(area), span[0], span, self.manager, click_increment=step)
        self._actions[slider] = lambda event: action(event.value)
        return slider

    def picker(
        self, area: Area, choices: Mapping[str, Choice], action: Callable[[Choice], object]
    ) -> "Picker[Choice]":
        picker = Picker(area, choices, self.manager)
        self._actions[picker.widget] = lambda event: action(choices[event.text])
        self._lists.append(picker)
        return picker

    def handle(self, event: pygame.Event) -> bool:
        """Says whether the event was the form's, or an open list's, and so is nobody else's."""
        covered = any(picker.is_open for picker in self._lists)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.manager.update(0)  # a tap can arrive in the same frame as its move, before any hover
        consumed = self.manager.process_events(event)
        changes = (
            pygame_gui.UI_BUTTON_PRESSED,
            pygame_gui.UI_HORIZONTAL_SLIDER_MOVED,
            pygame_gui.UI_DROP_DOWN_MENU_CHANGED,
        )
        if event.type in changes and event.ui_element in self._actions:
            self._actions[event.ui_element](event)
        return bool(consumed) or (covered and event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL))


class Picker(Generic[Choice]):
    """A drop-down list."""

    def __init__(self, area: Area, choices: Mapping[str, Choice], manager: pygame_gui.UIManager) -> None:
        self._labels = {choice: label for label, choice in choices.items()}
        self.widget = UIDropDownMenu(list(choices), next(iter(choices)), pygame.Rect(area), manager)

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


def show_value(slider: UIHorizontalSlider, value: float) -> None:
    low, high = slider.value_range
    if not slider.sliding_button or not slider.sliding_button.held:
        slider.set_current_value(max(low, min(high, value)))


def light(button: UIButton, on: bool) -> None:
    if on != button.is_selected:
        button.select() if on else button.unselect()


def allow(widget: UIButton, enabled: bool) -> None:
    if enabled != widget.is_enabled:
        widget.enable() if enabled else widget.disable()
