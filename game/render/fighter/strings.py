"""The hovering control bar, and strings of light that glow as they pull and sag when slack."""

from game.base.caches import cached
from game.body.anatomy import POINTS, Point, Spot
from game.fight.frame import Puppet
from game.render.brush import Brush, brushwork, oval, rounded
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.fighter.sprites import MASTER_SCALE
from game.render.palette import DARK_WOOD, DUSK, GOLD, NEON, PAPER, Colour, mix
from game.render.picture import Picture
from game.render.sizes import size_for

_BAR_HEIGHT = 2.04  # m
_HEADROOM = 0.36  # m that the bar keeps above a jumping head
# m forward of the bar's middle at which each string is tied.
_KNOTS: dict[Point, float] = {
    "head": 0.04, "pelvis": -0.14, "lead_hand": 0.37, "rear_hand": 0.16, "lead_foot": 0.27,
    "rear_foot": -0.37, "lead_elbow": 0.21, "rear_elbow": -0.06, "lead_knee": 0.32, "rear_knee": -0.26,
}  # fmt: skip
_SLACK, _GLOWING = 0.02, 0.7  # of a string's strain
_SAG = 0.16  # m that a slack string bellies out
# Shares of the way down, and of the sag there: fullest low down, as a hanging thread is.
_HANG = [(step / 8, 2.6 * (step / 8) ** 2 * (1 - step / 8)) for step in range(9)]
_SHADES = [mix(mix(DUSK, NEON, 0.5), mix(NEON, PAPER, 0.6), step / 8) for step in range(9)]


def draw_strings(canvas: Canvas, camera: Camera, puppet: Puppet, silk: Colour) -> None:
    height = max(_BAR_HEIGHT, puppet.spot("head")[1] + _HEADROOM)
    middle, floor, across, scale = camera.plane(puppet.depth)
    middle, across = middle + puppet.x * across, across * puppet.facing
    for point, tension in zip(POINTS, puppet.tensions, strict=True):
        if tension < _SLACK and point.endswith(("elbow", "knee")):
            continue  # these are tied on only while a move pulls them
        x, y = puppet.spot(point)
        top, end = (
            (middle + _KNOTS[point] * across, floor - height * scale),
            (middle + x * across, floor - y * scale),
        )
        if tension < _SLACK:
            canvas.lines(_SHADES[0], _sagging(top, end, _SAG * scale))
            continue
        canvas.lines(_SHADES[round(tension * 8)], (top, end), 2 if tension > _GLOWING else 1)
    size = size_for(scale / MASTER_SCALE)
    canvas.draw(
        _bar(silk, size), (middle, floor - (height + 0.02) * scale), scale / MASTER_SCALE / size, rough=True
    )


def _sagging(top: Spot, end: Spot, sag: float) -> list[Spot]:
    across, down = end[0] - top[0], end[1] - top[1]
    sideways = -sag if across > 0 else sag
    x, y = top
    return [(x + across * share + sideways * belly, y + down * share + sag * belly) for share, belly in _HANG]


@cached(24)
def _bar(silk: Colour, size: float) -> Picture:
    def paint(brush: Brush) -> None:
        beam = [(-0.46, 0.075), (-0.34, 0.02), (0.34, 0.02), (0.46, 0.075), (0.41, -0.035), (-0.41, -0.035)]
        brush.solid(beam, DARK_WOOD, 0.012)
        brush.stroke([(-0.37, -0.016), (0.37, -0.016)], NEON, 0.01)
        brush.solid(rounded([(-0.11, 0), (0, 0.11), (0.11, 0), (0, -0.1)]), GOLD, 0.015)
        brush.solid(oval(0, 0.003, 0.036), silk, 0.01)

    return brushwork((-0.48, -0.1), (0.48, 0.1), MASTER_SCALE * size, 0.009, paint)
