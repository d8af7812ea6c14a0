"""A temple courtyard above a neon city."""

from random import Random

import pygame

from game.render.brush import Brush, rounded
from game.render.palette import GOLD, LACQUER, NEON, PINK, mix, shaded
from scripts.stages.kit import (
    BACK,
    HALF,
    WIDTH,
    Layers,
    box,
    clear_sheet,
    cloud,
    end_wall,
    flipped,
    glow,
    gradient,
    lantern,
    paving,
    ring,
    skyline,
    stars,
    wide_brush,
)

_SKY = ((14, 12, 40), (40, 26, 84), (104, 44, 118), (196, 84, 124))
_STONE = (92, 78, 120)


def courtyard() -> Layers:
    rng = Random(7)
    far, middle, brush = gradient(_SKY), clear_sheet(), wide_brush()
    stars(far, rng, 130)
    moon = (1000, 226)
    glow(far, moon, 260, (80, 56, 84))
    pygame.draw.aacircle(far, (206, 172, 204), moon, 74)
    for across, down, radius in ((-26, -18, 16), (22, 24, 11), (28, -30, 7), (-12, 38, 7)):
        pygame.draw.aacircle(far, (190, 154, 194), (moon[0] + across, moon[1] + down), radius)
    for x, y, length in ((860, 268, 190), (380, 214, 210)):
        cloud(far, x, y, length, mix(_SKY[1], _SKY[2], 0.75))
    skyline(far, rng, _SKY[2], 0.72, 250)
    skyline(far, rng, _SKY[2], 0.45, 200)
    skyline(middle, rng, _SKY[2], 0.2, 140)
    paving(brush, rng, _STONE, PINK, NEON)
    ring(brush, mix(_STONE, GOLD, 0.34))
    _balustrade(brush)
    for way in (-1, 1):
        end_wall(brush, way, shaded(LACQUER, 0.75), LACQUER, _STONE)
        lantern(brush, way * 520, 502)
        eave = rounded([(446, 616), (478, 578), (570, 580), (790, 594)], closed=False)
        ridge = rounded([(790, 800), (610, 690), (500, 600), (446, 616)], closed=False)
        brush.solid(flipped(eave + ridge, way), (40, 70, 104), 8)
        brush.stroke(flipped(eave, way), NEON, 2.5)
    return far, middle, brush.finish()


def _balustrade(brush: Brush) -> None:
    wood = shaded(LACQUER, 0.6)
    for x in range(-630, 631, 35):
        brush.solid(box(x - 2.5, BACK, 5, 46), shaded(wood, 0.4))
    for height, thickness in ((0, 14), (40, 6), (60, 9)):
        brush.solid(box(-HALF, BACK + height, WIDTH, thickness), wood, 2)
    for x in range(-630, 631, 210):
        brush.solid(box(x - 9, BACK, 18, 80), wood, 4)
        knob = [
            (x - 14, BACK + 80),
            (x + 14, BACK + 80),
            (x + 6, BACK + 98),
            (x, BACK + 108),
            (x - 6, BACK + 98),
        ]
        brush.solid(rounded(knob), shaded(GOLD, 0.4), 3)
