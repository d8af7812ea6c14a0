"""What the stages are painted with. Brushes have y up and x from the middle. Surfaces have neither."""

from collections.abc import Sequence
from random import Random

import pygame

from game.body.anatomy import Spot
from game.fight.performer import LANES
from game.ragdoll.world import WALL
from game.render.brush import Brush, oval, rounded
from game.render.camera import Camera
from game.render.canvas import PAGE
from game.render.palette import DUSK, EMBER, GOLD, INK, NEON, NIGHT, PAPER, PINK, Colour, mix, shaded
from game.render.stage.backdrop import STAGE_SIZE

WIDTH, HEIGHT = STAGE_SIZE
HALF = WIDTH / 2
HORIZON = round(Camera().project(0, 0, LANES - 0.5)[1])  # the pixel row where the floor ends
BACK = HEIGHT - HORIZON  # the same, as a brush's y
Layers = tuple[pygame.Surface, pygame.Surface, pygame.Surface]


def wide_brush(outline: float = 1.6) -> Brush:
    return Brush((-HALF, 0), (HALF, HEIGHT), 1, outline, oversize=2)


def clear_sheet() -> pygame.Surface:
    return pygame.Surface(STAGE_SIZE, pygame.SRCALPHA)


def gradient(colours: Sequence[Colour], height: int = HORIZON + 4) -> pygame.Surface:
    column = pygame.Surface((1, len(colours)))
    for row, colour in enumerate(colours):
        column.set_at((0, row), colour)
    return pygame.transform.smoothscale(column, (WIDTH, height))


def on_floor(x: float, depth: float) -> Spot:
    across, down = Camera().project(x, 0, depth)
    return across - PAGE.centerx, HEIGHT - down


def box(left: float, bottom: float, width: float, height: float) -> list[Spot]:
    return [(left, bottom), (left + width, bottom), (left + width, bottom + height), (left, bottom + height)]


def flipped(spots: Sequence[Spot], way: int) -> list[Spot]:
    return [(way * x, y) for x, y in spots]


def stars(sky: pygame.Surface, rng: Random, count: int) -> None:
    for _ in range(count):
        spot = (rng.uniform(0, WIDTH), rng.uniform(0, 300))
        pygame.draw.aacircle(sky, mix(DUSK, PAPER, rng.uniform(0.15, 0.8)), spot, rng.choice((1, 1, 1, 2)))


def cloud(sheet: pygame.Surface, x: float, y: float, length: float, colour: Colour) -> None:
    for across, down, share in ((0, 0, 1.0), (0.3, 15, 0.9), (0.15, -13, 0.45)):
        pygame.draw.rect(sheet, colour, (x + across * length, y + down, share * length, 16), border_radius=8)


def paving(brush: Brush, rng: Random, stone: Colour, tint: Colour, light: Colour, slabs: float = 3.5) -> None:
    """Each lane is one course, between lines of light."""
    slab = WALL / slabs
    for lane in range(LANES - 1, -3, -1):
        near, far = lane - 0.5, lane + 0.5
        tone = mix(stone, NIGHT, 0.62 if lane < 0 else (0.14, 0.0, 0.26)[lane])
        for number in range(-9, 9):
            left = (number + 0.5 * (lane % 2)) * slab
            corners = [
                on_floor(left, near),
                on_floor(left + slab, near),
                on_floor(left + slab, far),
                on_floor(left, far),
            ]
            brush.flat(corners, mix(tone, tint, rng.uniform(0.0, 0.1)))
            brush.stroke([corners[0], corners[3]], shaded(tone, 0.6), 1.6)
            for _ in range(2):
                x, depth = left + rng.uniform(0.05, 0.6) * slab, lane + rng.uniform(-0.35, 0.35)
                brush.stroke(
                    [on_floor(x, depth), on_floor(x + 0.3 * slab * rng.random(), depth)],
                    shaded(tone, 0.2),
                    1.4,
                )
    for edge in range(LANES + 1):
        line = [on_floor(-4, edge - 0.5), on_floor(4, edge - 0.5)]
        brush.stroke(line, mix(NIGHT, light, 0.22), 5)
        brush.stroke(line, mix(stone, light, 0.62), 1.4)


def ring(brush: Brush, colour: Colour) -> None:
    for radius, width in ((1.25, 3.0), (1.1, 1.2)):
        spots = [on_floor(x, 1 + depth) for x, depth in oval(0, 0, radius)]
        brush.stroke(rounded([*spots, spots[0]], closed=False), colour, width)


def end_wall(brush: Brush, way: int, panel: Colour, post: Colour, footing: Colour) -> None:
    """Where the arena stops."""
    (far_x, far_y), (near_x, near_y) = (on_floor(WALL + 0.06, depth) for depth in (LANES - 0.5, -0.5))
    brush.solid(
        flipped(
            [(far_x, far_y), (near_x, near_y), (HALF + 9, near_y - 40), (HALF + 9, HEIGHT), (far_x, HEIGHT)],
            way,
        ),
        panel,
    )
    for share, width in ((0.0, 26), (0.5, 33), (1.0, 42)):
        x, y = far_x + (near_x - far_x) * share, far_y + (near_y - far_y) * share
        brush.solid(flipped(box(x, y, width, HEIGHT), way), shaded(post, 0.35 - 0.35 * share), 7)
        brush.solid(flipped(box(x - 4, y - 4, width + 8, 26), way), footing, 5)
        brush.solid(flipped(box(x - 1, y + 44, width + 2, 7), way), GOLD, 2)


def lantern(brush: Brush, x: float, y: float, paper: Colour = EMBER) -> None:
    brush.stroke([(x, HEIGHT), (x, y)], INK, 2.5)
    brush.stroke([(x, y - 32), (x, y - 64)], GOLD, 4)
    brush.solid(box(x - 12, y - 36, 24, 72), shaded(GOLD, 0.3))
    brush.solid(oval(x, y, 33, 30), paper, 7)
    for across in (10, 22):
        brush.stroke([*oval(x, y, across, 29), (x + across, y)], shaded(paper, 0.3), 1.2)


def skyline(
    stage: pygame.Surface, rng: Random, haze: Colour, distance: float, tallest: int, base: int = HORIZON + 4
) -> None:
    """One row of towers. The further off, the more of the sky's haze it takes on."""
    wall = mix(NIGHT, haze, distance)
    x = -rng.randrange(30)
    while x < WIDTH:
        width, height = rng.randrange(38, 84), round(tallest * rng.uniform(0.5, 1))
        tower = pygame.Rect(x, base - height, width, height)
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


def glow(surface: pygame.Surface, centre: Spot, radius: int, colour: Colour) -> None:
    small = pygame.Surface((48, 48))
    for ring in range(23, 0, -1):
        pygame.draw.circle(small, mix((0, 0, 0), colour, (1 - ring / 23) ** 2), (24, 24), ring)
    light = pygame.transform.smoothscale(small, (2 * radius, 2 * radius))
    surface.blit(light, light.get_rect(center=centre), special_flags=pygame.BLEND_RGB_ADD)
