"""A move looping in a tile. With no scenery, effects or zoom, it is cheap enough to show six at once."""

from itertools import islice
from statistics import fmean

import pygame

from game.base.clock import TICKS_PER_SECOND
from game.fight.frame import Frame
from game.lab.demonstration import demonstration
from game.movebuilder.trial import seen_out
from game.moves.repertoire import Repertoire
from game.pet.look import DUMMY_LOOK, Look, told_apart
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.fighter.marionette import draw_frame
from game.render.palette import DUSK, GOLD, NIGHT, mix

_SCALE, _FLOOR = 64, 10  # units to a metre, and under the feet
_HIGHEST_HIPS = 1.55  # m, above which the picture follows it up
_FURTHEST = 1.2  # m from the middle that the performer may be left, when the dummy flies off
_STILL_TICKS = 24  # before each showing


class Thumbnail:
    def __init__(self, repertoire: Repertoire, look: Look, answers: str | None = None) -> None:
        self._looks = told_apart(look, DUMMY_LOOK)
        self._coming = (bout.frame() for bout, _ in seen_out(demonstration(repertoire, answers)))
        self._frames: list[Frame] = [next(self._coming)]
        self._tick = 0.0

    def update(self, seconds: float) -> None:
        self._tick += seconds * TICKS_PER_SECOND
        self._frames += islice(self._coming, max(0, int(self._tick) + 1 - len(self._frames)))
        if self._tick >= len(self._frames):
            self._tick = -_STILL_TICKS

    def draw(self, canvas: Canvas, area: pygame.Rect) -> None:
        frame = self._frames[max(0, int(self._tick))]
        x, hips = frame.puppets[0].arena_spot("pelvis")
        middle = pygame.math.clamp(fmean(each.x for each in frame.puppets), x - _FURTHEST, x + _FURTHEST)
        floor = area.bottom - _FLOOR + max(0.0, hips - _HIGHEST_HIPS) * _SCALE
        with canvas.clipped(area):
            canvas.fill(mix(NIGHT, DUSK, 0.3), area)
            canvas.fill(mix(DUSK, GOLD, 0.2), (area.left, floor - _FLOOR, area.width, 2 * _FLOOR))
            draw_frame(canvas, Camera(_SCALE, (area.centerx, floor), focus=middle), frame, self._looks)
