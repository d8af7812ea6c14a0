"""Bars for what a fighter is weighing."""

from collections.abc import Sequence

import pygame

from game.render.canvas import Canvas
from game.render.effects.captions import Sign
from game.render.palette import GOLD, INK, MIST, PAPER, Colour, mix
from game.render.shapes import box, disc
from game.render.text import lettering

Option = tuple[str, float, bool]  # a move's name, its chance, and whether it was the one chosen


def draw_chance(
    canvas: Canvas, area: pygame.Rect, name: str, chance: float, colour: Colour, size: int = 15
) -> None:
    canvas.place(box(area.size, INK, 5), area.center)
    with canvas.clipped((*area.topleft, max(4, area.width * chance), area.height)):
        canvas.place(box(area.size, mix(INK, colour, 0.5), 5), area.center)
    canvas.place(
        lettering(name, size, PAPER, "bold", fit=area.width - 62),
        (area.left + 7, area.centery - 1),
        "midleft",
    )
    canvas.place(
        lettering("<1%" if 0 < chance < 0.005 else f"{chance:.0%}", size, PAPER, "bold"),
        (area.right - 6, area.centery - 1),
        "midright",
    )


def thought_bubble(options: Sequence[Option], facing: int) -> Sign:
    def draw(canvas: Canvas, area: pygame.FRect) -> None:
        canvas.place(box((area.width - 60, area.height), PAPER, 18, INK), area.center)
        for ahead, down, radius in ((104, 42, 9), (119, 36, 6)):
            canvas.place(disc(radius, PAPER, INK), (area.centerx + ahead * facing, area.top + down))
        for row, (name, chance, chosen) in enumerate(options):
            bar = pygame.Rect(area.left + 40, area.top + 10 + 26 * row, 170, 23)
            draw_chance(canvas, bar, name, chance, GOLD if chosen else MIST)

    return Sign((250, 26 * len(options) + 18), draw)
