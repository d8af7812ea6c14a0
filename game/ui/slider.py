"""A number that is dragged along a track, or nudged by the arrows at its ends."""

from collections.abc import Callable

import pygame

from game.body.pose import clamp
from game.render.canvas import Canvas
from game.render.palette import DUSK, GOLD, INK, MIST, NEON, PAPER, mix
from game.render.shapes import box
from game.ui.menu import draw_arrow, is_click

_ARROW_ROOM, _KNOB_WIDTH = 22, 18


class Slider:
    def __init__(
        self, area: pygame.Rect, span: tuple[float, float], step: float, action: Callable[[float], object]
    ) -> None:
        self.area, self._span, self._step, self._action = area, span, step, action
        self.value = span[0]
        self.held = False

    @property
    def track(self) -> pygame.Rect:
        """Where the middle of the knob can be."""
        return self.area.inflate(-2 * _ARROW_ROOM - _KNOB_WIDTH, 0)

    @property
    def knob(self) -> tuple[float, float]:
        (low, high), track = self._span, self.track
        return track.left + track.width * (self.value - low) / (high - low), track.centery

    def show(self, value: float) -> None:
        """While it is held, it stays under the mouse."""
        if not self.held:
            self.value = clamp(value, *self._span)

    def handle(self, event: pygame.Event) -> bool:
        """Says whether the event was the slider's."""
        if is_click(event) and self.area.collidepoint(event.pos):
            x = event.pos[0]
            if way := (x >= self.area.right - _ARROW_ROOM) - (x < self.area.left + _ARROW_ROOM):
                self.nudge(way)
                return True
            self.held = True
        elif event.type != pygame.MOUSEMOTION:
            self.held = self.held and event.type != pygame.MOUSEBUTTONUP
            return False
        elif not event.buttons[0]:  # it was let go while a message covered it
            self.held = False
        if self.held:
            (low, high), track = self._span, self.track
            self._set(low + (high - low) * (event.pos[0] - track.left) / track.width)
        return self.held

    def nudge(self, steps: int) -> None:
        self._set(self.value + steps * self._step)

    def _set(self, value: float) -> None:
        self.value = clamp(value, *self._span)
        self._action(self.value)

    def draw(self, canvas: Canvas, pointed: bool) -> None:
        area, lit = self.area, pointed or self.held
        groove = pygame.Rect(area.left + _ARROW_ROOM, area.centery - 6, area.width - 2 * _ARROW_ROOM, 12)
        edge = mix(DUSK, MIST, 0.35)
        canvas.place(box(groove.size, INK, 6, edge), groove.center)
        with canvas.clipped((groove.left, area.top, self.knob[0] - groove.left, area.height)):
            canvas.place(box(groove.size, mix(DUSK, NEON, 0.5), 6, edge), groove.center)
        self.draw_arrows(canvas, lit)
        canvas.place(box((_KNOB_WIDTH, min(28, area.height)), mix(GOLD, PAPER, 0.5 * lit), 6, INK), self.knob)

    def draw_arrows(self, canvas: Canvas, lit: bool) -> None:
        for x, length in ((self.area.left + 9, -12), (self.area.right - 9, 12)):
            draw_arrow(canvas, (x, self.area.centery), length, GOLD if lit else MIST)
