"""What a paused fight shows: its choices, between the players' keys in full."""

from collections.abc import Mapping, Sequence

from game.render.canvas import Canvas
from game.render.palette import GOLD
from game.render.text import write
from game.scenes.common.key_legend import Legend
from game.ui.menu import Action, Menu, buttons_in, column
from game.ui.page import caption

_MOST_CARDS = 2


def readable(legends: Sequence[Legend], pressed_last: int) -> Sequence[Legend]:
    """Where there are too many to show all, it is that of whoever pressed last."""
    return legends if len(legends) <= _MOST_CARDS else [each for each in legends if each.side == pressed_last]


def pause_menu(choices: Mapping[str, Action], cards: int, focus: int) -> Menu:
    height, middle = 60 if len(choices) < 6 else 38, 900 if cards == 1 else 640
    areas = column(len(choices), (330, height), 340 - 22 * len(choices), 8, middle)
    return Menu(buttons_in(areas, choices, main=0, size=21), focus)


def draw_pause(canvas: Canvas, menu: Menu, legends: Sequence[Legend], players: int) -> None:
    for legend, x in zip(legends, (420,) if len(legends) == 1 else (235, 1045), strict=False):
        legend.draw_in_full(canvas, (x, 340))
    if len(legends) < players:
        caption(canvas, "Press left or right to see your own moves.", 578, GOLD, 18, 420)
    first = menu.buttons[0].area
    write(canvas, (first.centerx, first.top - 36), "Paused", 46, GOLD, "display", outline=3)
    menu.draw(canvas)
