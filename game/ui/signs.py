"""Buttons that are not plain plates of words."""

from dataclasses import dataclass

from game.render.canvas import Canvas
from game.render.palette import GOLD, INK, LACQUER, LEAF, MIST, PAPER, mix
from game.render.panels import plate
from game.render.shapes import box
from game.render.text import lettering, write
from game.ui.menu import Button, draw_arrow


def draw_new(canvas: Canvas, button: Button) -> None:
    """The mark of something that has not been tried."""
    tag = canvas.place(box((52, 24), LACQUER, 12, PAPER), button.area.move(-24, 4).topright)
    write(canvas, (tag.centerx, tag.centery - 1), "New", 15, PAPER, "display")


@dataclass
class Signpost(Button):
    """Its picture is beside its words."""

    def _draw_lines(self, canvas: Canvas) -> None:
        area = self.area
        left: float = area.left + 12
        if self.picture:
            left = canvas.place(self.picture, (left, area.centery - 2), "midleft").right + 8
        width = area.right - left - 10
        lines = [lettering(self.label, self.size, PAPER if self.enabled else MIST, "display", fit=width)]
        lines += [lettering(self.detail, 15, mix(MIST, PAPER, 0.5), fit=width)] * bool(self.detail)
        y = area.centery - 3 - sum(line.height for line in lines) / 2
        for line in lines:
            y = canvas.place(line, (left, y), "topleft").bottom


@dataclass
class Hotspot(Button):
    """Something that the screen draws for itself. With the focus, it gets a frame, and its label."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if not focused:
            return
        area = self.area.inflate(8, 8)
        canvas.place(box(area.size, None, 6, GOLD, 4), area.center)
        draw_arrow(canvas, area.midleft, 18, GOLD)
        if self.label:
            words = lettering(self.label, 17, PAPER, "bold", fit=360)
            tag = canvas.place(
                plate((round(words.width) + 24, 34), INK, GOLD, 8), (area.centerx, area.bottom)
            )
            canvas.place(words, (tag.centerx, tag.centery - 2))


@dataclass
class Tick(Button):
    """A choice that is on while it is `chosen`."""

    def _draw_lines(self, canvas: Canvas) -> None:
        x, y = self.area.left + 30, self.area.centery - 2
        canvas.place(box((24, 24), INK, 4, MIST), (x, y))
        if self.chosen:
            canvas.lines(LEAF, [(x - 8, y), (x - 2, y + 7), (x + 12, y - 11)], 4)
        colour = PAPER if self.chosen else MIST
        write(canvas, (x + 24, y), self.label, self.size, colour, "bold", "midleft", fit=self.area.width - 68)
