"""How the party rules look: a badge for each, and what hangs in the air or lies on the floor."""

from math import sin

from game.base.caches import cached
from game.fight.frame import Frame
from game.fight.party import PartyRule
from game.fight.performer import LANES
from game.render.brush import Brush, brushwork, oval, rounded
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.palette import DARK_WOOD, DUSK, GOLD, INK, NEON, PAPER, PINK, WOOD, lit, mix
from game.render.picture import Picture
from game.render.shapes import disc

_BUBBLES, _BUBBLE_RISE, _SKY = 9, 0.22, 3.4  # how many, their m/s, and the m at which they are gone
_GLEAMS = 5  # in each lane
_COILS, _SPRING_HEIGHTS = 7, (0.7, 1.4, 2.1)  # m above the floor
_SPRING_LENGTH, _SPRING_RADIUS = 0.3, 0.11  # m


def draw_party(
    canvas: Canvas, camera: Camera, frame: Frame, walls: tuple[float, float], clock: float
) -> None:
    """Behind the fighters. Endless chi and a single string show on the fighters themselves."""
    if "ice" in frame.party and not frame.ground:
        _draw_gleams(canvas, camera, frame.wall)
    if "bouncy walls" in frame.party:
        for x in walls:
            _draw_springs(canvas, camera, x, clock)
    if "low gravity" in frame.party:
        for number in range(_BUBBLES):
            x = frame.wall * (2 * (number + 0.5) / _BUBBLES - 1) + 0.12 * sin(clock + 2 * number)
            y = (_BUBBLE_RISE * clock * (1 + number % 3 / 3) + 1.3 * number) % _SKY
            canvas.place(disc(7 + 3 * (number % 4), None, lit(NEON, 0.5)), camera.project(x, y, LANES - 1))


def _draw_gleams(canvas: Canvas, camera: Camera, wall: float) -> None:
    for lane in range(LANES):
        for number in range(_GLEAMS):
            x = wall * (2 * (number + 0.2 + 0.3 * lane) / _GLEAMS - 1)
            for along, reach in ((0.0, 0.3), (0.12, 0.18)):
                ends = ((x + along - reach / 2, lane - reach), (x + along + reach / 2, lane + reach))
                canvas.lines(PAPER, [camera.project(across, 0, depth) for across, depth in ends], 2)


def _draw_springs(canvas: Canvas, camera: Camera, x: float, clock: float) -> None:
    way = -1 if x > 0 else 1
    if not canvas.bounds.left < camera.project(x + way * _SPRING_LENGTH, 0)[0] < canvas.bounds.right:
        return
    for height in _SPRING_HEIGHTS:
        length = way * _SPRING_LENGTH * (1 + 0.15 * sin(6 * clock + 3 * height))
        coil = [
            camera.project(
                x + length * turn / _COILS, height + _SPRING_RADIUS * (-1) ** turn * (0 < turn < _COILS)
            )
            for turn in range(_COILS + 1)
        ]
        canvas.lines(PINK, coil, 3)
        pad = [camera.project(x + length, height + up) for up in (-2 * _SPRING_RADIUS, 2 * _SPRING_RADIUS)]
        canvas.lines(GOLD, pad, 6)


def _moon(brush: Brush) -> None:
    brush.solid(oval(0, 0, 6.2), PAPER, 1)
    for x, y, radius in ((-2, 2, 1.5), (2.2, -0.6, 1.9), (-1.6, -3, 1)):
        brush.flat(oval(x, y, radius), mix(PAPER, DUSK, 0.35))


def _snowflake(brush: Brush) -> None:
    for x, y in ((0, 7), (6, 3.5), (6, -3.5)):
        brush.stroke([(x, y), (-x, -y)], lit(NEON), 1.2)
        for way in (-0.62, 0.62):
            brush.flat(oval(way * x, way * y, 1.35), PAPER)


def _spring(brush: Brush) -> None:
    brush.stroke([(-5, 0), (-3.6, 4), (-1.6, -4), (0.4, 4), (2.4, -4), (4.4, 0)], PINK, 1.4)
    for x in (-5.6, 5.2):
        brush.stroke([(x, -5), (x, 5)], GOLD, 1.6)


def _one_string(brush: Brush) -> None:
    brush.stroke([(0, 6), (0, -2)], NEON, 0.9)
    brush.stroke([(-4.5, 6), (4.5, 6)], lit(DARK_WOOD, 0.2), 1.6)
    brush.solid(oval(0, -3.6, 3.6), WOOD)
    for x in (-1.3, 1.3):
        brush.flat(oval(x, -3.3, 0.55, 0.9), INK)


def _flame(brush: Brush) -> None:
    flame = [(0, -7.5), (6.5, -5), (5, 2), (2.5, 1), (0.5, 11), (-3, 2.5), (-4.5, 4), (-6.5, -5)]
    brush.solid(rounded(flame), GOLD, 1)
    brush.flat(oval(0, -3.2, 2.2, 2.9), PAPER)


_EMBLEMS = {
    "low gravity": _moon, "ice": _snowflake, "bouncy walls": _spring, "one string": _one_string,
    "endless chi": _flame,
}  # fmt: skip


@cached(10)
def party_icon(rule: PartyRule, size: int) -> Picture:
    def paint(brush: Brush) -> None:
        brush.solid(oval(0, 0, 10), mix(DUSK, INK, 0.3))
        _EMBLEMS[rule](brush)

    return brushwork((-11, -11), (11, 11), size / 22, 0.5, paint)
