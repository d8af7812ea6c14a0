"""The falling floor's surroundings: an eclipse, and the city far below. The game draws the tiles."""

from random import Random

import pygame

from game.render.brush import oval, rounded
from game.render.palette import EMBER, GOLD, INK, NEON, NIGHT, mix, shaded
from game.render.stage.sets import HEIGHTS_HAZE, ROCK
from game.render.stage.tiles import CRACKINGS
from scripts.stages import kit
from scripts.stages.kit import Flats, sheet


def heights() -> Flats:
    return {
        "eclipse": _eclipse(),
        "storm cloud": kit.cloud((62, 24, 74), (170, 62, 84)),
        "city below": kit.skyline(5, mix(NIGHT, HEIGHTS_HAZE, 0.3), 0.4, 90, 24),
        "island": _island(),
        "obelisk tip": _tip(1),
        "obelisk root": _tip(-1),
        "ward": kit.pad(shaded(ROCK, 0.3), (120, 36, 70), EMBER),
        "cinder": kit.petal(mix(EMBER, GOLD, 0.5), 9, 5),
        **{f"cracks {number}": _cracks(number) for number in range(1, CRACKINGS + 1)},
    }


def _eclipse() -> pygame.Surface:
    brush = sheet(232, 232, 0)
    brush.flat(rounded(oval(0, 116, 115)), (255, 170, 116))
    brush.flat(rounded(oval(4, 119, 109)), (22, 14, 44))
    return kit.haloed(brush.finish(), 165, (255, 96, 70), 255)


def _island() -> pygame.Surface:
    brush, colour = sheet(184, 290, 0), mix(NIGHT, HEIGHTS_HAZE, 0.15)
    rock = [(-90, 126), (90, 126), (60, 80), (30, 70), (4, 2), (-34, 64), (-64, 82)]
    brush.flat(rock, colour)
    brush.flat([(90, 126), (60, 80), (30, 70), (4, 2), (18, 76), (52, 96)], mix(colour, EMBER, 0.16))
    kit.pagoda(brush, 0, 126, 52, 3, colour, mix(colour, NEON, 0.6))
    return brush.finish()


def _tip(way: int) -> pygame.Surface:
    brush, base = sheet(52, 90), 45 - 50 * way
    brush.solid(
        [(-24, base), (24, base), (24, base + 8 * way), (0, 45 + 42 * way), (-24, base + 8 * way)], ROCK, 7
    )
    return brush.finish()


def _cracks(number: int) -> pygame.Surface:
    rng, brush = Random(2), sheet(160, 44)
    for crack in range(2 * number):
        way = pygame.Vector2(1, 0).rotate(137 * crack + 20)
        spots = [way.rotate(rng.uniform(-22, 22)) * reach for reach in (0.0, 0.3, 0.6, 0.92)]
        line = [(78 * x, 22 + 21 * y) for x, y in spots]
        brush.stroke(line, INK, 3.4)
        brush.stroke(line, mix(EMBER, GOLD, number / CRACKINGS), 1.4 * (number > 1) + 0.2)
    return brush.finish()
