"""A screen's mouse controls: the game's own buttons, and pygame_gui's sliders and lists. None parses HTML."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import pygame
import pygame_gui
from pygame_gui.elements import UIHorizontalSlider

from game.base.paths import ASSETS
from game.render.camera import SCREEN
from game.ui.menu import Button, is_click
from game.ui.theme import Picker

Choice = TypeVar("Choice")
Area = tuple[int, int, int, int]


def themed_manager() -> pygame_gui.UIManager:
    return pygame_gui.UIManager(SCREEN, ASSETS / "theme.json", enable_live_theme_updates=False)


class Form:
    def __init__(self) -> None:
        self.manager = themed_manager()
        self.buttons: dict[str, Button] = {}  # by label
        self._pointed: Button | None = None
        self._actions: dict[object, Callable[[pygame.Event], object]] = {}
        self._lists: list[Picker[Any]] = []

    def button(self, area: Area, label: str, action: Callable[[], object], main: bool = False) -> None:
        self.buttons[label] = Button(pygame.Rect(area), label, action, main=main, size=16)

    def slider(
        self, area: Area, span: tuple[float, float], step: float, action: Callable[[float], object]
    ) -> UIHorizontalSlider:
        slider = UIHorizontalSlider(pygame.Rect(area), span[0], span, self.manager, click_increment=step)
        self._actions[slider] = lambda event: action(event.value)
        return slider

    def picker(
        self, area: Area, choices: Mapping[str, Choice], action: Callable[[Choice], object]
    ) -> Picker[Choice]:
        picker = Picker(pygame.Rect(area), choices, self.manager)
        self._actions[picker.widget] = lambda event: action(choices[event.text])
        self._lists.append(picker)
        return picker

    def handle(self, event: pygame.Event) -> bool:
        """Says whether the event was the form's, or an open list's, and so is nobody else's."""
        covered = any(picker.is_open for picker in self._lists)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.manager.update(0)  # a tap can arrive in the same frame as its move, before any hover
        consumed = self.manager.process_events(event)
        changes = (pygame_gui.UI_HORIZONTAL_SLIDER_MOVED, pygame_gui.UI_DROP_DOWN_MENU_CHANGED)
        if event.type in changes and event.ui_element in self._actions:
            self._actions[event.ui_element](event)
        if covered:
            self._pointed = None
            return bool(consumed) or event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL)
        return bool(consumed) or self._point(event)

    def _point(self, event: pygame.Event) -> bool:
        """Says whether a button was clicked."""
        if event.type not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            return False
        under = (button for button in self.buttons.values() if button.area.collidepoint(event.pos))
        self._pointed = button = next(under, None)
        if button and button.enabled and is_click(event):
            button.action()
            return True
        return False

    def draw(self, screen: pygame.Surface) -> None:
        for button in self.buttons.values():
            button.draw(screen, focused=False)
        if self._pointed and self._pointed.enabled:  # again, because it swells over its neighbours
            self._pointed.draw(screen, focused=True)
        self.manager.draw_ui(screen)


def show_value(slider: UIHorizontalSlider, value: float) -> None:
    low, high = slider.value_range
    if not slider.sliding_button or not slider.sliding_button.held:
        slider.set_current_value(max(low, min(high, value)))
