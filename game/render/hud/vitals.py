"""A fighter's meters on the scoreboard: its five strings, its chi and its guard."""

from collections.abc import Iterator, Sequence

import pygame
from pygame import FRect

from game.base.caches import cached
from game.body.anatomy import STRINGS, Spot, String
from game.fight.frame import Footing, Puppet
from game.render.brush import Brush, brushwork, oval, rounded
from game.render.canvas import Bar, Canvas
from game.render.fighter.strings import colour_of
from game.render.palette import DUSK, EMBER, GOLD, INK, NEON, PAPER, PINK, WOOD, lit, mix, shaded
from game.render.picture import Picture, Piece, blank, collage, pixels
from game.render.text import lettering

_ICON, _GAP, _RIM = 24, 3, 2  # pixels
_WIDEST_CELL = 86
_CHI = mix(PINK, DUSK, 0.15)
_LOW_GUARD = 0.3


def _from_edge(area: FRect, way: int, start: float, width: float) -> float:
    """The left of a stretch that begins some way out from the middle of the scoreboard."""
    return area.left + start if way > 0 else area.right - start - width


def draw_string_meter(
    canvas: Canvas, area: FRect, way: int, strings: Sequence[float], lately: Sequence[float]
) -> None:
    """A cell for each, with the head's, which goes last, by the portrait. What was just lost shows white."""
    if tuple(lately) == tuple(strings):
        canvas.place(_meter_at_rest(area.size, way, tuple(strings)), area.topleft, "topleft")
    else:
        canvas.fill_all(_string_bars(area, way, strings, lately))
        for piece in _string_signs(area, way, strings):
            canvas.place(*piece)


@cached(8)
def _meter_at_rest(size: Spot, way: int, strings: tuple[float, ...]) -> Picture:
    area = FRect((0, 0), size)

    def paint(scale: float) -> pygame.Surface:
        surface = blank(pixels(size, scale))
        for colour, *bar in _string_bars(area, way, strings, strings):
            surface.fill(colour, [round(side * scale) for side in bar])
        return surface

    return collage(size, (Picture(*size, paint), (0, 0), "topleft"), *_string_signs(area, way, strings))


def _string_bars(area: FRect, way: int, strings: Sequence[float], lately: Sequence[float]) -> Iterator[Bar]:
    cell = area.width / len(STRINGS)
    whole, top, height = cell - _ICON - _GAP - _RIM, area.top + _RIM, area.height - 2 * _RIM
    for number, (left, was) in enumerate(zip(strings, lately, strict=True)):
        start, colour = number * cell + _GAP, colour_of(left)
        yield INK, _from_edge(area, way, start, cell - _GAP), area.top, cell - _GAP, area.height
        layers = (
            (DUSK, 1.0, 0, 1),
            (PAPER, was, 0, 1),
            (colour, left, 0, 1),
            (shaded(colour), left, 0.7, 0.3),
        )
        for tone, share, down, tall in layers if was > 0 else ():
            x = _from_edge(area, way, start + _RIM + whole * (1 - share), whole * share)
            yield tone, x, top + down * height, whole * share, tall * height


def _string_signs(area: FRect, way: int, strings: Sequence[float]) -> Iterator[Piece]:
    cell = area.width / len(STRINGS)
    for number, (string, left) in enumerate(zip(STRINGS, strings, strict=True)):
        if left > 0:
            yield (
                _icon(string),
                (_from_edge(area, way, (number + 1) * cell - _ICON, _ICON), area.centery),
                "midleft",
            )
        else:
            yield (
                _cut_ends(cell / _WIDEST_CELL),
                (_from_edge(area, way, (number + 0.5) * cell, 0), area.centery),
                "center",
            )


def draw_chi(canvas: Canvas, area: FRect, way: int, puppet: Puppet) -> None:
    inside = area.inflate(-2 * _RIM, -2 * _RIM)
    share = 0.0 if puppet.footing is Footing.CUT_DOWN else 1.0 if puppet.charged else puppet.chi
    width, full = inside.width * share, share >= 1
    canvas.fill_all(
        [
            (lit(GOLD) if full else INK, area.x, area.y, area.w, area.h),
            (DUSK, inside.x, inside.y, inside.w, inside.h),
            (GOLD if full else _CHI, _from_edge(inside, way, 0, width), inside.top, width, inside.height),
        ]
    )
    canvas.place(
        lettering("SIGNATURE!", 12, INK, "display", fit=inside.width)
        if full
        else lettering("CHI", 11, PAPER, "display"),
        area.center,
    )


def draw_guard(canvas: Canvas, area: FRect, way: int, left: float) -> None:
    inside = area.inflate(-2 * _RIM, -2 * _RIM)
    width, colour = inside.width * left, NEON if left > _LOW_GUARD else EMBER
    canvas.fill_all(
        [
            (INK, area.x, area.y, area.w, area.h),
            (colour, _from_edge(inside, way, 0, width), inside.top, width, inside.height),
        ]
    )
    word = lettering("Guard", 12, NEON, "display", outline=2)
    canvas.place(word, (_from_edge(area, way, area.width + 3, word.width), area.centery), "midleft")


@cached(5)
def _icon(string: String) -> Picture:
    def paint(brush: Brush) -> None:
        if string == "head":
            brush.solid(oval(0, 0, 9), WOOD)
            for x in (-3.5, 3.5):
                brush.flat(oval(x, 1, 1.5, 2.2), INK)
            brush.stroke([(-3, -4), (0, -5), (3, -4)], INK, 1.2)
        elif string.endswith("hand"):
            for x, top in ((-4.5, 6), (-1.2, 8), (2.2, 8), (5.5, 6)):
                brush.stroke([(x, -2), (x, top)], WOOD, 2.6)
            brush.stroke([(-3, -5), (-8.5, 0)], WOOD, 2.8)
            brush.flat(oval(0.5, -3.5, 6.3, 5.5), WOOD)
        else:
            brush.flat(rounded([(-8, 10), (0, 10), (0, 0), (11, -3), (11, -9), (-9, -9), (-8, -4)]), WOOD)

    return brushwork((-12, -11), (12, 11), 1, 1, paint)


@cached(2)
def _cut_ends(zoom: float) -> Picture:
    def paint(brush: Brush) -> None:
        for colour, width in ((INK, 6), (shaded(EMBER, 0.2), 2.5)):
            for way in (-1, 1):
                brush.stroke(
                    rounded([(36 * way, 5), (18 * way, 6), (10 * way, 0), (9 * way, -6)], closed=False),
                    colour,
                    width,
                )

    return brushwork((-40, -10), (40, 10), zoom, 0, paint)
