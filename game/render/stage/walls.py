"""The walls at either end of a stage, with a great drum across the lanes to bounce off."""

from collections.abc import Sequence

from game.fight.performer import LANES
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.palette import INK, shaded
from game.render.sizes import size_for
from game.render.stage.pieces import PIXELS_PER_METRE, Piece, draw_pieces, flat_picture
from game.render.stage.sets import Wall

_PAD = (0.5, 2.3)  # m from the floor to its foot, and its height
_PAD_SHARE = 0.92  # of the wall's depth
_RAILS = (0.32, 2.98)  # m above the floor
_OVERHANG = 1.2  # m from a wall that its roof or its leaves may reach
_BACK, _FRONT = LANES - 0.5, -0.5


def draw_wall(canvas: Canvas, camera: Camera, wall: Wall, x: float) -> None:
    way, view = 1 if x > 0 else -1, canvas.bounds
    if not view.left < camera.project(x - way * _OVERHANG, 0, _BACK)[0] < view.right:
        return

    def stand(uprights: Sequence[tuple[float, tuple[Piece, ...]]]) -> None:
        for depth, pieces in uprights:
            zoom = camera.scale(depth) / PIXELS_PER_METRE
            draw_pieces(canvas, pieces, camera.project(x, 0, depth), zoom, view, way=way)

    (near_x, near_y), (far_x, far_y) = camera.project(x, 0, _FRONT), camera.project(x, 0, _BACK)
    top, deep = max(view.top, far_y - wall.height * camera.scale(_BACK)), abs(near_x - far_x)
    canvas.fill(wall.face, (min(near_x, far_x), top, deep, far_y - top + 1))
    canvas.fill_convex(wall.face, [(far_x, far_y), (near_x, near_y), (near_x, far_y)])
    seams = [camera.project(x, 0, lane - 0.5)[0] - 1 for lane in range(1, LANES)]
    canvas.fill_all((shaded(wall.face, 0.4), seam, top, 2, far_y - top) for seam in seams)
    canvas.lines(INK, [(far_x, far_y), (near_x, near_y)], 2)
    for height in _RAILS:
        canvas.lines(wall.trim, [camera.project(x, height, depth) for depth in (_BACK, _FRONT)], 3)
    stand(wall.uprights[:-1])
    (middle, foot), scale = camera.project(x, _PAD[0]), camera.pixels_per_metre
    picture, width = flat_picture(wall.pad, size_for(scale / PIXELS_PER_METRE)), _PAD_SHARE * deep
    canvas.stretch(picture, (middle - width / 2, foot - _PAD[1] * scale, width, _PAD[1] * scale), rough=True)
    stand(wall.uprights[-1:])
