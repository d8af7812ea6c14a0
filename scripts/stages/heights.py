"""The falling floor's surroundings: a storm, and the city far below. The game draws the tiles."""

from random import Random

import pygame

from game.body.anatomy import Spot
from game.ragdoll.world import WALL
from game.render.brush import Brush
from game.render.palette import EMBER, GOLD, NEON, NIGHT, mix, shaded
from scripts.stages.kit import (
    HALF,
    HEIGHT,
    WIDTH,
    Layers,
    box,
    cloud,
    flipped,
    glow,
    gradient,
    on_floor,
    skyline,
    stars,
    wide_brush,
)

_SKY = ((10, 8, 28), (28, 20, 66), (70, 28, 84), (130, 40, 76), (52, 22, 70))
_ROCK = (66, 56, 96)


def heights() -> Layers:
    rng = Random(5)
    far, middle, brush = gradient(_SKY, HEIGHT), wide_brush(0), wide_brush()
    stars(far, rng, 90)
    glow(far, (HALF, 270), 380, (130, 36, 30))
    pygame.draw.aacircle(far, (255, 150, 104), (HALF, 270), 128)
    pygame.draw.aacircle(far, (22, 14, 44), (HALF + 5, 266), 121)  # an eclipse
    for _ in range(13):
        y = rng.uniform(170, 520)
        cloud(far, rng.uniform(-60, WIDTH), y, rng.uniform(140, 300), mix(_SKY[1], _SKY[3], y / 900))
    skyline(far, rng, _SKY[2], 0.7, 130, HEIGHT)
    skyline(far, rng, _SKY[2], 0.3, 75, HEIGHT)
    for island in ((-440, 380, 1.0), (400, 430, 0.7), (-250, 520, 0.4), (540, 300, 0.5)):
        _island(middle, *island)
    for way in (-1, 1):
        for depth in (2.4, 1.0, -0.4):
            x, y = on_floor(WALL + 0.08, depth)
            width = 46 - 5 * depth
            brush.solid(
                flipped(
                    [
                        (x, y - 40),
                        (x + width / 2, y - 130),
                        (x + width, y - 40),
                        (x + width, y + 420),
                        (x + width / 2, y + 470),
                        (x, y + 420),
                    ],
                    way,
                ),
                shaded(_ROCK, 0.15 * depth + 0.06),
                8,
            )
            for height in range(30, 400, 62):
                brush.stroke(
                    flipped(
                        [
                            (x + width * 0.35, y + height),
                            (x + width * 0.65, y + height + 16),
                            (x + width * 0.35, y + height + 32),
                        ],
                        way,
                    ),
                    EMBER,
                    2.5,
                )
    return far, middle.finish(), brush.finish()


def _island(brush: Brush, x: float, y: float, size: float) -> None:
    def at(*spots: Spot) -> list[Spot]:
        return [(x + across * size, y + up * size) for across, up in spots]

    colour = mix(NIGHT, _SKY[2], 0.6 - 0.5 * size)
    brush.flat(at((-90, 0), (90, 0), (60, -46), (30, -56), (4, -124), (-34, -62), (-64, -44)), colour)
    for storey in range(3):
        half, floor = 58 - 13 * storey, 40 * storey
        brush.flat(at(*box(-half / 2, floor, half, 30)), colour)
        eaves = at(
            (-half - 8, floor + 34),
            (-half + 8, floor + 26),
            (half - 8, floor + 26),
            (half + 8, floor + 34),
            (0, floor + 48),
        )
        brush.flat(eaves, colour)
        brush.stroke(eaves[:4], mix(colour, NEON, 0.55), 1.5)
        brush.flat(at(*box(-4, floor + 8, 8, 12)), GOLD)
