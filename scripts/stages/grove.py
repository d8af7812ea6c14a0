"""A bamboo grove at dawn, with a sky train running between the peaks."""

from random import Random

import pygame

from game.render.brush import oval, rounded
from game.render.palette import LEAF, NEON, PAPER, PINK, Colour, mix, shaded
from game.render.stage.sets import CANE, GROVE_HAZE, GROVE_SHADE, GROVE_STONE, HAZY_CANE
from scripts.stages import kit
from scripts.stages.kit import Flats, box, sheet


def bamboo_grove() -> Flats:
    return {
        "sun": _sun(),
        "dawn cloud": kit.cloud((170, 182, 150), (240, 214, 160)),
        "peaks": _peaks(),
        "train": _train(),
        "bushes": _bushes(),
        "far leaves": _leaves(HAZY_CANE, inked=False),
        "leaves": _leaves(mix(CANE, LEAF, 0.15), inked=True),
        "stone lamp": _stone_lamp(),
        "gong": kit.pad((104, 84, 52), (176, 142, 70), (124, 96, 54)),
        "leaf": kit.petal(mix(CANE, LEAF, 0.6), 26, 7),
    }


def _sun() -> pygame.Surface:
    brush = sheet(132, 132, 0)
    brush.flat(rounded(oval(0, 66, 65)), (255, 236, 186))
    return kit.haloed(brush.finish(), 110, (255, 214, 140), 255)


def _peaks() -> pygame.Surface:
    rng, brush = Random(3), sheet(900, 190, 0)
    for haze, tallest, count in ((0.7, 188, 6), (0.42, 120, 7)):
        colour = mix((30, 74, 96), GROVE_HAZE, haze)
        for number in range(count):
            middle = 900 * (number + rng.uniform(0.2, 0.8)) / count - 450
            half, top = rng.uniform(70, 115), tallest * rng.uniform(0.55, 1.0)
            outline = [(-1.6, -70), (-0.65, 30), (-0.42, top), (0.25, top + 20), (0.6, 45), (1.6, -70)]
            for x in (middle - 900, middle, middle + 900):  # so that it joins up with itself
                brush.solid(
                    rounded([(x + half * across, y) for across, y in outline]), colour, 9, inked=False
                )
            if number == 2 and haze < 0.5:
                kit.pagoda(brush, middle - 6, top - 4, 17, 3, shaded(colour, 0.3), mix(colour, NEON, 0.6))
    return brush.finish()


def _train() -> pygame.Surface:
    brush = sheet(220, 18, 0)
    for x in (-100, -30, 40):
        brush.stroke([(x, 8), (x + 54, 8)], mix(GROVE_HAZE, PAPER, 0.7), 15)
        brush.stroke([(x + 2, 10), (x + 52, 10)], PINK, 3.5)
    return brush.finish()


def _bushes() -> pygame.Surface:
    rng, brush = Random(4), sheet(640, 72, 0)
    for light, tallest in ((0.12, 68), (0.3, 42)):
        for start in range(-320, 320, 64):
            middle, up = start + rng.randrange(30), rng.uniform(0.6, 1) * tallest
            colour = mix(GROVE_SHADE, CANE, light + rng.uniform(0, 0.08))
            for x in (middle - 640, middle, middle + 640):
                brush.solid(oval(x, 0, 50, up), colour, 3, inked=False)
    return brush.finish()


def _leaves(colour: Colour, inked: bool) -> pygame.Surface:
    """A twig either side of a cane, each with leaves that droop."""
    brush = sheet(200, 124, 1.3)
    for way, root in ((-1, 44), (1, 78)):
        brush.stroke([(0, root), (way * 26, root + 22), (way * 50, root + 28)], colour, 2)
        for x, y, across, drop in ((24, 21, 16, -54), (38, 25, 40, -46), (50, 28, 47, -14), (30, 23, 44, 18)):
            outline = [
                (0, 0),
                (0, 0),
                (across * 0.45 + 8, drop * 0.4 + 8),
                (across, drop),
                (across, drop),
                (across * 0.4 - 7, drop * 0.5 - 5),
            ]
            brush.solid(rounded([(way * (x + a), root + y + b) for a, b in outline]), colour, 0, inked)
    return brush.finish()


def _stone_lamp() -> pygame.Surface:
    brush = sheet(98, 166)
    for half, bottom, height in ((30, 2, 16), (12, 18, 56), (28, 74, 12), (20, 86, 38)):
        brush.solid(box(-half, bottom, 2 * half, height), GROVE_STONE, 4)
    brush.solid(box(-11, 93, 22, 24), NEON, 3)
    brush.solid(kit.both_ways([(30, 122), (46, 130), (12, 142), (0, 163)]), shaded(GROVE_STONE, 0.2), 4)
    return brush.finish()
