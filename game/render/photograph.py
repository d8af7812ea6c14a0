"""A still from a recorded round. It is drawn as any fight is, and then its pixels are kept."""

import pygame

from game.drama.highlights import Highlight
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.director import SteadyView, box_round
from game.render.effects.captions import Rank
from game.render.palette import DUSK, INK, PAPER
from game.render.picture import Picture
from game.render.recording_view import RecordingView
from game.render.shapes import box, disc, polygon
from game.replay.recording import Recording
from game.settings import Settings

_FOLLOW_THROUGH_TICKS = 9  # after the blow, when the two bodies have parted
_SHOWN = 0.75  # of the fight's height, from the top: so small a picture has no room for the floor
_MOUNT = 5  # units of paper round it


class Photograph:
    def __init__(self, recording: Recording, pick: Highlight, area: pygame.Rect) -> None:
        self._recording, self._tick, self.area = recording, pick.peak_tick + _FOLLOW_THROUGH_TICKS, area
        self._print: tuple[float, Picture] | None = None  # with the scale that it was made at
        self._hung = False  # a screen's first frame has enough to do

    def ready(self, canvas: Canvas) -> bool:
        return self._print is not None and self._print[0] == canvas.scale

    def draw(self, canvas: Canvas, develops: bool) -> None:
        """Developing one is slow, so a screen allows one a frame."""
        canvas.place(box(self.area.size, PAPER, 3, INK), self.area.center)
        inside = self.area.inflate(-2 * _MOUNT, -2 * _MOUNT)
        if self._print and self.ready(canvas):
            canvas.place(self._print[1], inside.topleft, "topleft")
        elif develops and self._hung:
            self._develop(canvas, inside)
        else:
            canvas.fill(DUSK, inside)
        self._hung = True
        corner = inside.move(-17, -17).bottomright
        canvas.place(disc(12, INK, PAPER), corner)
        canvas.place(polygon(((-4, -6), (7, 0), (-4, 6)), PAPER), corner)

    def _develop(self, canvas: Canvas, inside: pygame.Rect) -> None:
        view = RecordingView(self._recording, Settings())
        view.seek(self._tick)
        left, right, low, high = box_round(view.arena.frame.puppets)
        zoom = min(inside.width / (right - left), inside.height / (_SHOWN * (high - low)))
        close_up = Camera(zoom, (inside.centerx, inside.top + zoom * high), focus=(left + right) / 2)
        view.arena.director = SteadyView(view.arena.frame, close_up)
        for rank in Rank:
            view.arena.captions.clear(rank)
        with canvas.clipped(inside):
            view.arena.draw(canvas, pygame.FRect(inside))
        pixels = canvas.copy_of(inside)
        self._print = canvas.scale, Picture(*inside.size, lambda _: pixels)


def draw_photographs(canvas: Canvas, photographs: list[Photograph]) -> None:
    due = next((each for each in photographs if not each.ready(canvas)), None)
    for each in photographs:
        each.draw(canvas, each is due)
