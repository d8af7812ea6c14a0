"""A fighter's mind at a glance: the few rules that it fights by, and where each came from."""

import pygame

from game.ai.explain.summary import Maxim, Source, maxims_of
from game.render.canvas import Canvas
from game.render.fighter.marionette import draw_at_rest
from game.render.palette import GOLD, INK, LEAF, MIST, NEON, PAPER, Colour
from game.render.shapes import box
from game.render.text import write
from game.scenes.common import routes
from game.scenes.common.hands_free import DRILL, LESSON, STOP, HandsFree
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Button, Menu, button_row, column
from game.ui.page import caption, draw_page

_MIDDLE, _ROWS = 800, 6
_MARKS: dict[Source, Colour] = {"told": GOLD, "praised": LEAF, "found out": NEON}


class MindScene(Scene):
    def __init__(self, services: Services, route: routes.ToMind) -> None:
        super().__init__(services)
        self.listen_to(HandsFree(services, route.fighter, LESSON, DRILL, STOP))
        fighter = self._fighter = route.fighter
        self._route, self.back, self.cast = route, routes.ToHome(fighter), [fighter.look]
        self.maxims = maxims_of(fighter.brain, fighter.repertoire(), _ROWS)
        orders = routes.ToOrders(fighter, route)
        drills, lessons = routes.ToDrillList(fighter), routes.ToRivals(fighter, training=True)
        ways_in = {
            Maxim("Give it an order.", "told", "That works at once."): orders,
            Maxim("Praise it in a drill.", "praised", "It learns what to do, and when."): drills,
            Maxim("Let it train.", "found out", "It keeps whatever works."): lessons,
        }
        leads: dict[Maxim, routes.Route] = {
            maxim: routes.ToInspection(fighter, maxim.situation) if maxim.situation else orders
            for maxim in self.maxims
        }
        # Where there is room, each source that has given it nothing yet says how it could.
        sources = {maxim.source for maxim in self.maxims}
        self._unused = [each for each in ways_in if each.source not in sources][: _ROWS - len(leads)]
        leads |= {each: ways_in[each] for each in self._unused}
        areas = column(len(leads), (860, 72), 108 if self.maxims else 220, 8, _MIDDLE)
        self._rows: dict[Maxim, pygame.Rect] = dict(zip(leads, areas, strict=True))
        choices = {
            "Back": self.go_back,
            "Orders": self.going(orders),
            "Look closer": self.going(routes.ToInspection(fighter)),
        }
        rows = [Button(area, "", self.going(leads[maxim])) for maxim, area in self._rows.items()]
        self.menu = Menu(rows + button_row(choices, (276, 56), 604, middle=_MIDDLE))

    def welcome_back(self) -> None:
        if self.services.store.catch_up():
            self.go(self._route)

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, f"How {self._fighter.name} fights")
        draw_at_rest(canvas, (180, 620), self._fighter.look, "fierce" if self.maxims else "calm")
        if not self.maxims:
            caption(canvas, "It has no habits yet. It can get them in three ways.", 160, PAPER, 24, _MIDDLE)
        self.menu.draw(canvas)
        for maxim, area in self._rows.items():
            colour, unused = _MARKS[maxim.source], maxim in self._unused
            badge = box((132, 34), None if unused else colour, 8, colour)
            mark = canvas.place(badge, (area.left + 86, area.centery - 3))
            words = "Not yet" if unused else maxim.source.capitalize()
            write(canvas, mark.center, words, 19, colour if unused else INK, "display")
            left, width = mark.right + 18, area.right - mark.right - 34
            write(
                canvas,
                (left, area.top + 22),
                maxim.words,
                24,
                MIST if unused else PAPER,
                "display",
                "midleft",
                fit=width,
            )
            write(canvas, (left, area.top + 47), maxim.evidence, 16, MIST, "bold", "midleft", fit=width)
