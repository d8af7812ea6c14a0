"""What the stages' flats are painted with. A flat is measured in stage pixels, with y up from its foot."""

from collections.abc import Sequence
from random import Random

import pygame

from game.body.anatomy import Spot
from game.render.brush import Brush, oval, rounded
from game.render.palette import GOLD, INK, NEON, NIGHT, PINK, Colour, lit, mix, shaded
from game.render.stage.pieces import FINENESS

Flats = dict[str, pygame.Surface]  # by the names that game/render/stage/sets.py knows them by

SKYLINE_WIDTH = 900


def sheet(width: float, height: float, outline: float = 1.6) -> Brush:
    """With x from its middle."""
    return Brush((-width / 2, 0), (width / 2, height), FINENESS, outline, oversize=2)


def box(left: float, bottom: float, width: float, height: float) -> list[Spot]:
    return [(left, bottom), (left + width, bottom), (left + width, bottom + height), (left, bottom + height)]


def both_ways(spots: Sequence[Spot]) -> list[Spot]:
    """A whole outline from its right half."""
    return [*spots, *((-x, y) for x, y in reversed(spots))]


def haloed(picture: pygame.Surface, radius: float, colour: Colour, strength: int) -> pygame.Surface:
    """Over a round glow, which reaches `radius` from its middle."""
    side = round(2 * radius * FINENESS)
    glow = pygame.Surface((side, side), pygame.SRCALPHA)
    glow.fill((*colour, 0))
    for ring in range(side // 2, 0, -1):
        alpha = round(strength * (1 - 2 * ring / side) ** 1.6)
        pygame.draw.circle(glow, (*colour, alpha), (side / 2, side / 2), ring)
    glow.blit(picture, picture.get_rect(center=glow.get_rect().center))
    return glow


def cloud(colour: Colour, lining: Colour) -> pygame.Surface:
    """Curled, as on a painted screen."""
    brush = sheet(260, 56, 0)
    for lift, tone in ((3, lining), (0, colour)):
        brush.stroke([(-120, 14 + lift), (70, 14 + lift)], tone, 13)
        brush.stroke([(-30, 6 + lift), (122, 6 + lift)], tone, 10)
        for x, y, radius in ((-62, 23, 15), (-32, 30, 22), (0, 25, 17), (26, 20, 12)):
            brush.flat(oval(x, y + lift, radius * 1.25, radius), tone)
    brush.stroke(
        [*oval(-32, 28, 13, 10)[26:], *oval(-32, 28, 13, 10)[:17], *oval(-37, 28, 8, 6)[17:]], lining, 1.6
    )
    return brush.finish()


def eaves(half: float, y: float, rise: float) -> list[Spot]:
    """A roof whose tips turn up."""
    under = rounded([(0, y), (half * 0.8, y), (half, y + rise * 0.42)], closed=False)
    over = rounded([(half, y + rise * 0.42), (half * 0.55, y + rise * 0.3), (half * 0.2, y + rise)], False)
    return both_ways([*under, *over])


def pagoda(
    brush: Brush, x: float, foot: float, half: float, storeys: int, wall: Colour, neon: Colour
) -> None:
    def moved(spots: Sequence[Spot]) -> list[Spot]:
        return [(x + across, up) for across, up in spots]

    for storey in range(storeys):
        width, height = half * (1 - 0.55 * storey / storeys), half * 0.72
        y = foot + height * storey
        brush.flat(moved(box(-width * 0.52, y, width * 1.04, height)), wall)
        for across in (-0.3, 0, 0.3):
            window = box(width * (across - 0.07), y + height * 0.22, width * 0.14, height * 0.3)
            brush.flat(moved(window), mix(wall, GOLD, 0.45 if across else 0.8))
    for storey in range(storeys):
        width, y = half * (1 - 0.55 * storey / storeys), foot + half * 0.72 * (storey + 0.62)
        roof = moved(eaves(width, y, half * 0.42))
        brush.flat(roof, shaded(wall, 0.25))
        brush.stroke([*roof[-10:], *roof[:10]], neon, max(1.2, half / 45))
    brush.stroke([(x, y), (x, y + half * 0.95)], wall, max(1.5, half / 22))
    brush.flat(oval(x, y + half * 0.95, max(1.5, half / 24)), neon)


def skyline(seed: int, wall: Colour, haze: float, height: int, lowest: int) -> pygame.Surface:
    """A row of towers that joins up with itself. The more haze, the less of the neon gets through."""
    rng, brush = Random(seed), sheet(SKYLINE_WIDTH, height, 0)
    x, end = -SKYLINE_WIDTH / 2, SKYLINE_WIDTH / 2
    brush.flat(box(x, 0, SKYLINE_WIDTH, 3), wall)
    while x < end - 40:
        width, top = min(rng.uniform(34, 78), end - x - 18), rng.uniform(lowest, height - 26)
        x += 8
        neon = mix(rng.choice((NEON, PINK, PINK, GOLD)), wall, haze)
        brush.flat(box(x, 0, width, top), wall)
        brush.flat(box(x + width - 5, 0, 5, top), mix(wall, neon, 0.13))
        if rng.random() < 0.45:  # a temple's roof, even up here
            roof = [(x + width / 2 + across, up) for across, up in eaves(width / 2 + 8, top - 3, 22)]
            brush.flat(roof, wall)
            brush.stroke([*roof[-10:], *roof[:10]], neon, 1.3)
        else:
            brush.flat(box(x + width * 0.25, top, width * 0.5, 7), wall)
            brush.stroke([(x + width / 2, top), (x + width / 2, top + rng.uniform(8, 24))], wall, 2)
            brush.flat(box(x, top - 2, width, 2), neon)
        for row in range(4, int(top) - 12, 11):
            for column in range(6, int(width) - 9, 9):
                if rng.random() < 0.26:
                    brush.flat(box(x + column, row, 4, 5), mix(neon, wall, rng.uniform(0.2, 0.6)))
        if haze < 0.4 and top > 62 and rng.random() < 0.5:
            sign = box(x + 5, top - 58, 14, 46)
            brush.flat(sign, mix(NIGHT, neon, 0.2))
            brush.stroke([*sign, sign[0]], neon, 1.8)
            for row in range(4):
                brush.flat(box(x + 9, top - 51 + 9 * row, rng.choice((3, 6)), 2.5), lit(neon))
        x += width + rng.uniform(-6, 12)
    return brush.finish()


def lantern(brush: Brush, x: float, y: float, paper: Colour, size: float = 1.0) -> None:
    brush.stroke([(x, y - 32 * size), (x, y - 62 * size)], GOLD, 4 * size)
    brush.solid(box(x - 12 * size, y - 35 * size, 24 * size, 70 * size), shaded(GOLD, 0.3))
    brush.solid(oval(x, y, 33 * size, 30 * size), paper, 7 * size)
    brush.flat(oval(x, y, 17 * size, 22 * size), lit(paper, 0.45))
    for across in (10 * size, 23 * size):
        brush.stroke([*oval(x, y, across, 29 * size), (x + across, y)], shaded(paper, 0.3), 1.2)


def pad(rim: Colour, skin: Colour, boss: Colour) -> pygame.Surface:
    """The great drum on a wall, for a body to bounce off. It is seen nearly edge on."""
    brush = sheet(130, 480, 2)
    brush.solid(rounded(oval(0, 240, 62, 236)), rim, 7)
    brush.solid(rounded(oval(0, 240, 48, 204)), skin, 6)
    for x, y in oval(0, 240, 55, 220):
        brush.flat(oval(x, y, 2, 4), shaded(GOLD, 0.15))
    for across, width in ((36, 1.5), (22, 3)):
        brush.stroke([*rounded(oval(0, 240, across, 4.2 * across)), (across, 240)], boss, width)
    brush.flat(rounded(oval(0, 240, 12, 50)), boss)
    return brush.finish()


def petal(colour: Colour, length: float, width: float) -> pygame.Surface:
    brush = sheet(length + 2, width + 2, 0)
    tip, middle = length / 2, width / 2 + 1
    outline = [(-tip, middle), (-tip, middle), (0, width + 2), (tip, middle), (tip, middle), (-tip / 3, 0)]
    brush.solid(rounded(outline), colour, 1.5, inked=False)
    return brush.finish()


def cord(brush: Brush, spots: Sequence[Spot]) -> None:
    brush.stroke(spots, INK, 2.5)
