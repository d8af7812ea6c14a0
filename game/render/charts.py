"""The learning curve, and bars for what a fighter is weighing."""

from collections.abc import Sequence
from itertools import accumulate

import pygame

from game.pet.record import Stretch
from game.render.palette import DUSK, GOLD, INK, LEAF, MIST, NIGHT, PAPER, Colour, mix
from game.render.panels import plate
from game.render.text import write

_SMOOTHING = 8  # of the curve's length is averaged into each point, as one in this many


def draw_curve(
    screen: pygame.Surface, area: pygame.Rect, stretches: Sequence[Stretch], heading: str, rounds: int = 0
) -> None:
    """Points ahead of the other fighter, round by round. `rounds` leaves room for more to come."""
    screen.blit(plate(area.size, NIGHT, DUSK, cut=8), area)
    write(screen, (area.left + 14, area.top + 18), heading, 16, GOLD, "display", "midleft")
    plot = pygame.Rect(area.left + 52, area.top + 40, area.width - 70, area.height - 68)
    if len(stretches) < 2:
        write(screen, plot.center, "A curve needs a few rounds.", 15, MIST)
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
    pygame.draw.polygon(screen, mix(NIGHT, LEAF, 0.16), [(line[0][0], level), *line, (line[-1][0], level)])
    pygame.draw.line(screen, MIST, (plot.left, level), (plot.right, level))
    for lift in (-0.6, 0.6):
        pygame.draw.aalines(screen, LEAF, False, [(x, y + lift) for x, y in line])
    for margin in (high, 0, low):
        y = pixel(ends[0], margin)[1]
        if margin == 0 or abs(y - level) > 14:
            write(
                screen,
                (plot.left - 6, y),
                f"{margin:+.0f}" if margin else "level",
                13,
                MIST,
                anchor="midright",
            )
    wins = sum(stretch.wins for stretch in stretches)
    write(
        screen,
        (plot.right, area.bottom - 17),
        f"Points ahead a round. Won {wins} of {ends[-1]}.",
        13,
        MIST,
        anchor="midright",
    )


def draw_chance(
    screen: pygame.Surface, area: pygame.Rect, name: str, chance: float, colour: Colour, size: int = 15
) -> None:
    pygame.draw.rect(screen, INK, area, border_radius=5)
    pygame.draw.rect(
        screen,
        mix(INK, colour, 0.5),
        (*area.topleft, max(4, area.width * chance), area.height),
        border_radius=5,
    )
    write(
        screen, (area.left + 7, area.centery - 1), name, size, PAPER, "bold", "midleft", fit=area.width - 62
    )
    write(
        screen,
        (area.right - 6, area.centery - 1),
        "<1%" if 0 < chance < 0.005 else f"{chance:.0%}",
        size,
        PAPER,
        "bold",
        "midright",
    )


def thought_bubble(options: Sequence[tuple[str, float, bool]], facing: int) -> pygame.Surface:
    """Each option is a move's name, its chance, and whether it was the one chosen."""
    bubble = pygame.Surface((250, 26 * len(options) + 18), pygame.SRCALPHA)
    body = bubble.get_rect().inflate(-60, 0)
    pygame.draw.rect(bubble, INK, body, border_radius=18)
    pygame.draw.rect(bubble, PAPER, body.inflate(-4, -4), border_radius=16)
    for centre, radius in (((125 + 104 * facing, 42), 8), ((125 + 119 * facing, 36), 5)):
        pygame.draw.aacircle(bubble, INK, centre, radius + 1)
        pygame.draw.aacircle(bubble, PAPER, centre, radius - 1)
    for row, (name, chance, chosen) in enumerate(options):
        draw_chance(bubble, pygame.Rect(40, 10 + 26 * row, 170, 23), name, chance, GOLD if chosen else MIST)
    return bubble
