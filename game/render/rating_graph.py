"""A fighter's rating over its life, among the rivals that it has passed and has yet to."""

from collections.abc import Sequence
from itertools import pairwise

import pygame

from game.base.grammar import counted
from game.body.anatomy import Spot
from game.match.cast import CAST
from game.pet.look import Look
from game.pet.rating import rating_of
from game.pet.record import Record
from game.render.canvas import Canvas
from game.render.fighter.sprites import head_portrait
from game.render.palette import DUSK, GOLD, LEAF, MIST, NIGHT, PAPER, mix
from game.render.panels import plate
from game.render.text import write

_SHADE, _EARLIER = mix(NIGHT, LEAF, 0.16), mix(NIGHT, LEAF, 0.5)
_LEAST_SPAN, _MARGIN = 200, 40  # rating points
_LANDMARKS = sorted((each.rating, each.name) for each in CAST.values() if each.rating)
_ROOM_FOR_NAMES = 400  # units across
_NAME_PITCH = 19  # units between two rivals' names, at least


def draw_ratings(canvas: Canvas, area: pygame.Rect, record: Record, look: Look, since: int = 0) -> None:
    """What came after round `since` stands out."""
    canvas.place(plate(area.size, NIGHT, DUSK, cut=8), area.topleft, "topleft")
    write(canvas, (area.left + 16, area.top + 20), "Rating", 18, GOLD, "display", "midleft")
    roomy = area.width > _ROOM_FOR_NAMES
    plot = pygame.Rect(area.left + 56, area.top + 44, area.width - (190 if roomy else 84), area.height - 78)
    now = (record.rounds, rating_of(record))
    points: Sequence[tuple[float, float]] = [*(each for each in record.ratings if each[0] < now[0]), now]
    levels = [level for _, level in points]
    ahead = min((rating for rating, _ in _LANDMARKS if rating > max(levels)), default=max(levels))
    low = min(levels) - _MARGIN
    high = max(ahead + _MARGIN, low + _LEAST_SPAN)
    first, last = points[0][0], max(now[0], points[0][0] + 5)

    def pixel(rounds: float, level: float) -> tuple[float, float]:
        across = plot.width * (rounds - first) / (last - first)
        return plot.left + across, plot.bottom - plot.height * (level - low) / (high - low)

    line = [pixel(*point) for point in points]
    for (x, y), (next_x, next_y) in pairwise(line):
        canvas.fill_convex(_SHADE, [(x, plot.bottom), (x, y), (next_x, next_y), (next_x, plot.bottom)])
    named_at = float("inf")
    for rating, name in _LANDMARKS:
        y = pixel(first, rating)[1]
        if low <= rating <= high and named_at - y >= _NAME_PITCH:
            named_at, colour = y, LEAF if rating <= now[1] else MIST
            canvas.fill(DUSK, (plot.left, y, plot.width + 20, 1))
            if roomy:
                write(canvas, (plot.right + 26, y), name, 14, colour, "bold", "midleft", fit=100)
            write(canvas, (plot.left - 6, y), str(rating), 13, MIST, anchor="midright")
    earlier = max(1, sum(rounds <= since for rounds, _ in points))
    for part, colour, thick in ((line[:earlier], _EARLIER, 2), (line[earlier - 1 :], LEAF, 3)):
        if len(part) > 1:
            canvas.lines(colour, part, thick)
    canvas.place(head_portrait(look, "beam", 1, 80), (line[-1][0], line[-1][1] - 4))
    words = f"Won {record.wins} of {counted(record.rounds, 'round')}" if record.rounds else "Yet to fight"
    write(canvas, (plot.centerx, area.bottom - 19), words, 14, MIST)


def draw_rating_change(canvas: Canvas, centre: Spot, before: int, after: int, size: int) -> None:
    words = f"Rating {after}" + f"  ({after - before:+})" * (after != before)
    write(canvas, centre, words, size, LEAF if after > before else PAPER, "display", outline=2)
