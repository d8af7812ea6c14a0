"""The falling floor's tiles: whole, cracking, dropping, and coming back as outlines."""

from math import ceil, sin

from game.fight.frame import Frame
from game.fight.performer import LANES
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.palette import DUSK, EMBER, LACQUER, NEON, lit, mix, shaded
from game.render.sizes import size_for
from game.render.stage.floor import Light
from game.render.stage.pieces import PIXELS_PER_METRE, flat_picture

CRACKINGS = 4

_SLAB = (104, 92, 140)
_GLOOM = (0.12, 0.05, 0.3)  # of each lane
_GLOW = 0.22  # of a lane's light that its tiles take on
_THICKNESS, _JOINT, _DROP = 0.09, 0.02, 1.2  # m
_DEEP = 0.45  # of a lane, from a tile's middle to its edge
_TREMBLING, _DROPPING, _RETURNING = 0.85, 1.08, 1.75  # wear at which each begins, or for a drop ends


def draw_tiles(canvas: Canvas, camera: Camera, lane: int, frame: Frame, light: Light) -> None:
    columns = len(frame.ground) // LANES
    width, view = 2 * frame.wall / columns, canvas.bounds
    whole = mix(shaded(_SLAB, _GLOOM[lane]), light[0], _GLOW * light[1])
    side = shaded(_SLAB, 0.65)
    rim = mix(mix(_SLAB, NEON, 0.5), lit(light[0], 0.25), light[1])
    for column, wear in enumerate(frame.ground[lane * columns : (lane + 1) * columns]):
        if _DROPPING < wear < _RETURNING:
            continue
        y = 0.01 * sin(wear * 500) * (_TREMBLING < wear < 1)
        y -= _DROP * ((wear - 1) / (_DROPPING - 1)) ** 2 * (1 <= wear <= _DROPPING)
        left, right = column * width - frame.wall + _JOINT, (column + 1) * width - frame.wall - _JOINT
        far, near = (
            (camera.project(left, y, depth), camera.project(right, y, depth))
            for depth in (lane + _DEEP, lane - _DEEP)
        )
        (x, top), (end, _) = near
        if max(end, far[1][0]) < view.left or min(x, far[0][0]) > view.right:
            continue
        if wear >= _RETURNING:
            canvas.lines(mix(DUSK, NEON, 0.6), [*far, *near[::-1], far[0]])
            continue
        cracks, thick = min(CRACKINGS, ceil(wear * CRACKINGS)), _THICKNESS * camera.pixels_per_metre
        stone = mix(whole, LACQUER, 0.6 * (cracks / CRACKINGS) ** 2)
        canvas.fill_convex(stone, [*far, *near[::-1]])
        canvas.fill_all(
            [(side, x, top, end - x, thick), (EMBER if cracks > 2 else rim, x, top - 1, end - x, 2)]
        )
        if cracks:
            picture = flat_picture(f"cracks {cracks}", size_for(camera.pixels_per_metre / PIXELS_PER_METRE))
            start, stop = max(x, far[0][0]), min(end, far[1][0])
            canvas.stretch(picture, (start, far[0][1], stop - start, top - far[0][1]), rough=True)
