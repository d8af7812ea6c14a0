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
        if self.trial.rehearsal.placing != "walled":
            super().draw(canvas, area, taken)
            return
        room = pygame.FRect(area)
        super().draw(canvas, area, [*taken, self._wall_in(room)])
        wall, camera = self._wall_in(room), self.arena.camera
        floor, pad = camera.project(0, 0)[1], _PAD * camera.pixels_per_metre
        with canvas.clipped(room):
            canvas.fill(INK, wall)
            for row in range(-2, int((floor - room.top) / pad) + 1):
                cushion = (wall.left + 3, floor - (row + 1) * pad + 2, wall.width, pad - 4)
                canvas.fill(mix(DUSK, LACQUER, 0.45 + 0.15 * (row % 2)), cushion)
            canvas.fill(GOLD, (wall.left, room.top, 3, room.height))

    def _wall_in(self, room: pygame.FRect) -> pygame.FRect:
        left = self.arena.camera.project(self.arena.frame.wall, 0)[0]
        return pygame.FRect(left, room.top, max(0.0, room.right - left), room.height)
