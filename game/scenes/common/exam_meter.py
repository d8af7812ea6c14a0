"""Whether a fighter is ready for its next exam, at a glance."""

import pygame

from game.career.belt_exams import Readiness
from game.render.canvas import Canvas
from game.render.charts import draw_chance
from game.render.palette import GOLD, LEAF, NIGHT, PAPER
from game.render.panels import plate
from game.render.text import write


def draw_readiness(canvas: Canvas, area: pygame.Rect, readiness: Readiness) -> None:
    colour, left = LEAF if readiness.ready else GOLD, area.left + 18
    canvas.place(plate(area.size, NIGHT, colour, 8), area.center)
    heading = "Ready for the exam!" if readiness.ready else "Not ready for the exam"
    write(canvas, (left, area.top + 24), heading, 22, colour, "display", "midleft")
    odds = pygame.Rect(area.right - 254, area.top + 11, 240, 26)
    draw_chance(canvas, odds, "Chance to win", readiness.chance, colour, 16)
    why = (
        "It can do all that the examiner asks."
        if readiness.ready
        else readiness.words.removeprefix("Not yet: ")
    )
    spot = (left, area.top + 55)
    write(canvas, spot, why[:1].upper() + why[1:], 18, PAPER, "bold", "midleft", fit=area.width - 36)
