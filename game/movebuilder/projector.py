"""Shows the film that a move was copied from, in step with the marionette."""

from io import BytesIO
from itertools import accumulate

import numpy as np
import pygame

from game.copying.copies import Clip
from game.moves.routine import Routine
from game.render.canvas import Canvas
from game.render.palette import DUSK, INK
from game.render.picture import Picture, resampled

_KEPT = 90  # pictures: all of a long move, so that a loop is unpacked only once


def fitted(surface: pygame.Surface, size: tuple[int, int]) -> Picture:
    return resampled(surface.get_frect().fit((0, 0), size).size, lambda: surface)


class Projector:
    """It crops to the person, and turns them to face the way that the marionette does."""

    def __init__(self, clip: Clip) -> None:
        self._clip = clip
        self._pictures: dict[tuple[bytes, tuple[int, int]], Picture] = {}

    def time_at(self, routine: Routine, tick: int) -> float:
        """Each pose keeps its moment of the film. If some come or go, they share those moments out."""
        times = self._clip.pose_times
        ends = accumulate(step.ticks for step in routine.steps)
        ticks = [end for end, step in zip(ends, routine.steps, strict=True) if step.waypoint is not None]
        shared = np.interp(np.linspace(0, 1, len(ticks)), np.linspace(0, 1, len(times)), times)
        return float(np.interp(tick, [0, *ticks], [self._clip.times[0], *shared]))

    def draw(self, canvas: Canvas, area: pygame.Rect, time: float) -> None:
        key = (self._clip.picture_at(time), area.size)
        if key not in self._pictures:
            if len(self._pictures) > _KEPT:
                self._pictures.clear()
            self._pictures[key] = fitted(self._cropped(*key), area.size)
        canvas.fill(INK, area)
        canvas.place(self._pictures[key], area.center)
        canvas.frame(DUSK, area)

    def _cropped(self, picture: bytes, size: tuple[int, int]) -> pygame.Surface:
        clip, whole = self._clip, pygame.image.load(BytesIO(picture))
        box = pygame.FRect([side * whole.height for side in clip.box])
        shape = size[0] / size[1] if clip.quarter_turns % 2 == 0 else size[1] / size[0]
        wanted = pygame.Rect(0, 0, max(box.width, box.height * shape), max(box.height, box.width / shape))
        part = whole.subsurface(
            wanted.move_to(center=box.center).clamp(whole.get_rect()).clip(whole.get_rect())
        )
        return pygame.transform.flip(
            pygame.transform.rotate(part, 90 * clip.quarter_turns), clip.faces_left, False
        )
