"""The floor, whose lanes light up under whoever stands in them."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from game.body.anatomy import Spot
from game.fight.performer import LANES
from game.render.camera import Camera
from game.render.canvas import Bar, Canvas
from game.render.palette import NIGHT, Colour, lit, mix, shaded
from game.render.stage.sets import Paving

_GLOOM = (0.2, 0.14, 0.3)  # of each lane, toward the night
_APRON = 0.66  # the same, for the floor in front of the lanes
_SCUFFED = 3  # one slab in so many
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
    mortar = shaded(stone, 0.45)
    return _Tones(stone, shaded(stone, 0.16), lit(stone, 0.06), mortar, mortar if lane < 0 else edge)


def draw_floor(canvas: Canvas, camera: Camera, paving: Paving, lights: Sequence[Light]) -> None:
    view, slab = canvas.shown, paving.slab
    left, width = view.left, view.width
    edges: list[tuple[float, Bar]] = []
    lane, near = LANES - 1, camera.plane(LANES - 0.5)
    while near[1] < view.bottom:
        (far_x, top, far_scale, _), near = near, camera.plane(lane - 0.5)
        near_x, bottom, near_scale, _ = near
        light = lights[lane] if lane >= 0 else UNLIT
        tones, shadow = _tones(paving, lane, light), (bottom - top) / 5
        bars: list[Bar] = [
            (tones.shadow, left, top, width, shadow),
            (tones.stone, left, top + shadow - 1, width, 4 * shadow + 2),
        ]
        x, scale = (far_x + near_x) / 2, (far_scale + near_scale) / 2
        first = floor((left - far_x) / far_scale / slab) - 1
        mortar: list[Spot] = []  # one line, down one joint and up the next
        for number in range(first, first + ceil(width / far_scale / slab) + 3):
            at = (number + lane % 2 / 2) * slab
            far, close = (far_x + at * far_scale, top), (near_x + at * near_scale, bottom)
            mortar += (far, close) if number % 2 else (close, far)
            if (number + lane) % _SCUFFED == 0:
                bars.append(
                    (tones.scuff, x + (at + slab / 4) * scale, top + 3 * shadow, 0.4 * slab * scale, 2)
                )
        canvas.fill_all(bars)
        canvas.hairline(tones.mortar, mortar)
        for y in (top, bottom):  # these hide the mortar's way from joint to joint
            edges.append((light[1] - (lane < 0), (tones.edge, left, y - 1, width, 2 + round(light[1]))))
        lane -= 1
    canvas.fill_all(bar for _, bar in sorted(edges))  # the brighter of two lanes has the line between them
