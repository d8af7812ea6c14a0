"""Frames of a move in the practice room, shot by the same director as a fight."""

from collections.abc import Sequence

from pygame import FRect
from pygame.typing import RectLike

from game.fight.events import Event
from game.fight.frame import Frame
from game.pet.look import Look
from game.render.arena import Arena
from game.render.canvas import Canvas
from game.render.playback import play
from game.settings import Settings


class RehearsalView:
    def __init__(
        self,
        frames: Sequence[Frame],
        events: Sequence[Sequence[Event]],
        looks: Sequence[Look],
        settings: Settings,
    ) -> None:
        """The frames and their events may still be growing."""
        self._frames, self._events = frames, events
        self.arena = Arena(looks, frames[0], None, settings)
        self.index = 0

    @property
    def at_end(self) -> bool:
        return self.index == len(self._frames) - 1

    def seek(self, index: int) -> None:
        """The camera glides there, so a move that loops is not cut about."""
        self.index = max(0, min(len(self._frames) - 1, index))
        self.arena.cut_to(self._frames[self.index], nearby=True)
        self.arena.show(self.arena.frame, self._events[self.index])

    def advance(self, seconds: float) -> None:
        play(self.arena, seconds, self._next_tick)

    def _next_tick(self) -> tuple[Frame, Sequence[Event]] | None:
        if self.at_end:
            return None
        self.index += 1
        return self._frames[self.index], self._events[self.index]

    def draw(self, canvas: Canvas, area: RectLike, taken: Sequence[FRect] = ()) -> None:
        with canvas.clipped(area):
            self.arena.draw(canvas, FRect(area), taken)
