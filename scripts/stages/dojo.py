"""The training hall, where fighters live: paper screens, and a round window on the city."""

from random import Random

import pygame

from game.render.brush import oval, rounded
from game.render.palette import DARK_WOOD, GOLD, INK, LACQUER, NEON, PAPER, PINK, mix, shaded
from game.render.stage.pieces import FINENESS
from game.render.stage.sets import DOJO_SCREEN, DOJO_TIMBER, DOJO_WINDOW
from scripts.stages import kit
from scripts.stages.kit import Flats, box, sheet


def dojo() -> Flats:
    return {
        "moon window": _window(),
        "scroll": _scroll(),
        "rack": _rack(),
        "paper lamp": _lamp(),
        "pennant": _pennant(),
        "straw pad": kit.pad((70, 84, 130), (184, 144, 96), shaded(LACQUER)),
    }


def _window() -> pygame.Surface:
    """With the square of wall round it."""
    half = DOJO_WINDOW / 2 + 2  # so that it laps over the rest of the wall
    wall, frame = sheet(2 * half, 2 * half), sheet(2 * half, 2 * half)
    wall.flat(box(-half, 0, 2 * half, 2 * half), shaded(DOJO_SCREEN, 0.3))
    for across in (-1, 1):
        for up in (-1, 1):
            corner = [(0.94, 0.62), (0.94, 0.94), (0.62, 0.94), (0.8, 0.8), (0.94, 0.62)]
            wall.stroke(
                [(across * x * half, half + up * y * half) for x, y in corner], shaded(GOLD, 0.4), 2.5
            )
    picture, rim = wall.finish(), rounded(oval(0, half, half - 16))
    pygame.draw.circle(picture, (*INK, 0), picture.get_rect().center, (half - 18) * FINENESS)
    for colour, width in ((INK, 24), (DOJO_TIMBER, 20), (shaded(GOLD, 0.3), 3)):
        frame.stroke([*rim, rim[0]], colour, width)
    picture.blit(frame.finish())
    return picture


def _scroll() -> pygame.Surface:
    """A painted branch in blossom."""
    rng, brush = Random(11), sheet(126, 284)
    brush.solid(box(-52, 6, 104, 270), (52, 62, 104))
    brush.flat(box(-40, 32, 80, 218), (214, 190, 160))
    for y in (2, 272):
        brush.solid(box(-60, y, 120, 9), DOJO_TIMBER, 2)
    branch = rounded([(-30, 46), (20, 96), (-22, 146), (6, 196), (24, 230)], closed=False)
    brush.stroke(branch, (70, 48, 56), 4.5)
    for across, up in rng.sample(branch[12:], 13):
        brush.flat(
            oval(across + rng.uniform(-14, 12), up + rng.uniform(-9, 9), 4.5),
            mix(LACQUER, PINK, rng.random()),
        )
    return brush.finish()


def _rack() -> pygame.Surface:
    brush = sheet(174, 334)
    for x, tip in ((-54, NEON), (-18, GOLD), (18, PINK), (54, NEON)):
        brush.solid(box(x - 4, 2, 8, 276), DARK_WOOD, 2)
        brush.solid([(x - 10, 288), (x, 272), (x + 10, 288), (x, 330)], shaded(tip, 0.15), 3)
    for y in (20, 170):
        brush.solid(box(-84, y, 168, 14), shaded(LACQUER, 0.4), 3)
    return brush.finish()


def _lamp() -> pygame.Surface:
    brush = sheet(72, 132)
    kit.cord(brush, [(0, 132), (0, 70)])
    kit.lantern(brush, 0, 66, (255, 206, 130))
    return kit.haloed(brush.finish(), 76, (255, 214, 140), 255)


def _pennant() -> pygame.Surface:
    brush = sheet(84, 190)
    brush.solid([(-34, 186), (34, 186), (34, 30), (0, 3), (-34, 30)], shaded(LACQUER, 0.2), 5)
    brush.stroke([*oval(0, 104, 21), (21, 104)], GOLD, 3)
    brush.flat([(0, 120), (13, 104), (0, 88), (-13, 104)], mix(GOLD, PAPER, 0.3))
    brush.solid(box(-40, 180, 80, 8), GOLD, 2)
    return brush.finish()
