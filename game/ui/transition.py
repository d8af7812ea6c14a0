"""A new screen is uncovered from the left, behind a band of ink."""

from game.render.canvas import Canvas
from game.render.palette import GOLD, INK
from game.ui.page import backdrop

_SECONDS = 0.18
_SLANT, _BAND = 160, 70


class Transition:
    def __init__(self) -> None:
        self._share = 1.0

    def __bool__(self) -> bool:
        return self._share < 1

    def start(self) -> None:
        self._share = 0.0

    def update(self, seconds: float) -> None:
        self._share += seconds / _SECONDS

    def draw(self, canvas: Canvas) -> None:
        if not self:
            return
        bounds = canvas.bounds
        x, top, bottom = bounds.left + (bounds.width + _SLANT) * self._share, bounds.top, bounds.bottom
        with canvas.clipped(bounds.move_to(left=x)):
            canvas.cover(backdrop())
        canvas.fill_convex(INK, [(x, top), (x + _BAND, top), (x + _BAND, bottom), (x - _SLANT, bottom)])
        canvas.lines(GOLD, [(x, top), (x - _SLANT, bottom)], 4)
