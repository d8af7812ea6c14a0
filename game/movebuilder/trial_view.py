"""A trial in the practice room, which can give way to another without the camera jumping."""

from collections.abc import Sequence

import pygame

from game.movebuilder.trial import Trial
from game.pet.look import Look
from game.render.canvas import Canvas
from game.render.palette import DUSK, GOLD, INK, LACQUER, mix
from game.render.rehearsal_view import RehearsalView
from game.settings import Settings

_PAD = 0.5  # m: the height of each of the wall's cushions


class TrialView(RehearsalView):
    def __init__(self, trial: Trial, looks: Sequence[Look], settings: Settings) -> None:
        super().__init__(trial.frames, trial.events, looks, settings)
        self.trial = trial

    def show(self, trial: Trial, index: int = 0) -> None:
        elsewhere = abs(trial.frames[0].puppets[0].x - self.trial.frames[0].puppets[0].x) > 1
        self.trial, self._frames, self._events = trial, trial.frames, trial.events
        self.seek(index)
        if elsewhere:
            self.arena.cut_to(self.arena.frame)

    def draw(self, canvas: Canvas, area: pygame.typing.RectLike, taken: Sequence[pygame.FRect] = ()) -> None:
        super().draw(canvas, area, taken)
        if self.trial.rehearsal.placing != "walled":
            return
        camera, room = self.arena.camera, pygame.FRect(area)
        left, floor = camera.project(self.arena.frame.wall, 0)
        pad = _PAD * camera.pixels_per_metre
        with canvas.clipped(room):
            canvas.fill(INK, (left, room.top, room.right - left, room.height))
            for row in range(-2, int((floor - room.top) / pad) + 1):
                cushion = (left + 3, floor - (row + 1) * pad + 2, room.right - left, pad - 4)
                canvas.fill(mix(DUSK, LACQUER, 0.45 + 0.15 * (row % 2)), cushion)
            canvas.fill(GOLD, (left, room.top, 3, room.height))
