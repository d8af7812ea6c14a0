"""The floor, whose lanes light up under whoever stands in them."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from game.fight.performer import LANES
from game.render.camera import Camera
from game.render.canvas import Bar, Canvas
from game.render.palette import NIGHT, Colour, lit, mix, shaded
from game.render.stage.sets import Paving

_GLOOM = (0.2, 0.14, 0.3)  # of each lane, toward the night
_APRON = 0.66  # the same, for the floor in front of the lanes
_GLOW = 0.26  # of a lane's light that its stone takes on

Light = tuple[Colour, float]  # on a lane, with its strength from 0 to 1
UNLIT: Light = (NIGHT, 0.0)


class _Tones(NamedTuple):
    stone: Colour
    shadow: Colour
    scuff: Colour
    mortar: Colour
    edge: Colour


@lru_cache(maxsize=64)
def _tones(paving: Paving, lane: int, light: Light) -> _Tones:
    colour, strength = light
    stone = mix(paving.stone, NIGHT, min(0.9, _APRON - 0.04 * lane) if lane < 0 else _GLOOM[lane])
    stone = mix(stone, colour, _GLOW * strength)
    edge = mix(mix(paving.stone, paving.light, 0.3), lit(colour, 0.25), strength)
    return _Tones(stone, shaded(stone, 0.16), lit(stone, 0.06), shaded(stone, 0.45), edge)


def draw_floor(canvas: Canvas, camera: Camera, paving: Paving, lights: Sequence[Light]) -> None:
    view, slab = canvas.bounds, paving.slab
    edges: list[tuple[float, Bar]] = []
    lane, near = LANES - 1, camera.plane(LANES - 0.5)
    while near[1] < view.bottom:
        (far_x, top, far_scale, _), near = near, camera.plane(lane - 0.5)
        near_x, bottom, near_scale, _ = near
        light = lights[lane] if lane >= 0 else UNLIT
        tones, shadow = _tones(paving, lane, light), (bottom - top) / 5
        first, last = (
            floor((view.left - far_x) / far_scale / slab),
            ceil((view.right - far_x) / far_scale / slab),
        )
        joints = [(number + lane % 2 / 2) * slab for number in range(first, last)]
        x, scale = (far_x + near_x) / 2, (far_scale + near_scale) / 2
        canvas.fill_all(
            [
                (tones.shadow, view.left, top, view.width, shadow),
                (tones.stone, view.left, top + shadow - 1, view.width, 4 * shadow + 2),
                *(
                    (tones.scuff, x + (at + 0.25 * slab) * scale, top + 3 * shadow, 0.4 * slab * scale, 2)
                    for at in joints
                ),
            ]
        )
        ends = [
            end
            for at in joints
            for end in ((far_x + at * far_scale, top), (near_x + at * near_scale, bottom))
        ]
        canvas.hairlines(tones.mortar, ends)
        for y in (top, bottom) if lane >= 0 else ():
            edges.append((light[1], (tones.edge, view.left, y - 1, view.width, 2 + round(light[1]))))
        lane -= 1
    canvas.fill_all(bar for _, bar in sorted(edges))  # the brighter of two lanes has the line between them
