"""The learning curve, and bars for what a fighter is weighing."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import pygame

from game.body.anatomy import Spot
from game.pet.record import Stretch
from game.render.canvas import Canvas
from game.render.effects.captions import Sign
from game.render.palette import DUSK, GOLD, INK, LEAF, MIST, NIGHT, PAPER, Colour, mix
from game.render.panels import plate
from game.render.shapes import box, disc
from game.render.text import lettering

Option = tuple[str, float, bool]  # a move's name, its chance, and whether it was the one chosen

_SMOOTHING = 8  # of the curve's length is averaged into each point, as one in this many
_SHADE = mix(NIGHT, LEAF, 0.16)


def draw_curve(
    canvas: Canvas, area: pygame.Rect, stretches: Sequence[Stretch], heading: str, rounds: int = 0
) -> None:
    """Points ahead of the other fighter, round by round. `rounds` leaves room for more to come."""
    canvas.place(plate(area.size, NIGHT, DUSK, cut=8), area.topleft, "topleft")
    canvas.place(lettering(heading, 16, GOLD, "display"), (area.left + 14, area.top + 18), "midleft")
    plot = pygame.Rect(area.left + 52, area.top + 40, area.width - 70, area.height - 68)
    if len(stretches) < 2:
        canvas.place(lettering("A curve needs a few rounds.", 15, MIST), plot.center)
        return
    ends = list(accumulate(stretch.rounds for stretch in stretches))
    span = max(3, len(stretches) // _SMOOTHING)
    windows = (stretches[max(0, last - span) : last + 1] for last in range(len(stretches)))
    margins = [
        sum(each.margin for each in window) / sum(each.rounds for each in window) for window in windows
    ]
    low, high = min(-10.0, *margins), max(10.0, *margins)

    def pixel(round_number: float, margin: float) -> tuple[float, float]:
        across = (round_number - ends[0]) / (max(rounds, ends[-1]) - ends[0])
        return plot.left + plot.width * across, plot.bottom - plot.height * (margin - low) / (high - low)

    level = pixel(ends[0], 0)[1]
    line = [pixel(*point) for point in zip(ends, margins, strict=True)]
    _shade_to_level(canvas, line, level)
    canvas.fill(MIST, (plot.left, level, plot.width, 1))
    canvas.lines(LEAF, line, 2)
    for margin in (high, 0, low):
        y = pixel(ends[0], margin)[1]
        if margin == 0 or abs(y - level) > 14:
            canvas.place(
                lettering(f"{margin:+.0f}" if margin else "level", 13, MIST), (plot.left - 6, y), "midright"
            )
    wins = sum(stretch.wins for stretch in stretches)
    canvas.place(
        lettering(f"Points ahead a round. Won {wins} of {ends[-1]}.", 13, MIST),
        (plot.right, area.bottom - 17),
        "midright",
    )


def _shade_to_level(canvas: Canvas, line: Sequence[Spot], level: float) -> None:
    for (x, y), (next_x, next_y) in pairwise(line):
        if (y < level) == (next_y < level):
            canvas.fill_convex(_SHADE, [(x, level), (x, y), (next_x, next_y), (next_x, level)])
        else:
            crossing = (x + (next_x - x) * (level - y) / (next_y - y), level)
            canvas.fill_convex(_SHADE, [(x, level), (x, y), crossing])
            canvas.fill_convex(_SHADE, [(next_x, level), (next_x, next_y), crossing])


def draw_chance(
    canvas: Canvas, area: pygame.Rect, name: str, chance: float, colour: Colour, size: int = 15
) -> None:
    canvas.place(box(area.size, INK, 5), area.center)
    with canvas.clipped((*area.topleft, max(4, area.width * chance), area.height)):
        canvas.place(box(area.size, mix(INK, colour, 0.5), 5), area.center)
    canvas.place(
        lettering(name, size, PAPER, "bold", fit=area.width - 62),
        (area.left + 7, area.centery - 1),
        "midleft",
    )
    canvas.place(
        lettering("<1%" if 0 < chance < 0.005 else f"{chance:.0%}", size, PAPER, "bold"),
        (area.right - 6, area.centery - 1),
        "midright",
    )


def thought_bubble(options: Sequence[Option], facing: int) -> Sign:
    def draw(canvas: Canvas, area: pygame.FRect) -> None:
        canvas.place(box((area.width - 60, area.height), PAPER, 18, INK), area.center)
        for ahead, down, radius in ((104, 42, 9), (119, 36, 6)):
            canvas.place(disc(radius, PAPER, INK), (area.centerx + ahead * facing, area.top + down))
        for row, (name, chance, chosen) in enumerate(options):
            bar = pygame.Rect(area.left + 40, area.top + 10 + 26 * row, 170, 23)
            draw_chance(canvas, bar, name, chance, GOLD if chosen else MIST)

    return Sign((250, 26 * len(options) + 18), draw)
