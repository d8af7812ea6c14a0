"""Buttons, and a focus that the direction keys move between them.

pygame_gui has no focus navigation and no fonts for every script, so couch menus use these.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

import pygame

from game.devices.controls import Press
from game.render.palette import DUSK, GOLD, INK, LACQUER, MIST, NEON, NIGHT, PAPER, mix
from game.render.panels import plate
from game.render.text import lettering, place

_WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


@dataclass
class Button:
    area: pygame.Rect
    label: str
    action: Callable[[], object]
    detail: str = ""  # smaller words under the label
    picture: pygame.Surface | None = None  # over the label
    main: bool = False  # the one that most players want
    chosen: bool = False
    enabled: bool = True
    size: int = 24

    def draw(self, screen: pygame.Surface, focused: bool) -> None:
        fill = LACQUER if self.main else mix(DUSK, NEON, 0.24) if self.chosen else DUSK
        fill = mix(fill, PAPER, 0.14) if focused else fill if self.enabled else NIGHT
        edge = GOLD if focused else NEON if self.chosen else mix(fill, MIST, 0.35)
        area = self.area.inflate(8, 6) if focused else self.area
        screen.blit(plate(area.size, fill, edge, cut=min(12, area.height // 4)), area)
        width = self.area.width - 20
        lines = [self.picture] if self.picture else []
        if self.label:
            lines.append(
                lettering(self.label, self.size, PAPER if self.enabled else MIST, "display", fit=width)
            )
        if self.detail:
            lines.append(lettering(self.detail, 15, mix(MIST, PAPER, 0.5), wrap=width, centred=True))
        y = area.centery - sum(line.height for line in lines) / 2 - 2
        if self.picture:
            y = self.area.top + 4  # so that a row of pictures lines up whatever is under them
        for line in lines:
            y = place(screen, line, (area.centerx, y), "midtop").bottom
        if focused:  # a shape as well as a colour
            arrow = [
                (area.left - 9, area.centery - 11),
                (area.left + 9, area.centery),
                (area.left - 9, area.centery + 11),
            ]
            pygame.draw.polygon(screen, GOLD, arrow)
            pygame.draw.aalines(screen, INK, True, arrow)


class Menu:
    def __init__(self, buttons: Sequence[Button] = (), focus: int = 0) -> None:
        self.buttons = list(buttons)
        self.focus = min(focus, len(self.buttons) - 1)

    def handle(self, event: pygame.Event) -> bool:
        """Follow the mouse. Says whether a button was clicked."""
        clicked = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if clicked or event.type == pygame.MOUSEMOTION:
            for index, button in enumerate(self.buttons):
                if button.enabled and button.area.collidepoint(event.pos):
                    self.focus = index
                    if clicked:
                        button.action()
                    return clicked
        return False

    def press(self, press: Press) -> None:
        if not press.down or not self.buttons:
            return
        if press.control == "ok" and self.buttons[self.focus].enabled:
            self.buttons[self.focus].action()
        elif press.control in _WAYS:
            self._move(pygame.Vector2(_WAYS[press.control]))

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

    def draw(self, screen: pygame.Surface) -> None:
        for index, button in enumerate(self.buttons):
            button.draw(screen, index == self.focus)


def row(cells: int, size: tuple[int, int], top: int, gap: int = 16, middle: int = 640) -> list[pygame.Rect]:
    left = middle - (cells * (size[0] + gap) - gap) // 2
    return [pygame.Rect((left + cell * (size[0] + gap), top), size) for cell in range(cells)]


def column(
    cells: int, size: tuple[int, int], top: int, gap: int = 14, middle: int = 640
) -> list[pygame.Rect]:
    return [pygame.Rect((middle - size[0] // 2, top + cell * (size[1] + gap)), size) for cell in range(cells)]


def grid(across: int, size: tuple[int, int], corner: tuple[int, int], gap: int = 10) -> Iterator[pygame.Rect]:
    """Row after row, for as long as it is asked."""
    for cell in count():
        down, along = divmod(cell, across)
        yield pygame.Rect((corner[0] + along * (size[0] + gap), corner[1] + down * (size[1] + gap)), size)
