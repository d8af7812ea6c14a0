"""Keeps things that can be clicked against the edges of a window that is not the page's shape."""

import pygame

from game.render.canvas import Canvas
from game.render.picture import Anchor


class Docks:
    def __init__(self) -> None:
        self._kept: list[tuple[pygame.Rect, tuple[int, int], Anchor]] = []

    def keep(self, area: pygame.Rect, dock: Anchor) -> None:
        """From now on, the area is where it would be if the page were docked there."""
        self._kept.append((area, area.topleft, dock))

    def follow(self, canvas: Canvas) -> None:
        """Before drawing. The areas themselves are moved, so clicks find them where they are seen."""
        for area, (x, y), dock in self._kept:
            across, down = canvas.way_to(dock)
            area.topleft = round(x + across), round(y + down)
