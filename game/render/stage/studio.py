"""The practice room in which moves and situations are shown, and figures sketched in lines."""

from collections.abc import Sequence
from functools import cache
from math import ceil, cos, floor

import pygame

from game.base.caches import cached
from game.body.anatomy import LIMBS, SKELETON, Bone, Spot
from game.body.pose import Pose
from game.fight.performer import LANES
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.palette import DUSK, GOLD, NEON, PAPER, Colour, mix
from game.render.picture import Picture, resampled
from game.render.shapes import disc
from game.render.stage.backdrop import postcard

_GRID = 0.5  # m


@cache
def _sky() -> pygame.Surface:
    """The courtyard's sky, seen through a paper screen."""
    sky = postcard("courtyard", (232, 135)).paint(1).subsurface(36, 0, 160, 90)
    sky = pygame.transform.gaussian_blur(sky, 2)
    sky.fill((120, 120, 140), special_flags=pygame.BLEND_RGB_MULT)
    sky.fill((50, 30, 66), special_flags=pygame.BLEND_RGB_MIN)
    sky.fill((16, 12, 26), special_flags=pygame.BLEND_RGB_ADD)
    return sky


@cached(8)
def _view(width: int, height: int) -> Picture:
    """As much of the sky as fills an area. Stretching it for every frame would cost a third of one."""
    shown = pygame.Rect(0, 0, width, height).fit(_sky().get_rect()).move_to(bottom=_sky().height)
    return resampled((width, height), lambda: _sky().subsurface(shown))


def draw_studio(canvas: Canvas, area: pygame.Rect | pygame.FRect, camera: Camera) -> None:
    """A lattice of half-metre squares behind three lanes of matting."""
    canvas.place(_view(ceil(area.width), ceil(area.height)), area.topleft, "topleft")
    lattice = mix(DUSK, PAPER, 0.04)
    left, right = sorted(camera.unproject(corner)[0] for corner in (area.topleft, area.topright))
    for line in range(floor(left / _GRID), ceil(right / _GRID) + 1):
        x = camera.project(line * _GRID, 0)[0]
        thick = 3 if line == 0 else 1
        canvas.fill(lattice, (x - thick / 2, area.top, thick, area.height))
    for line in range(1, 8):
        y = camera.project(0, line * _GRID)[1]
        canvas.fill(lattice, (area.left, y, area.width, 1))
    edges = sorted(camera.project(0, 0, edge - 0.5)[1] for edge in range(LANES + 1))
    for lane, y in enumerate(edges):
        mat = mix(DUSK, GOLD, (0.1, 0.2, 0.14, 0.0)[lane])
        canvas.fill(mat, (area.left, y, area.width, max(0, area.bottom - y)))
        canvas.fill(mix(DUSK, NEON, 0.45), (area.left, y, area.width, 1))


def stick_figure(camera: Camera, pose: Pose, depth: float) -> tuple[list[list[Spot]], Spot]:
    """Its lines, and the middle of its head."""
    hips = pose.shown("pelvis")[0]

    def seen(*spots: Spot) -> list[Spot]:
        return [camera.project(hips + (x - hips) * cos(pose.spin), y, depth) for x, y in pose.turned(spots)]

    limbs = [seen(pose.root(limb), pose.spot(limb.joint), pose.spot(limb.tip)) for limb in LIMBS]
    return [*limbs, seen(pose.spot("pelvis"), pose.shoulder())], camera.project(*pose.shown("head"), depth)


def draw_stick_figure(
    canvas: Canvas, camera: Camera, pose: Pose, colour: Colour, width: int, depth: float = 1.0
) -> None:
    chains, head = stick_figure(camera, pose, depth)
    for chain in chains:
        draw_rope(canvas, chain, colour, width)
    radius = round(SKELETON[Bone.HEAD].radius * camera.scale(depth))
    canvas.place(disc(radius, None, colour, width) if width > 4 else disc(radius, colour), head)


def draw_rope(canvas: Canvas, pixels: Sequence[tuple[float, float]], colour: Colour, width: int) -> None:
    canvas.lines(colour, pixels, width)
    for pixel in pixels if width > 3 else ():
        canvas.draw(disc(width / 2, colour), pixel)
