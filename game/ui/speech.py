"""What a character says, in a paper balloon."""

import pygame

from game.body.anatomy import Spot
from game.render.canvas import Canvas
from game.render.fonts import height_of
from game.render.palette import INK, PAPER
from game.render.shapes import box, polygon
from game.render.text import lettering

_MARGIN = 18
_SIZES = (22, 20, 18, 16, 14)


def draw_speech(canvas: Canvas, area: pygame.Rect, words: str, toward: float, spare: int = 0) -> None:
    """Its tail hangs toward the speaker at x = `toward`. `spare` is kept free on its right, for a button."""
    tail: Spot = (pygame.math.clamp(toward, area.left + 44, area.right - 44), area.bottom + 7)
    way = -1 if toward < area.centerx else 1
    canvas.place(box(area.size, PAPER, 16, INK, 3), area.center)
    canvas.place(polygon(((-15, -10), (15, -10), (12 * way, 14)), INK), (tail[0], tail[1] + 1))
    canvas.place(polygon(((-12, -10), (12, -10), (9 * way, 10)), PAPER), (tail[0], tail[1] - 1))
    width = area.width - spare - 2 * _MARGIN
    for size in _SIZES:
        face = lettering(words, size, INK, "bold", wrap=width, centred=not spare)
        if face.height <= area.height - height_of(size, "bold") / 3:
            break
    canvas.place(face, (area.left + _MARGIN + width / 2, area.centery - 1))
