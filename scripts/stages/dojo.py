"""The training hall, where fighters live: paper screens, and a round window on the city."""

from random import Random

import pygame

from game.render.brush import Brush, oval, rounded
from game.render.palette import DARK_WOOD, GOLD, INK, LACQUER, NEON, PINK, lit, mix, shaded
from scripts.stages.kit import (
    BACK,
    HALF,
    HEIGHT,
    WIDTH,
    Layers,
    box,
    clear_sheet,
    cloud,
    end_wall,
    glow,
    gradient,
    lantern,
    paving,
    ring,
    skyline,
    stars,
    wide_brush,
)

_SKY = ((24, 20, 70), (70, 44, 124), (190, 92, 140), (250, 160, 120))
_TIMBER, _MAT, _SCREEN = (84, 48, 50), (150, 112, 88), (134, 96, 96)
_WINDOW = (0, 410, 158)  # its middle, and its radius


def dojo() -> Layers:
    rng = Random(11)
    far, middle, wall, brush = gradient(_SKY), clear_sheet(), wide_brush(), wide_brush()
    stars(far, rng, 160)
    cloud(far, 640, 240, 150, mix(_SKY[1], _SKY[2], 0.7))
    skyline(far, rng, _SKY[2], 0.6, 230)
    skyline(middle, rng, _SKY[2], 0.22, 165)
    _back_wall(wall)
    near = wall.finish()
    for way in (-1, 1):
        glow(near, (HALF + way * 250, 200), 260, (84, 52, 14))
    x, y, radius = _WINDOW
    pygame.draw.circle(near, (0, 0, 0, 0), (HALF + x, HEIGHT - y), radius)
    frame = rounded(oval(x, y, radius + 4))
    for colour, width in ((INK, 22), (_TIMBER, 18), (shaded(GOLD, 0.3), 3)):
        brush.stroke([*frame, frame[0]], colour, width)
    paving(brush, rng, _MAT, GOLD, GOLD, 2)
    ring(brush, mix(_MAT, LACQUER, 0.5))
    _scroll(brush, rng, -400)
    _rack(brush, 400)
    for way in (-1, 1):
        end_wall(brush, way, shaded(_TIMBER, 0.4), lit(_TIMBER, 0.08), (92, 78, 120))
        lantern(brush, way * 250, 530, (255, 206, 130))
    brush.solid(box(-HALF - 5, 636, WIDTH + 10, 90), shaded(_TIMBER, 0.35), 6)
    brush.stroke([(-HALF, 640), (HALF, 640)], NEON, 2)
    near.blit(brush.finish())
    return far, middle, near


def _back_wall(brush: Brush) -> None:
    brush.flat(box(-HALF, BACK, WIDTH, HEIGHT), _SCREEN)
    for x in range(-640, 641, 40):
        brush.stroke([(x, BACK), (x, HEIGHT)], shaded(_SCREEN, 0.28), 2.5)
    for y in range(BACK + 70, HEIGHT, 62):
        brush.stroke([(-HALF, y), (HALF, y)], shaded(_SCREEN, 0.28), 2.5)
    brush.solid(box(-HALF, BACK, WIDTH, 56), shaded(_TIMBER, 0.2), 4)
    for x in (-520, -280, 280, 520):
        brush.solid(box(x - 11, BACK, 22, HEIGHT), _TIMBER, 5)


def _scroll(brush: Brush, rng: Random, x: float) -> None:
    """A painted branch in blossom."""
    brush.solid(box(x - 52, 300, 104, 270), (52, 62, 104))
    brush.flat(box(x - 40, 326, 80, 218), (214, 190, 160))
    for y in (296, 566):
        brush.solid(box(x - 60, y, 120, 9), _TIMBER, 2)
    branch = rounded([(x - 30, 340), (x + 20, 390), (x - 22, 440), (x + 6, 490), (x + 24, 524)], closed=False)
    brush.stroke(branch, (70, 48, 56), 4.5)
    for spot_x, spot_y in rng.sample(branch[12:], 13):
        brush.flat(
            oval(spot_x + rng.uniform(-14, 12), spot_y + rng.uniform(-9, 9), 4.5),
            mix(LACQUER, PINK, rng.random()),
        )


def _rack(brush: Brush, x: float) -> None:
    for across, tip in ((-54, NEON), (-18, GOLD), (18, PINK), (54, NEON)):
        brush.solid(box(x + across - 4, BACK + 8, 8, 270), DARK_WOOD, 2)
        blade = [
            (x + across - 10, BACK + 288),
            (x + across, BACK + 272),
            (x + across + 10, BACK + 288),
            (x + across, BACK + 330),
        ]
        brush.solid(blade, shaded(tip, 0.15), 3)
    for y in (BACK + 20, BACK + 170):
        brush.solid(box(x - 84, y, 168, 14), shaded(LACQUER, 0.4), 3)
