"""The stage: a temple courtyard above a neon city. Painted once, then only copied."""

from functools import cache
from random import Random

import pygame

from game.anatomy import Spot
from game.fight.performer import LANES
from game.fight.stages import Stage
from game.ragdoll.world import WALL
from game.render.brush import Brush, oval, rounded
from game.render.camera import SCREEN, Camera
from game.render.palette import DUSK, EMBER, GOLD, INK, LACQUER, NEON, NIGHT, PAPER, PINK, Colour, mix, shaded

_WIDTH, _HEIGHT = SCREEN
_CAMERA = Camera()
_BACK_EDGE = _CAMERA.project(0, 0, LANES - 0.5)[1]  # the pixel row where the floor ends
_SKY = ((14, 12, 40), (40, 26, 84), (104, 44, 118), (196, 84, 124))
_STONE = (92, 78, 120)


@cache
def courtyard() -> pygame.Surface:
    rng = Random(7)
    stage = _gradient(_SKY, (_WIDTH, round(_BACK_EDGE)), SCREEN)
    _heavens(stage, rng)
    for distance, tallest in ((0.72, 250), (0.45, 200), (0.2, 140)):
        _skyline(stage, rng, distance, tallest)
    # The brush has y up, so these are painted from the bottom of the screen.
    brush = Brush((0, 0), SCREEN, 1, 1.6, oversize=2)
    _floor(brush, rng)
    _balustrade(brush)
    for way in (-1, 1):
        _pavilion(brush, way)
    stage.blit(brush.finish())
    for way in (-1, 1):
        glow(stage, (_WIDTH / 2 + way * 492, 218), 95, (92, 44, 14))
    return stage


def glow(screen: pygame.Surface, centre: Spot, radius: int, colour: Colour) -> None:
    small = pygame.Surface((48, 48))
    for ring in range(23, 0, -1):
        pygame.draw.circle(small, mix((0, 0, 0), colour, (1 - ring / 23) ** 2), (24, 24), ring)
    light = pygame.transform.smoothscale(small, (2 * radius, 2 * radius))
    screen.blit(light, light.get_rect(center=centre), special_flags=pygame.BLEND_RGB_ADD)


def _gradient(colours: tuple[Colour, ...], size: tuple[int, int], canvas: tuple[int, int]) -> pygame.Surface:
    column = pygame.Surface((1, len(colours)))
    for row, colour in enumerate(colours):
        column.set_at((0, row), colour)
    surface = pygame.Surface(canvas)
    surface.blit(pygame.transform.smoothscale(column, size))
    return surface


def _heavens(stage: pygame.Surface, rng: Random) -> None:
    for _ in range(110):
        spot = (rng.uniform(0, _WIDTH), rng.uniform(0, 300))
        pygame.draw.aacircle(stage, mix(DUSK, PAPER, rng.uniform(0.15, 0.8)), spot, rng.choice((1, 1, 1, 2)))
    moon = (868, 226)
    glow(stage, moon, 260, (80, 56, 84))
    pygame.draw.aacircle(stage, (206, 172, 204), moon, 74)
    for across, down, radius in ((-26, -18, 16), (22, 24, 11), (28, -30, 7), (-12, 38, 7)):
        pygame.draw.aacircle(stage, (190, 154, 194), (moon[0] + across, moon[1] + down), radius)
    for x, y, length in ((740, 262, 190), (880, 282, 170), (250, 214, 210), (340, 232, 170)):
        pygame.draw.rect(stage, mix(_SKY[1], _SKY[2], 0.75), (x, y, length, 13), border_radius=7)


def _skyline(stage: pygame.Surface, rng: Random, distance: float, tallest: int) -> None:
    """One row of towers. The further off, the more of the sky's haze it takes on."""
    wall = mix(NIGHT, _SKY[2], distance)
    x = -rng.randrange(30)
    while x < _WIDTH:
        width, height = rng.randrange(38, 84), round(tallest * rng.uniform(0.5, 1))
        tower = pygame.Rect(x, _BACK_EDGE - height, width, height)
        stage.fill(wall, tower)
        neon = mix(rng.choice((NEON, PINK, PINK, GOLD)), wall, 0.25 + distance * 0.6)
        if rng.random() < 0.4:  # a pagoda's roof, even up here
            eaves = [
                (x - 9, tower.top - 5),
                (x + 6, tower.top - 3),
                (tower.centerx, tower.top - 22),
                (tower.right - 6, tower.top - 3),
                (tower.right + 9, tower.top - 5),
                (tower.right, tower.top + 4),
                (x, tower.top + 4),
            ]
            pygame.draw.polygon(stage, wall, eaves)
            pygame.draw.aalines(stage, neon, False, eaves[:5])
        else:
            stage.fill(wall, (tower.centerx - 1, tower.top - rng.randrange(26), 2, 26))
            stage.fill(neon, (x, tower.top, width, 2))
        for row in range(tower.top + 12, tower.bottom, 11):
            for column in range(x + 6, tower.right - 7, 9):
                if rng.random() < 0.24:
                    stage.fill(mix(neon, wall, 0.45), (column, row, 4, 5))
        if distance < 0.5 and rng.random() < 0.4:
            sign = pygame.Rect(x + 5, tower.top + 14, 14, 46)
            glow(stage, sign.center, 52, mix((0, 0, 0), neon, 0.4))
            pygame.draw.rect(stage, neon, sign, 2, border_radius=3)
            for row in range(sign.top + 8, sign.bottom - 5, 8):
                stage.fill(neon, (sign.x + 4, row, rng.choice((3, 6)), 2))
        x += width + rng.randrange(2, 26)


def _on_floor(x: float, depth: float) -> Spot:
    across, down = _CAMERA.project(x, 0, depth)
    return across, _HEIGHT - down


def _floor(brush: Brush, rng: Random) -> None:
    """Each lane is one course of flagstones, between lines of light."""
    slab = WALL / 3.5
    for lane in range(LANES - 1, -3, -1):
        near, far = lane - 0.5, lane + 0.5
        tone = mix(_STONE, NIGHT, 0.62 if lane < 0 else (0.12, 0.0, 0.24)[lane])
        for number in range(-6, 6):
            left = (number + 0.5 * (lane % 2)) * slab
            corners = [
                _on_floor(left, near),
                _on_floor(left + slab, near),
                _on_floor(left + slab, far),
                _on_floor(left, far),
            ]
            brush.flat(corners, mix(tone, PINK, rng.uniform(0.0, 0.09)))
            brush.stroke([corners[0], corners[3]], shaded(tone, 0.6), 1.6)
    for radius, width in ((1.25, 3.0), (1.1, 1.2)):
        ring = [_on_floor(x, 1 + depth) for x, depth in oval(0, 0, radius)]
        brush.stroke(rounded([*ring, ring[0]], closed=False), mix(_STONE, GOLD, 0.34), width)
    for edge in range(LANES + 1):
        line = [_on_floor(-4, edge - 0.5), _on_floor(4, edge - 0.5)]
        brush.stroke(line, mix(NIGHT, NEON, 0.22), 5)
        brush.stroke(line, mix(_STONE, NEON, 0.62), 1.4)


def _box(left: float, bottom: float, width: float, height: float) -> list[Spot]:
    return [(left, bottom), (left + width, bottom), (left + width, bottom + height), (left, bottom + height)]


def _balustrade(brush: Brush) -> None:
    floor = _HEIGHT - _BACK_EDGE + 2
    wood = shaded(LACQUER, 0.6)
    for x in range(10, _WIDTH, 35):
        brush.solid(_box(x - 2.5, floor, 5, 44), shaded(wood, 0.4))
    for height, thickness in ((0, 12), (38, 6), (58, 9)):
        brush.solid(_box(-5, floor + height, _WIDTH + 10, thickness), wood, 2)
    for x in range(10, _WIDTH, 210):
        brush.solid(_box(x - 9, floor, 18, 78), wood, 4)
        brush.solid(
            rounded(
                [
                    (x - 14, floor + 78),
                    (x + 14, floor + 78),
                    (x + 6, floor + 96),
                    (x, floor + 106),
                    (x - 6, floor + 96),
                ]
            ),
            shaded(GOLD, 0.4),
            3,
        )


def _pavilion(brush: Brush, way: int) -> None:
    """The wall at one end: a pillar, the corner of a roof, and a lantern."""

    def out(spots: list[Spot]) -> list[Spot]:
        return [(_WIDTH / 2 + way * x, y) for x, y in spots]

    wall = [_on_floor(way * (WALL + 0.06), depth) for depth in (LANES - 0.5, -0.5)]
    (far_x, far_y), (near_x, near_y) = ((abs(x - _WIDTH / 2), y) for x, y in wall)
    brush.solid(out([(far_x, far_y), (near_x, near_y), (near_x, 640), (far_x, 600)]), shaded(LACQUER, 0.75))
    for share, width in ((0.0, 26), (0.55, 34)):
        x, y = far_x + (near_x - far_x) * share, far_y + (near_y - far_y) * share
        brush.solid(out(_box(x, y, width, 600 - y)), shaded(LACQUER, 0.3 - 0.3 * share), 7)
        brush.solid(out(_box(x - 4, y - 4, width + 8, 26)), _STONE, 5)
        brush.solid(out(_box(x - 1, y + 44, width + 2, 7)), GOLD, 2)
    brush.stroke(out([(492, 590), (492, 530)]), INK, 2.5)
    brush.stroke(out([(492, 470), (492, 438)]), GOLD, 4)
    brush.solid(out(_box(480, 466, 24, 72)), shaded(GOLD, 0.3))
    brush.solid(out(oval(492, 502, 33, 30)), EMBER, 7)
    for across in (10, 22):
        brush.stroke(out([*oval(492, 502, across, 29), (492 + across, 502)]), LACQUER, 1.2)
    eave = rounded([(418, 616), (450, 578), (540, 580), (660, 590)], closed=False)
    ridge = rounded([(660, 760), (580, 650), (470, 600), (418, 616)], closed=False)
    brush.solid(out(eave + ridge), (40, 70, 104), 8)
    brush.stroke(out(eave), NEON, 2.5)


def postcard(stage: Stage, size: tuple[int, int]) -> pygame.Surface:
    return pygame.transform.smoothscale(courtyard(), size)
