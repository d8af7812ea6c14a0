"""The practice room in which moves and situations are shown, and figures sketched in lines."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, floor

import pygame

from game.base.caches import cached
from game.body.anatomy import LIMBS, SKELETON, Bone
from game.body.pose import Pose
from game.fight.performer import LANES
from game.render.camera import SCREEN, Camera
from game.render.palette import DUSK, GOLD, NEON, PAPER, Colour, mix
from game.render.stage.backdrop import postcard

_GRID = 0.5  # m


@cached(1)
def _view() -> pygame.Surface:
    """The courtyard's sky, seen through a paper screen."""
    sky = postcard("courtyard", (232, 135)).subsurface(36, 0, 160, 90)
    sky = pygame.transform.gaussian_blur(sky, 2)
    sky.fill((120, 120, 140), special_flags=pygame.BLEND_RGB_MULT)
    sky.fill((50, 30, 66), special_flags=pygame.BLEND_RGB_MIN)
    sky.fill((16, 12, 26), special_flags=pygame.BLEND_RGB_ADD)
    return pygame.transform.smoothscale(sky, SCREEN)


def draw_studio(screen: pygame.Surface, area: pygame.Rect, camera: Camera) -> None:
    """A lattice of half-metre squares behind three lanes of matting."""
    screen.blit(_view(), area, (0, SCREEN[1] - area.height, *area.size))
    lattice = mix(DUSK, PAPER, 0.04)
    left, right = sorted(camera.unproject(corner)[0] for corner in (area.topleft, area.topright))
    for line in range(floor(left / _GRID), ceil(right / _GRID) + 1):
        x = camera.project(line * _GRID, 0)[0]
        pygame.draw.line(screen, lattice, (x, area.top), (x, area.bottom), 3 if line == 0 else 1)
    for line in range(1, 8):
        y = camera.project(0, line * _GRID)[1]
        pygame.draw.line(screen, lattice, (area.left, y), (area.right, y))
    edges = sorted(camera.project(0, 0, edge - 0.5)[1] for edge in range(LANES + 1))
    for lane, y in enumerate(edges):
        mat = mix(DUSK, GOLD, (0.1, 0.2, 0.14, 0.0)[lane])
        pygame.draw.rect(screen, mat, (area.left, y, area.width, max(0, area.bottom - y)))
        pygame.draw.line(screen, mix(DUSK, NEON, 0.45), (area.left, y), (area.right, y))


def draw_stick_figure(
    screen: pygame.Surface, camera: Camera, pose: Pose, colour: Colour, width: int, depth: float = 1.0
) -> None:
    chains = [[pose.root(limb), pose.spot(limb.joint), pose.spot(limb.tip)] for limb in LIMBS]
    for chain in (*chains, [pose.spot("pelvis"), pose.shoulder()]):
        draw_rope(screen, [camera.project(*spot, depth) for spot in chain], colour, width)
    head = camera.project(*pose.spot("head"), depth)
    pygame.draw.aacircle(
        screen, colour, head, SKELETON[Bone.HEAD].radius * camera.scale(depth), width if width > 4 else 0
    )


def draw_rope(
    screen: pygame.Surface, pixels: Sequence[tuple[float, float]], colour: Colour, width: int
) -> None:
    for start, end in pairwise(pixels):
        pygame.draw.aaline(screen, colour, start, end, width)
    for pixel in pixels if width > 3 else ():
        pygame.draw.aacircle(screen, colour, pixel, width / 2)
