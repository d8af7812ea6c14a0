"""The microphone's level."""

import pygame

from game.render.canvas import Canvas
from game.render.palette import DUSK, EMBER, GOLD, LEAF, MIST

_BARS = 12


def draw_meter(canvas: Canvas, area: pygame.Rect, level: float, attending: bool) -> None:
    """Grey while the sound goes nowhere."""
    width = area.width // _BARS
    for bar in range(_BARS):
        colour = MIST if not attending else LEAF if bar < _BARS - 3 else GOLD if bar < _BARS - 1 else EMBER
        height = round(area.height * (0.35 + 0.65 * bar / (_BARS - 1)))
        canvas.fill(
            colour if bar < level * _BARS else DUSK,
            (area.left + bar * width, area.bottom - height, width - 2, height),
        )
