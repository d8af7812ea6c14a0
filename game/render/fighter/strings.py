"""The hovering control bar and its strings of light, which glow as they pull, sag when slack, and fray."""

from math import sin

from game.base.caches import cached
from game.body.anatomy import POINTS, STRINGS, Point, Spot
from game.fight.frame import Footing, Puppet
from game.render.brush import Brush, brushwork, oval, rounded
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.fighter.sprites import MASTER_SCALE
from game.render.palette import DARK_WOOD, DUSK, EMBER, GOLD, INK, NEON, PAPER, Colour, mix
from game.render.picture import Picture
from game.render.sizes import size_for

_BAR_HEIGHT = 2.04  # m
_HEADROOM = 0.36  # m that the bar keeps above a jumping head, or the feet of one who is upside down
# m forward of the bar's middle at which each string is tied.
_KNOTS: dict[Point, float] = {
    "head": 0.0, "pelvis": -0.1, "lead_hand": 0.37, "rear_hand": -0.2, "lead_foot": 0.2,
    "rear_foot": -0.37, "lead_elbow": 0.28, "rear_elbow": -0.06, "lead_knee": 0.1, "rear_knee": -0.28,
}  # fmt: skip
_SLACK, _GLOWING = 0.02, 0.7  # of a string's strain
_SAG = 0.16  # m that a slack string bellies out
# Shares of the way down, and of the sag there: fullest low down, as a hanging thread is.
_HANG = [(share, 2.6 * share**2 * (1 - share)) for share in (0, 0.3, 0.5, 0.67, 0.8, 0.91, 1)]
_SHADES = [mix(mix(DUSK, NEON, 0.5), mix(NEON, PAPER, 0.6), step / 8) for step in range(9)]
_WORN, _FAILING = 0.7, 0.35  # of a string, below which it turns gold, and then red
_FRAYS_AT = 0.16  # m below the bar, where no body hides it
_STUB = 0.26  # m of a snapped string that is left at either end


def colour_of(string: float) -> Colour:
    """By how much of it is left, on the marionette and on the scoreboard alike."""
    return NEON if string > _WORN else GOLD if string > _FAILING else EMBER


def bar_spot(puppet: Puppet) -> Spot:
    highest = max(puppet.spot("head")[1], puppet.bones[-1][1] - 0.1, puppet.bones[-2][1] - 0.1)
    return puppet.x, max(_BAR_HEIGHT, highest + _HEADROOM)


def knot_spot(puppet: Puppet, point: Point) -> Spot:
    x, y = bar_spot(puppet)
    return x + puppet.facing * _KNOTS[point], y


def draw_strings(canvas: Canvas, camera: Camera, puppet: Puppet, silk: Colour, clock: float = 0.0) -> None:
    """Where strings can be cut, only those five are shown, so that they can be counted."""
    bar = bar_spot(puppet)
    middle, floor, across, scale = camera.plane(puppet.depth)
    middle, across = middle + puppet.x * across, across * puppet.facing
    left: dict[Point, float] = dict(zip(STRINGS, puppet.strings, strict=False))
    hung = puppet.footing is not Footing.CUT_DOWN
    for point, tension in zip(POINTS, puppet.tensions, strict=True):
        # Those of the elbows and knees are tied on only while a move pulls them.
        if point not in left if left else tension < _SLACK and point.endswith(("elbow", "knee")):
            continue
        x, y = puppet.spot(point)
        top, end = (
            (middle + _KNOTS[point] * across, floor - bar[1] * scale),
            (middle + x * across, floor - y * scale),
        )
        line = _sagging(top, end, _SAG * scale) if tension < _SLACK else [top, end]
        if not left:
            canvas.lines(_SHADES[round(tension * 8)], line, 2 if tension > _GLOWING else 1)
        elif left[point] > 0 and hung:
            _draw_fraying(canvas, line, left[point], scale, clock)
        else:
            for x, y in (top, end) if hung else ():
                sway = 0.04 * scale * sin(5 * clock + 9 * _KNOTS[point])
                stub = [
                    (x + sway * bend, min(floor, y + _STUB * scale * drop))
                    for bend, drop in ((0, 0), (0.3, 0.4), (1, 0.8), (2.2, 1))
                ]
                canvas.lines(EMBER, stub)
    if hung:
        draw_bar(canvas, camera, bar, puppet.depth, silk, puppet.strings, puppet.facing)


def _sagging(top: Spot, end: Spot, sag: float) -> list[Spot]:
    across, down = end[0] - top[0], end[1] - top[1]
    sideways = -sag if across > 0 else sag
    x, y = top
    return [(x + across * share + sideways * belly, y + down * share + sag * belly) for share, belly in _HANG]


def _draw_fraying(canvas: Canvas, line: list[Spot], left: float, scale: float, clock: float) -> None:
    """Strands spring loose as it wears, and tremble as it is about to go."""
    colour = colour_of(left)
    canvas.lines(colour, line, 2 if left > _FAILING else 1)
    if left <= _WORN:
        (x, y), (next_x, next_y) = line[:2]
        share = min(0.9, _FRAYS_AT * scale / max(1.0, abs(next_y - y)))
        x, y, failing = x + (next_x - x) * share, y + (next_y - y) * share, left <= _FAILING
        out = scale * (0.05 + 0.012 * sin(40 * clock) if failing else 0.03)
        for way in (-1, 1) if failing else (1,):
            canvas.lines(
                colour, [(x - out, y - way * out / 3), (x, y + way * out), (x + out, y - way * out / 3)], 2
            )


def draw_bar(
    canvas: Canvas,
    camera: Camera,
    spot: Spot,
    depth: float,
    silk: Colour,
    strings: tuple[float, ...],
    facing: int,
    degrees: float = 0.0,
) -> None:
    zoom = camera.scale(depth) / MASTER_SCALE
    size, lamps = size_for(zoom), tuple(colour_of(each) if each > 0 else INK for each in strings)
    middle = camera.project(spot[0], spot[1] + 0.02, depth)
    canvas.draw(_bar(silk, size, lamps), middle, zoom / size, degrees, flip=facing < 0, rough=True)


@cached(24)
def _bar(silk: Colour, size: float, lamps: tuple[Colour, ...]) -> Picture:
    """With a lamp over each string that can be cut."""

    def paint(brush: Brush) -> None:
        beam = [(-0.46, 0.075), (-0.34, 0.02), (0.34, 0.02), (0.46, 0.075), (0.41, -0.035), (-0.41, -0.035)]
        brush.solid(beam, DARK_WOOD, 0.012)
        brush.stroke([(-0.37, -0.016), (0.37, -0.016)], silk if lamps else NEON, 0.01)
        brush.solid(rounded([(-0.11, 0), (0, 0.11), (0.11, 0), (0, -0.1)]), silk if lamps else GOLD, 0.015)
        brush.solid(oval(0, 0.003, 0.036), silk, 0.01)
        for string, lamp in zip(STRINGS, lamps, strict=False):
            brush.solid(oval(_KNOTS[string], 0, 0.042), lamp)

    return brushwork((-0.48, -0.1), (0.48, 0.1), MASTER_SCALE * size, 0.009, paint, oversize=2)
