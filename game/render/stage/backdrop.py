"""A stage's three layers, which slide past each other as the camera pans. scripts/stages paints them."""

from functools import cache, lru_cache
from pathlib import Path

import pygame

from game.base.paths import ASSETS
from game.body.anatomy import Spot
from game.fight.stages import Stage
from game.render.camera import FURTHEST_PAN
from game.render.canvas import PAGE, Canvas
from game.render.palette import Colour, mix
from game.render.picture import Picture, resampled

STAGE_SIZE = (PAGE.width + 2 * FURTHEST_PAN, PAGE.height)
PARALLAX = {"far": 0.2, "middle": 0.5, "near": 1.0}  # of the camera's pan


def layer_file(stage: Stage, layer: str) -> Path:
    return ASSETS / "stages" / f"{stage.replace(' ', '_')}_{layer}.png"


@lru_cache(maxsize=1)
def layers_of(stage: Stage) -> list[Picture]:
    return [_layer(pygame.image.load(layer_file(stage, layer))) for layer in PARALLAX]


def _layer(surface: pygame.Surface) -> Picture:
    return Picture(*surface.size, lambda _: surface)


def draw_stage(canvas: Canvas, stage: Stage, pan: float = 0.0) -> None:
    bounds = canvas.bounds
    zoom = max(bounds.width / PAGE.width, bounds.height / PAGE.height)
    left, top = bounds.centerx - STAGE_SIZE[0] * zoom / 2, bounds.centery - STAGE_SIZE[1] * zoom / 2
    for layer, share in zip(layers_of(stage), PARALLAX.values(), strict=True):
        canvas.stretch(layer, (left - round(pan * share), top, layer.width * zoom, layer.height * zoom))


@cache
def postcard(stage: Stage, size: tuple[int, int]) -> Picture:
    return resampled(size, lambda: pygame.image.load(layer_file(stage, "postcard")))


@lru_cache(maxsize=8)
def _light(colour: Colour) -> Picture:
    small = pygame.Surface((48, 48))
    for ring in range(23, 0, -1):
        pygame.draw.circle(small, mix((0, 0, 0), colour, (1 - ring / 23) ** 2), (24, 24), ring)
    return Picture(2, 2, lambda _: small)


def glow(canvas: Canvas, centre: Spot, radius: int, colour: Colour) -> None:
    canvas.draw(_light(colour), centre, radius, blend="add")
