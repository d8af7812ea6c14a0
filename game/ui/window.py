"""The window, with its canvas. Screens never learn its size in pixels: the mouse reaches them in units."""

from collections.abc import Iterator

import pygame

from game.devices.display import make_window, set_fullscreen, show_window
from game.pet.look import Look
from game.render.canvas import Canvas
from game.render.fighter.sprites import head_portrait

_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Window:
    def __init__(self) -> None:
        self.handle = make_window(head_portrait(Look(), "beam", 1, 120).paint(1))
        self.canvas = Canvas(self.handle)
        self._fullscreen = False
        show_window(self.handle, self.canvas.software)

    def events(self) -> Iterator[pygame.Event]:
        for event in pygame.event.get():
            if event.type in _POINTING:
                x, y = self.canvas.to_units(event.pos)
                event.pos = round(x), round(y)
            elif event.type == pygame.RENDER_DEVICE_RESET:  # as when Windows is locked: the textures are lost
                self.canvas.forget()
            yield event

    def area_of(self, area: pygame.Rect) -> pygame.Rect:
        """As the system measures it."""
        (left, top), (right, bottom) = map(self.canvas.to_window, (area.topleft, area.bottomright))
        return pygame.Rect(left, top, right - left, bottom - top)

    def fill_screen(self, full: bool) -> None:
        if full != self._fullscreen:
            self._fullscreen = full
            set_fullscreen(self.handle, full)

    def close(self) -> None:
        self.canvas.close()
