"""A filmstrip: a few frames of a move side by side."""

from collections.abc import Sequence

import pygame

from game.base.clock import TICK_SECONDS
from game.body.anatomy import POINTS
from game.fight.frame import Frame
from game.pet.look import Look
from game.render.camera import Camera
from game.render.canvas import PAGE, unseen_canvas
from game.render.fighter.marionette import draw_frame
from game.render.palette import DUSK, GOLD, NIGHT, mix
from game.render.text import lettering

_CELLS, _CELL = 8, (250, 262)  # and the pixels of each
_SCALE = 96.0  # pixels to a metre, unless a flight needs more room
_FLOOR = 28  # pixels under the feet
_MARGIN, _HEADROOM = 0.2, 0.55  # m beside and over the bodies
_LOOKS = (Look("crimson", "topknot"), Look("azure", "bare"))


def _camera_for(frame: Frame) -> Camera:
    xs, ys = zip(*(puppet.arena_spot(point) for puppet in frame.puppets for point in POINTS), strict=True)
    width, floor = _CELL[0], _CELL[1] - _FLOOR
    scale = min(_SCALE, width / (max(xs) - min(xs) + 2 * _MARGIN), floor / (max(ys) + _HEADROOM))
    return Camera(scale, (width / 2 - (min(xs) + max(xs)) / 2 * scale, floor))


def filmstrip(title: str, frames: Sequence[Frame], key_tick: int | None = None) -> pygame.Surface:
    """Evenly spaced frames. The nearest one gives way to the key moment, which is marked."""
    picks = [round(cell * (len(frames) - 1) / (_CELLS - 1)) for cell in range(_CELLS)]
    key = next((index for index, frame in enumerate(frames) if frame.tick == key_tick), None)
    if key is not None:
        picks[min(range(_CELLS), key=lambda cell: abs(picks[cell] - key))] = key
    width, height = _CELL
    strip = pygame.Surface((width * _CELLS, height))
    with unseen_canvas(PAGE.size) as canvas:
        for cell, index in enumerate(picks):
            frame = frames[index]
            canvas.fill(mix(NIGHT, DUSK, 0.9 if cell % 2 else 0.6))
            canvas.fill(mix(DUSK, GOLD, 0.2), (0, height - 52, width, 52))
            draw_frame(canvas, _camera_for(frame), frame, _LOOKS)
            time = f"{(frame.tick - frames[0].tick) * TICK_SECONDS:.2f} s"
            caption = f"{title}  {time}" if cell == 0 else f"{time}  contact" if index == key else time
            canvas.place(lettering(caption, 14, GOLD, "bold", fit=width - 12), (6, height - 20), "topleft")
            strip.blit(canvas.to_surface(), (cell * width, 0), (0, 0, width, height))
    return strip
