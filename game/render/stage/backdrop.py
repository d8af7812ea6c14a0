"""A stage's three layers, which slide past each other as the camera pans. scripts/stages paints them."""

from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from pathlib import Path

import pygame

from game.base.caches import cached
from game.base.paths import ASSETS
from game.body.anatomy import Spot
from game.fight.stages import Stage
from game.render.camera import FURTHEST_PAN, SCREEN
from game.render.palette import Colour, mix

STAGE_SIZE = (SCREEN[0] + 2 * FURTHEST_PAN, SCREEN[1])
PARALLAX = {"far": 0.2, "middle": 0.5, "near": 1.0}  # of the camera's pan


def layer_file(stage: Stage, layer: str) -> Path:
    return ASSETS / "stages" / f"{stage.replace(' ', '_')}_{layer}.png"


@lru_cache(maxsize=1)
def layers_of(stage: Stage) -> list[pygame.Surface]:
    layers_of.cache_clear()  # so that two stages are never held at once
    with ThreadPoolExecutor() as pool:  # decoding lets go of the GIL
        far, *nearer = pool.map(pygame.image.load, [layer_file(stage, layer) for layer in PARALLAX])
    sky = pygame.Surface(far.size)
    sky.blit(far)
    for layer in nearer:
        layer.set_alpha(255, pygame.RLEACCEL)  # its empty and its solid parts then cost next to nothing
    return [sky, *nearer]


def draw_stage(screen: pygame.Surface, stage: Stage, pan: float = 0.0) -> None:
    for layer, share in zip(layers_of(stage), PARALLAX.values(), strict=True):
        screen.blit(layer, (-FURTHEST_PAN - round(pan * share), 0))


class Backdrop:
    """A stage that is kept as one picture while the camera rests, which is half the work to draw."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._kept: tuple[float, pygame.Surface] | None = None  # with the pan that it shows
        layers_of(stage)  # now, since the first picture has the fighters to paint

    def draw(self, screen: pygame.Surface, pan: float, resting: bool) -> None:
        if self._kept and self._kept[0] == pan:
            screen.blit(self._kept[1])
            return
        draw_stage(screen, self._stage, pan)
        if resting:
            # Copied, since SDL takes 15 ms to pack the layers afresh for any other surface.
            picture = self._kept[1] if self._kept else pygame.Surface(screen.size, 0, screen)
            picture.blit(screen)
            self._kept = (pan, picture)


@cached(1)
def backdrop_of(stage: Stage) -> Backdrop:
    """One for a fight and its slow motion alike, since each holds a whole screen."""
    return Backdrop(stage)


@cache
def postcard(stage: Stage, size: tuple[int, int]) -> pygame.Surface:
    return pygame.transform.smoothscale(pygame.image.load(layer_file(stage, "postcard")), size)


@lru_cache(maxsize=8)
def _light(radius: int, colour: Colour) -> pygame.Surface:
    small = pygame.Surface((48, 48))
    for ring in range(23, 0, -1):
        pygame.draw.circle(small, mix((0, 0, 0), colour, (1 - ring / 23) ** 2), (24, 24), ring)
    return pygame.transform.smoothscale(small, (2 * radius, 2 * radius))


def glow(screen: pygame.Surface, centre: Spot, radius: int, colour: Colour) -> None:
    light = _light(radius, colour)
    screen.blit(light, light.get_rect(center=centre), special_flags=pygame.BLEND_RGB_ADD)
