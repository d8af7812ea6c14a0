"""A drop-down list."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

import pygame

from game.render.canvas import Canvas
from game.render.palette import DUSK, GOLD, INK, MIST, NEON, PAPER, mix
from game.render.shapes import box, polygon
from game.render.text import write
from game.ui.menu import is_click
from game.ui.page import FOOT

Choice = TypeVar("Choice")

_ROW_HEIGHT, _MARGIN = 28, 4
_ARROW = ((-7, -4), (7, -4), (0, 5))


class Picker(Generic[Choice]):
    def __init__(
        self, area: pygame.Rect, choices: Mapping[str, Choice], action: Callable[[Choice], object]
    ) -> None:
        self.area, self._choices, self._action = area, choices, action
        self.label = next(iter(choices))
        self.is_open = False

    @property
    def _list(self) -> pygame.Rect:
        """Under the box, or as far up from there as it has to be for all of it to show."""
        area = pygame.Rect(
            self.area.bottomleft, (self.area.width, _ROW_HEIGHT * len(self._choices) + 2 * _MARGIN)
        )
        return area if area.bottom <= FOOT.top else area.move_to(bottom=FOOT.top)

    @property
    def rows(self) -> dict[str, pygame.Rect]:
        """By label."""
        first = self._list.inflate(-2 * _MARGIN, -2 * _MARGIN).move_to(height=_ROW_HEIGHT)
        return {label: first.move(0, _ROW_HEIGHT * row) for row, label in enumerate(self._choices)}

    def show(self, choice: Choice) -> None:
        self.label = next(label for label, each in self._choices.items() if each == choice)

    def nudge(self, steps: int) -> None:
        labels = list(self._choices)
        self.label = labels[(labels.index(self.label) + steps) % len(labels)]
        self._action(self._choices[self.label])

    def handle(self, event: pygame.Event) -> bool:
        """Says whether the event was the list's. While it is open, every click is."""
        if not self.is_open:
            self.is_open = is_click(event) and self.area.collidepoint(event.pos)
            return self.is_open
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.is_open = False
        for label, row in self.rows.items() if is_click(event) else ():
            if row.collidepoint(event.pos):
                self.label = label
                self._action(self._choices[label])
        return event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL)

    def draw(self, canvas: Canvas, pointed: bool) -> None:
        area, edge = self.area, GOLD if pointed or self.is_open else mix(DUSK, MIST, 0.35)
        canvas.place(box(area.size, DUSK, 6, edge), area.center)
        write(
            canvas,
            (area.left + 14, area.centery - 1),
            self.label,
            16,
            PAPER,
            "bold",
            "midleft",
            fit=area.width - 48,
        )
        canvas.place(polygon(_ARROW, GOLD), (area.right - 20, area.centery))

    def draw_list(self, canvas: Canvas, pointer: tuple[int, int]) -> None:
        canvas.place(box(self._list.size, INK, 6, GOLD), self._list.center)
        for label, row in self.rows.items():
            if row.collidepoint(pointer):
                canvas.place(box(row.size, mix(DUSK, PAPER, 0.14), 4), row.center)
            colour = NEON if label == self.label else PAPER
            write(
                canvas,
                (row.left + 10, row.centery - 1),
                label,
                16,
                colour,
                "bold",
                "midleft",
                fit=row.width - 20,
            )
