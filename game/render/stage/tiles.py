"""The falling floor's tiles: whole, cracking, dropping, and coming back as outlines."""

from collections.abc import Sequence
from math import ceil, sin
from random import Random

import pygame

from game.base.caches import cached
from game.body.anatomy import Spot
from game.fight.falling_floor import COLUMNS, TILE_WIDTH, middle_of
from game.render.brush import Brush, brushwork
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.palette import DUSK, EMBER, GOLD, INK, LACQUER, NEON, mix, shaded
from game.render.picture import Picture

_SLAB = (104, 92, 140)
_THICKNESS, _JOINT = 20, 0.02  # pixels, and m between neighbours
_CRACKINGS = 4
_TREMBLING, _DROPPING, _RETURNING = 0.85, 1.08, 1.75  # wear at which each begins, or for a drop ends


def draw_tiles(canvas: Canvas, camera: Camera, lane: int, ground: Sequence[float]) -> None:
    for column in range(COLUMNS):
        wear = ground[lane * COLUMNS + column]
        if _DROPPING < wear < _RETURNING:
            continue
        picture, (x, y) = _tile(
            lane, column, -1 if wear >= _RETURNING else min(_CRACKINGS, ceil(wear * _CRACKINGS))
        )
        if 1 <= wear <= _DROPPING:
            y += 260 * ((wear - 1) / (_DROPPING - 1)) ** 2
        elif _TREMBLING < wear < 1:
            y += 2 * sin(wear * 500)
        canvas.place(picture, (camera.origin[0] + x, y), "topleft")


@cached(160)
def _tile(lane: int, column: int, cracks: int) -> tuple[Picture, Spot]:
    """With -1 for the outline of one that is on its way back. Its corner is from the middle of the screen."""
    camera, half = Camera(origin=(0, Camera().origin[1])), TILE_WIDTH / 2 - _JOINT

    def at(across: float, deep: float) -> Spot:
        x, y = camera.project(middle_of(column) + across * half, 0, lane + deep * 0.46)
        return x, -y

    top = [at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)]
    low = (min(x for x, _ in top) - 4, top[0][1] - _THICKNESS - 4)
    high = (max(x for x, _ in top) + 4, top[2][1] + 4)

    def paint(brush: Brush) -> None:
        if cracks < 0:
            brush.stroke([*top, top[0]], mix(DUSK, NEON, 0.6), 2)
            return
        stone = mix(shaded(_SLAB, (0.12, 0.0, 0.3)[lane]), LACQUER, 0.6 * (cracks / _CRACKINGS) ** 2)
        brush.solid(
            [
                top[0],
                top[1],
                (top[1][0] - 6, top[1][1] - _THICKNESS),
                (top[0][0] + 6, top[0][1] - _THICKNESS),
            ],
            shaded(stone, 0.55),
        )
        brush.solid(top, stone)
        brush.stroke([at(-0.96, -0.9), at(0.96, -0.9)], EMBER if cracks else NEON, 2)
        rng = Random(lane * COLUMNS + column)
        for number in range(2 * cracks):
            way = pygame.Vector2(1, 0).rotate(137 * number + 20 * column)
            crack = [at(*(way.rotate(rng.uniform(-22, 22)) * reach)) for reach in (0.0, 0.3, 0.6, 0.92)]
            brush.stroke(crack, INK, 3.4)
            brush.stroke(crack, mix(EMBER, GOLD, cracks / _CRACKINGS), 1.4 * (cracks > 1) + 0.2)

    return brushwork(low, high, 1, 1.4, paint, oversize=2), (low[0], -high[1])
