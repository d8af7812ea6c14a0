"""A bamboo grove at dawn, with a sky train running between the peaks."""

from random import Random

import pygame

from game.ragdoll.world import WALL
from game.render.brush import Brush, oval, rounded
from game.render.palette import GOLD, LEAF, NEON, PAPER, PINK, Colour, lit, mix, shaded
from scripts.stages.kit import (
    BACK,
    HALF,
    HEIGHT,
    Layers,
    box,
    cloud,
    glow,
    gradient,
    on_floor,
    paving,
    wide_brush,
)

_SKY = ((22, 52, 84), (48, 104, 122), (150, 170, 140), (240, 190, 130))
_STONE = (84, 104, 104)
_CANE, _SHADE = (70, 140, 96), (18, 54, 62)


def bamboo_grove() -> Layers:
    rng = Random(3)
    far, peaks, middle, brush = gradient(_SKY), wide_brush(0), wide_brush(0), wide_brush()
    glow(far, (600, 330), 330, (110, 70, 26))
    pygame.draw.aacircle(far, (255, 226, 170), (600, 330), 62)
    for x, y, length in ((430, 250, 200), (900, 190, 240), (640, 350, 170)):
        cloud(far, x, y, length, mix(_SKY[2], PAPER, 0.12))
    for haze, tallest in ((0.72, 250), (0.45, 170)):
        _peaks(peaks, rng, mix((30, 74, 96), _SKY[2], haze), tallest)
        if tallest > 200:
            _sky_train(peaks)
    far.blit(peaks.finish())
    for x in (-690, -610, -540, -455, -370, 330, 425, 500, 585, 670):
        _cane(middle, rng, x + rng.uniform(-15, 15), BACK - 5, 15, mix(_SHADE, _SKY[1], 0.5), False)
    for x in range(-780, 780, 46):
        middle.solid(
            oval(x, BACK, 50, rng.uniform(26, 62)), mix(_SHADE, _CANE, rng.uniform(0.1, 0.28)), inked=False
        )
    paving(brush, rng, _STONE, LEAF, GOLD, 5)
    for way in (-1, 1):
        _stone_lamp(brush, way * 440)
        for depth in (2.5, 2.1, 1.6, 1.1, 0.6, 0.1, -0.4):
            for beyond in (0.45, 0.14):
                foot = on_floor(way * (WALL + beyond + rng.uniform(0, 0.05)), depth)
                _cane(brush, rng, *foot, 30 - 3 * depth, mix(_CANE, _SHADE, 0.16 * depth + beyond), True)
    return far, middle.finish(), brush.finish()


def _peaks(brush: Brush, rng: Random, colour: Colour, tallest: int) -> None:
    for start in range(-800, 800, 130):
        x, half, top = (
            start + rng.uniform(-40, 40),
            rng.uniform(70, 120),
            BACK + tallest * rng.uniform(0.45, 1.1),
        )
        outline = [
            (x - half * 1.5, BACK - 60),
            (x - half * 0.6, BACK + 40),
            (x - half * 0.4, top),
            (x + half * 0.25, top + 20),
            (x + half * 0.6, BACK + 50),
            (x + half * 1.5, BACK - 60),
        ]
        brush.solid(rounded(outline), colour, 9, inked=False)


def _sky_train(brush: Brush) -> None:
    steel = mix(_SHADE, _SKY[2], 0.5)
    brush.stroke([(-HALF, 330), (HALF, 372)], steel, 6)
    brush.stroke([(-HALF, 334), (HALF, 376)], NEON, 1.5)
    for x in range(-700, 800, 240):
        brush.stroke([(x, BACK), (x, 351 + x * 0.027)], steel, 7)
    for x in (130, 200, 270):
        y = 358 + x * 0.027
        brush.stroke([(x, y + 4), (x + 52, y + 5.5)], mix(steel, PAPER, 0.6), 15)
        brush.stroke([(x + 2, y + 6), (x + 50, y + 7.5)], PINK, 3.5)


def _cane(
    brush: Brush, rng: Random, x: float, foot: float, width: float, colour: Colour, inked: bool
) -> None:
    lean, y = rng.uniform(-0.035, 0.035), foot
    while y < HEIGHT:
        length, left = rng.uniform(80, 115), x + lean * (y - foot) - width / 2
        brush.solid(
            [
                (left, y),
                (left + width, y),
                (left + width + lean * length, y + length),
                (left + lean * length, y + length),
            ],
            colour,
            5 * inked,
            inked,
        )
        brush.stroke([(left - 1, y), (left + width + 1, y)], lit(colour, 0.15), 4)
        for _ in range(3 if y > 440 and rng.random() < 0.6 else 0):
            across, drop = rng.choice((-1, 1)) * rng.uniform(50, 105), rng.uniform(-45, 20)
            leaf = [
                (left, y),
                (left, y),
                (left + across * 0.4, y + drop * 0.4 + 17),
                (left + across, y + drop),
                (left + across, y + drop),
                (left + across * 0.5, y + drop * 0.5 - 9),
            ]
            brush.solid(rounded(leaf), mix(colour, LEAF, 0.18 * inked), 0, inked)
        y += length


def _stone_lamp(brush: Brush, x: float) -> None:
    for half, bottom, height in ((30, 0, 16), (12, 16, 56), (28, 72, 12), (20, 84, 38)):
        brush.solid(box(x - half, BACK - 6 + bottom, 2 * half, height), _STONE, 4)
    brush.solid(box(x - 11, BACK + 85, 22, 24), NEON, 3)
    roof = [
        (x - 46, BACK + 122),
        (x - 30, BACK + 114),
        (x + 30, BACK + 114),
        (x + 46, BACK + 122),
        (x + 12, BACK + 134),
        (x, BACK + 156),
        (x - 12, BACK + 134),
    ]
    brush.solid(roof, shaded(_STONE, 0.2), 4)
