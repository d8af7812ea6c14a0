"""A temple courtyard above a neon city."""

import pygame

from game.render.brush import oval, rounded
from game.render.palette import EMBER, GOLD, LACQUER, NEON, NIGHT, PAPER, PINK, lit, mix, shaded
from game.render.stage.sets import COURTYARD_HAZE, FAR_CITY, NEAR_CITY
from scripts.stages import kit
from scripts.stages.kit import Flats, box, sheet


def courtyard() -> Flats:
    return {
        "moon": _moon(),
        "night cloud": kit.cloud((84, 42, 112), (150, 88, 156)),
        "far city": kit.skyline(7, FAR_CITY, 0.62, 92, 8),
        "near city": kit.skyline(8, NEAR_CITY, 0.3, 112, 22),
        "tower": _tower(),
        "knob": _knob(),
        "garland": _garland(),
        "gate roof": _gate_roof(),
        "lantern": _lantern(),
        "war drum": kit.pad(shaded(LACQUER), (176, 132, 124), shaded(LACQUER, 0.2)),
        "blossom": kit.petal(lit(PINK, 0.5), 14, 8),
    }


def _moon() -> pygame.Surface:
    brush = sheet(176, 176, 0)
    brush.solid(oval(0, 88, 87), (226, 196, 220), 9, inked=False)
    for across, up, radius in ((-30, 22, 18), (26, -26, 13), (32, 36, 8), (-14, -44, 8), (6, 4, 5)):
        brush.flat(oval(across, 88 + up, radius), (204, 170, 206))
    return kit.haloed(brush.finish(), 118, (226, 150, 210), 255)


def _tower() -> pygame.Surface:
    brush = sheet(150, 450, 0)
    wall = mix(NIGHT, COURTYARD_HAZE, 0.42)
    kit.pagoda(brush, 0, 0, 72, 7, wall, mix(NEON, wall, 0.35))
    return brush.finish()


def _knob() -> pygame.Surface:
    brush = sheet(32, 32)
    brush.solid(rounded([(-14, 2), (14, 2), (6, 20), (0, 31), (-6, 20)]), shaded(GOLD, 0.35), 3)
    return brush.finish()


def _garland() -> pygame.Surface:
    brush = sheet(420, 84, 1.2)
    kit.cord(brush, [(x, 50 + 32 * (x / 210) ** 2) for x in range(-210, 211, 15)])
    for x, paper in ((-140, EMBER), (0, GOLD), (140, PINK)):
        kit.lantern(brush, x, 32 + 32 * (x / 210) ** 2, paper, 0.5)
    return brush.finish()


def _gate_roof() -> pygame.Surface:
    brush = sheet(420, 130)
    brush.solid(box(-70, 3, 140, 26), shaded(LACQUER, 0.3), 3)
    roof = kit.eaves(204, 22, 92)
    brush.solid(roof, (40, 70, 104), 8)
    for x in range(-120, 121, 24):
        brush.stroke([(x, 26), (x * 0.3, 106 - abs(x) * 0.12)], (30, 48, 82), 1.6)
    brush.stroke([*roof[-10:], *roof[:10]], NEON, 2.5)
    brush.solid(box(-52, 110, 104, 12), GOLD, 2)
    return brush.finish()


def _lantern() -> pygame.Surface:
    brush = sheet(72, 150)
    kit.cord(brush, [(0, 150), (0, 70)])
    kit.lantern(brush, 0, 66, mix(EMBER, PAPER, 0.05))
    return brush.finish()
