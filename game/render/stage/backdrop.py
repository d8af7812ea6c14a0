"""A stage behind its floor: a sky, and layers that pan and zoom by less the further off they are."""

from collections.abc import Sequence
from functools import cache
from math import sin

import pygame
from pygame import FRect

from game.base.caches import cached
from game.body.anatomy import Spot
from game.fight.performer import LANES
from game.fight.stages import Stage
from game.render.camera import Camera, nearness
from game.render.canvas import Canvas
from game.render.palette import PAPER, Colour, mix
from game.render.picture import Picture, resampled
from game.render.stage.floor import UNLIT, Light, draw_floor
from game.render.stage.pieces import PIXELS_PER_METRE, Flat, draw_pieces, flat_file, flat_picture
from game.render.stage.sets import SETS, Set
from game.render.stage.walls import draw_wall

_BACK = LANES - 0.5  # the depth at which the floor ends
_SKY_HEIGHT, _BAND = 600, 12  # pixels
_MOTES = 5
_ICE: Colour = (170, 228, 255)


def draw_stage(
    canvas: Canvas,
    stage: Stage,
    camera: Camera = Camera(),  # noqa: B008 (it is frozen)
    walls: Spot = (-2.75, 2.75),
    lights: Sequence[Light] = (UNLIT,) * LANES,
    clock: float = 0.0,
    icy: bool = False,
) -> None:
    """All of it that is behind the fighters, out to the edges of the window."""
    scenery = _frozen(stage) if icy else SETS[stage]
    drifted = [round(drift * clock * canvas.scale) for drift in _drifts(stage)]
    canvas.draw_kept(
        (stage, icy, camera, walls, tuple(lights), drifted),
        lambda: _draw_set(canvas, scenery, camera, walls, lights, clock),
    )
    if scenery.mote:
        _draw_motes(canvas, camera, flat_picture(scenery.mote, 1.0), clock)


@cache
def _frozen(stage: Stage) -> Set:
    scenery = SETS[stage]
    return scenery._replace(paving=scenery.paving and scenery.paving._replace(stone=_ICE, light=PAPER))


def flats_of(stage: Stage) -> list[str]:
    scenery = SETS[stage]
    groups = (pieces for _, pieces in (*scenery.layers, *scenery.wall.uprights))
    return [scenery.wall.pad, *(each.name for pieces in groups for each in pieces if isinstance(each, Flat))]


@cache
def _drifts(stage: Stage) -> list[float]:
    return [each.drift for _, pieces in SETS[stage].layers for each in pieces if isinstance(each, Flat)]


def _draw_set(
    canvas: Canvas, scenery: Set, camera: Camera, walls: Spot, lights: Sequence[Light], clock: float
) -> None:
    view, (middle, horizon, _, _) = canvas.shown, camera.plane(_BACK)
    near_zoom = camera.pixels_per_metre / PIXELS_PER_METRE
    outdoors = FRect(view.left, view.top, view.width, horizon - view.top) if scenery.paving else view
    if half := scenery.window * near_zoom / 2:
        outdoors = outdoors.clip(middle - half, view.top, 2 * half, view.height)
    if outdoors:
        with canvas.clipped(outdoors):
            _draw_sky(canvas, scenery, outdoors, horizon)
            for follows, pieces in scenery.layers:
                if follows < 1:
                    zoom = near_zoom**follows
                    x = camera.origin[0] - camera.focus * PIXELS_PER_METRE * nearness(_BACK) * zoom * follows
                    draw_pieces(canvas, pieces, (x, horizon), zoom, outdoors, clock)
    if scenery.paving:
        draw_floor(canvas, camera, scenery.paving, lights)
        draw_pieces(canvas, scenery.layers[-1].pieces, (middle, horizon), near_zoom, view, clock)
    for x in walls:
        draw_wall(canvas, camera, scenery.wall, x)


def _draw_sky(canvas: Canvas, scenery: Set, view: FRect, horizon: float) -> None:
    """In bands too alike to tell apart, which costs a fifth as much as stretching a picture."""
    bands, left, width = _bands(scenery.sky), view.left, view.width
    shown = range(scenery.skyline // _BAND, min(len(bands), int((horizon - view.top) / _BAND) + 1))
    canvas.fill_all(
        [
            (bands[0], left, horizon, width, max(0, view.bottom - horizon)),
            (bands[-1], left, view.top, width, max(0, horizon - _SKY_HEIGHT - view.top + 1)),
            *[(bands[band], left, horizon - _BAND * (band + 1), width, _BAND + 0.01) for band in shown],
        ]
    )


@cache
def _bands(colours: tuple[Colour, ...]) -> list[Colour]:
    places = (height / _SKY_HEIGHT * (len(colours) - 1) for height in range(0, _SKY_HEIGHT, _BAND))
    return [mix(colours[int(place)], colours[int(place) + 1], place % 1) for place in places]


def _draw_motes(canvas: Canvas, camera: Camera, picture: Picture, clock: float) -> None:
    """Each falls through a stretch of air a few metres wide, and comes round again out of sight."""
    view, zoom = canvas.bounds.inflate(60, 60), camera.scale(_BACK) / PIXELS_PER_METRE
    for number in range(_MOTES):
        own = clock * (0.8 + 0.07 * number) + 17 * number
        x, y = 331 * number - 70 * own - 200 * camera.focus + 24 * sin(1.7 * own), 97 * number + 46 * own
        spot = (view.left + x % view.width, view.top + y % view.height)
        canvas.draw(picture, spot, zoom, 40 * sin(2.3 * own) + 50 * number, rough=True)


@cached(8)
def postcard(stage: Stage, size: Spot) -> Picture:
    return resampled(size, lambda: pygame.image.load(flat_file(f"{stage} postcard")))
