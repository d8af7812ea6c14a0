"""Buttons, and a focus that the direction keys move between them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any, TypeVar

import pygame

from game.devices.controls import Press
from game.render.canvas import Canvas
from game.render.palette import DUSK, GOLD, INK, LACQUER, MIST, NEON, NIGHT, PAPER, Colour, mix
from game.render.panels import plate
from game.render.picture import Picture
from game.render.shapes import polygon
from game.render.text import lettering, write

Choice = TypeVar("Choice")
Action = Callable[[], object]
Dial = tuple[str, str, Mapping[Any, str]]  # its label, the field that it sets, and the choices

_WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_WIDEST_ROW = 1264  # of the page's 1280


@dataclass
class Button:
    area: pygame.Rect
    label: str
    action: Action
    detail: str = ""  # smaller words under the label
    picture: Picture | None = None  # over the label
    main: bool = False  # the one that most players want
    chosen: bool = False
    enabled: bool = True
    size: int = 24
    turn: Callable[[int], object] | None = None  # a dial: left and right go through its choices
    value: str = ""  # a dial's present choice, beside its label
    flips: bool = False  # a dial with only two choices, which a held key must not spin

    def draw(self, canvas: Canvas, focused: bool) -> None:
        fill = LACQUER if self.main else mix(DUSK, NEON, 0.24) if self.chosen else DUSK
        fill = mix(fill, PAPER, 0.14) if focused else fill if self.enabled else NIGHT
        edge = GOLD if focused else NEON if self.chosen else mix(fill, MIST, 0.35)
        area = self.area.inflate(8, 6) if focused else self.area
        canvas.place(plate(area.size, fill, edge, cut=min(12, area.height // 4)), area.topleft, "topleft")
        if self.turn:
            self._draw_dial(canvas, focused)
        else:
            self._draw_lines(canvas)
        if focused:  # a shape as well as a colour
            draw_arrow(canvas, area.midleft, 18, GOLD)

    @property
    def dial_area(self) -> pygame.Rect:
        """A click on its left half turns it back."""
        width = self.area.width * 11 // 20 if self.value and self.label else self.area.width
        return pygame.Rect(self.area.right - width, self.area.top, width, self.area.height)

    def _draw_dial(self, canvas: Canvas, focused: bool) -> None:
        area, y = self.dial_area, self.area.centery - 2
        if self.value and self.label:
            label = lettering(self.label, self.size, MIST, "display", fit=area.left - self.area.left - 22)
            canvas.place(label, (self.area.left + 20, y), "midleft")
        write(
            canvas,
            (area.centerx, y),
            self.value or self.label,
            self.size,
            PAPER,
            "display",
            fit=area.width - 72,
        )
        for x, length in ((area.left + 22, -12), (area.right - 22, 12)):
            draw_arrow(canvas, (x, y), length, GOLD if focused else MIST)

    def _draw_lines(self, canvas: Canvas) -> None:
        area, width = self.area, self.area.width - 20
        lines = [self.picture] if self.picture else []
        if self.label:
            lines.append(
                lettering(self.label, self.size, PAPER if self.enabled else MIST, "display", fit=width)
            )
        if self.detail:
            lines.append(lettering(self.detail, 15, mix(MIST, PAPER, 0.5), wrap=width, centred=True))
        y = area.centery - sum(line.height for line in lines) / 2 - min(2, area.height // 20)
        if self.picture:
            y = self.area.top + 4  # so that a row of pictures lines up whatever is under them
        for line in lines:
            y = canvas.place(line, (area.centerx, y), "midtop").bottom


def draw_arrow(canvas: Canvas, centre: tuple[int, int], length: int, colour: Colour) -> None:
    tip, half = length / 2, 0.6 * abs(length)
    canvas.place(polygon(((-tip, -half), (tip, 0), (-tip, half)), colour, INK), centre)


def dial(
    area: pygame.Rect,
    label: str,
    choices: Mapping[Choice, str],
    now: Choice,
    choose: Callable[[Choice], object],
    size: int = 21,
) -> Button:
    """It shows a new choice at once, so the screen need not be laid out again."""
    values = list(choices)
    index = values.index(now) if now in values else 0

    def turn(steps: int) -> None:
        nonlocal index
        index = (index + steps) % len(values)
        button.value = choices[values[index]]
        choose(values[index])

    button = Button(
        area,
        label,
        lambda: turn(1),
        size=size,
        turn=turn,
        value=choices[values[index]],
        flips=len(values) <= 2,
    )
    return button


def dials(
    table: Sequence[Dial], areas: Iterable[pygame.Rect], holder: object, changed: Callable[[str, Any], object]
) -> list[Button]:
    """One for each of some fields of `holder`. `changed` gets the field's name and its new value."""
    return [
        dial(area, label, choices, getattr(holder, name), partial(changed, name))
        for (label, name, choices), area in zip(table, areas, strict=True)
    ]


def buttons_in(
    areas: Iterable[pygame.Rect], choices: Mapping[str, Action], main: int | None = None, size: int = 24
) -> list[Button]:
    return [
        Button(area, label, action, main=number == main, size=size)
        for number, (area, (label, action)) in enumerate(zip(areas, choices.items(), strict=False))
    ]


def button_row(
    choices: Mapping[str, Action], cell: tuple[int, int], top: int, main: int | None = None, middle: int = 640
) -> list[Button]:
    return buttons_in(row(len(choices), cell, top, middle=middle), choices, main)


def is_click(event: pygame.Event) -> bool:
    return event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT


class Menu:
    def __init__(self, buttons: Sequence[Button] = (), focus: int = 0) -> None:
        """A focus of -1 is on the last."""
        self.buttons, last = list(buttons), max(0, len(buttons) - 1)
        self.focus = last if focus < 0 else min(focus, last)

    def replaced_by(self, buttons: Sequence[Button], focus: int | None = None) -> "Menu":
        """Unless a focus is given, it stays in its place, however many buttons have come or gone."""
        if focus is None:
            here = self.buttons[self.focus].area if self.buttons else None
            focus = next((index for index, button in enumerate(buttons) if button.area == here), self.focus)
        return Menu(buttons, focus)

    def handle(self, event: pygame.Event) -> bool:
        """Follow the mouse. Says whether a button was clicked."""
        clicked = is_click(event)
        if clicked or event.type == pygame.MOUSEMOTION:
            for index, button in enumerate(self.buttons):
                if button.enabled and button.area.collidepoint(event.pos):
                    self.focus = index
                    if clicked and button.turn:
                        backward = button.dial_area.left <= event.pos[0] < button.dial_area.centerx
                        button.turn(-1 if backward else 1)
                    elif clicked:
                        button.action()
                    return clicked
        return False

    def press(self, press: Press) -> None:
        if not self.buttons:
            return
        if press.control == "ok" and self.buttons[self.focus].enabled:
            self.buttons[self.focus].action()
        elif press.control in ("left", "right") and (turn := self.buttons[self.focus].turn):
            turn(_WAYS[press.control][0])
        elif press.control in _WAYS:
            self._move(pygame.Vector2(_WAYS[press.control]))

    def repeats(self, press: Press) -> bool:
        flips = press.menu in ("left", "right") and self.buttons and self.buttons[self.focus].flips
        return press.menu in _WAYS and not flips

    def _move(self, way: pygame.Vector2) -> None:
        here = self.buttons[self.focus].area
        costs = {}
        for index, button in enumerate(self.buttons):
            offset = pygame.Vector2(button.area.center) - here.center
            beside = here.inflate(abs(way.x) * 9999, abs(way.y) * 9999).colliderect(button.area)
            along, across = offset.dot(way), abs(offset.cross(way))
            if button.enabled and along > (here.width if way.x else here.height) / 2:
                costs[index] = along + across * (0.2 if beside else 3)
        self.focus = min(costs, key=costs.__getitem__, default=self.focus)

    def draw(self, canvas: Canvas) -> None:
        for index, button in enumerate(self.buttons):
            button.draw(canvas, index == self.focus)


def row(cells: int, size: tuple[int, int], top: int, gap: int = 16, middle: int = 640) -> list[pygame.Rect]:
    """The cells are narrowed if there are too many for the page."""
    size = (min(size[0], (_WIDEST_ROW + gap) // max(1, cells) - gap), size[1])
    left = middle - (cells * (size[0] + gap) - gap) // 2
    return [pygame.Rect((left + cell * (size[0] + gap), top), size) for cell in range(cells)]


def two_rows(cells: int, area: pygame.Rect, gap: int) -> Iterator[pygame.Rect]:
    """That fill an area, however many cells there are."""
    across = (cells + 1) // 2
    return grid(across, ((area.width + gap) // across - gap, (area.height - gap) // 2), area.topleft, gap)


def strip(widths: Iterable[int], corner: tuple[int, int], height: int, gap: int) -> Iterator[pygame.Rect]:
    """A row of cells that differ in width."""
    left, top = corner
    for width in widths:
        yield pygame.Rect(left, top, width, height)
        left += width + gap


def column(
    cells: int, size: tuple[int, int], top: int, gap: int = 14, middle: int = 640
) -> list[pygame.Rect]:
    return [pygame.Rect((middle - size[0] // 2, top + cell * (size[1] + gap)), size) for cell in range(cells)]


def grid(across: int, size: tuple[int, int], corner: tuple[int, int], gap: int = 10) -> Iterator[pygame.Rect]:
    """Row after row, for as long as it is asked."""
    for cell in count():
        down, along = divmod(cell, across)
        yield pygame.Rect((corner[0] + along * (size[0] + gap), corner[1] + down * (size[1] + gap)), size)
