"""A screen's buttons, sliders and drop-down lists, for a mouse or a pad."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import pygame

from game.devices.controls import Press
from game.render.canvas import Canvas
from game.ui.menu import Button, Menu, is_click
from game.ui.picker import Choice, Picker
from game.ui.slider import Slider

Area = tuple[int, int, int, int]


class Form:
    def __init__(self) -> None:
        self.buttons: dict[str, Button] = {}  # by label
        self.hidden: set[str] = set()  # the labels of buttons that are not drawn
        self.pointer = (-9999, -9999)  # where the mouse was last seen, or the middle of what a pad has chosen
        self._sliders: list[Slider] = []
        self.pickers: list[Picker[Any]] = []

    def button(self, area: Area, label: str, action: Callable[[], object], main: bool = False) -> None:
        self.buttons[label] = Button(pygame.Rect(area), label, action, main=main, size=16)

    def slider(
        self, area: Area, span: tuple[float, float], step: float, action: Callable[[float], object]
    ) -> Slider:
        return self.add(Slider(pygame.Rect(area), span, step, action))

    def add(self, slider: Slider) -> Slider:
        self._sliders.append(slider)
        return slider

    def picker(
        self, area: Area, choices: Mapping[str, Choice], action: Callable[[Choice], object]
    ) -> Picker[Choice]:
        self.pickers.append(Picker(pygame.Rect(area), choices, action))
        return self.pickers[-1]

    @property
    def areas(self) -> list[pygame.Rect]:
        widgets: list[Button | Slider | Picker[Any]] = [*self.buttons.values(), *self._sliders, *self.pickers]
        return [widget.area for widget in widgets]

    @property
    def _open_list(self) -> Picker[Any] | None:
        return next((picker for picker in self.pickers if picker.is_open), None)

    def close_list(self) -> bool:
        """Says whether one was open."""
        if picker := self._open_list:
            picker.is_open = False
        return picker is not None

    def _is_pointed(self, area: pygame.Rect) -> bool:
        return area.collidepoint(self.pointer) and not self._open_list

    def _pointed_button(self) -> Button | None:
        return next(
            (each for each in self.buttons.values() if each.enabled and self._is_pointed(each.area)), None
        )

    def handle(self, event: pygame.Event) -> bool:
        """Says whether the event was the form's, or an open list's, and so is nobody else's."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.pointer = event.pos
        if self._open_list:
            return self._open_list.handle(event)
        if is_click(event) and (button := self._pointed_button()):
            button.action()
            return True
        return any(each.handle(event) for each in self._sliders) or any(
            each.handle(event) for each in self.pickers
        )

    def menu(self) -> Menu:
        """As a pad finds it. Left and right change a slider, and OK goes on to a list's next choice."""
        stops = [
            each for each in self.buttons.values() if each.enabled or each.area.collidepoint(self.pointer)
        ]
        stops += [Button(each.area, "", partial(each.nudge, 1), turn=each.nudge) for each in self._sliders]
        stops += [Button(each.area, "", partial(each.nudge, 1)) for each in self.pickers]
        pointed = pygame.Rect(self.pointer, (1, 1)).collidelist([each.area for each in stops])
        return Menu(stops, max(0, pointed))

    def steer(self, press: Press) -> None:
        menu = self.menu()
        menu.press(press)
        self.pointer = menu.buttons[menu.focus].area.center

    def draw(self, canvas: Canvas) -> None:
        for slider in self._sliders:
            slider.draw(canvas, self._is_pointed(slider.area))
        for picker in self.pickers:
            picker.draw(canvas, self._is_pointed(picker.area))
        pointed = self._pointed_button()
        shown = (button for label, button in self.buttons.items() if label not in self.hidden)
        for button in sorted(shown, key=lambda each: each is pointed):  # it swells over the rest
            button.draw(canvas, button is pointed)
        self.draw_open_list(canvas)

    def draw_open_list(self, canvas: Canvas) -> None:
        if self._open_list:
            self._open_list.draw_list(canvas, self.pointer)
