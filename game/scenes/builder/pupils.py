"""A move has come from a friend. Who is to learn it?"""

from functools import partial

import pygame

from game.movebuilder.showcase import Showcase
from game.pet.fighter import newborn
from game.render.canvas import Canvas
from game.render.palette import PAPER
from game.scenes.common.file_drop import keep_for_later, route_for_move
from game.scenes.common.routes import ToPupils
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Button, Menu, button_row, column
from game.ui.page import caption, draw_page
from game.ui.pager import Pager

_PICTURE = pygame.Rect(80, 140, 720, 440)
_PAGE, _MIDDLE = 6, 1020


class PupilsScene(Scene):
    still = False

    def __init__(self, services: Services, route: ToPupils) -> None:
        super().__init__(services)
        self._move, self.back = route.move, route.back
        model = newborn("Stranger")
        self._showcase, self.cast = Showcase(model, route.move, services.settings), [model.look]
        self._pager = Pager([summary.name for summary in services.store.summaries()], _PAGE)
        self._lay_out(0)

    def _lay_out(self, focus: int = -1) -> None:
        *areas, last = column(_PAGE + 1, (360, 50), 186, 8, _MIDDLE)
        buttons = [
            Button(area, name, partial(self._teach, name), size=21)
            for name, area in zip(self._pager.shown, areas, strict=False)
        ]
        buttons += button_row({"Keep it for later": self._keep, "No, thanks": self.go_back}, (280, 56), 604)
        self.menu = Menu(buttons + self._pager.buttons(last, self._lay_out), focus)

    def _teach(self, name: str) -> None:
        assert self.back
        self.go(route_for_move(self.services, self._move, self.services.store.open(name), self.back))

    def _keep(self) -> None:
        keep_for_later(self.services, self._move)
        self.go_back()

    def update(self, seconds: float) -> None:
        self._showcase.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, self._move.name)
        words = "Who will learn it?" if self._pager.shown else "You have no fighter to learn it yet."
        caption(canvas, words, 140, PAPER, 24, _MIDDLE, 360)
        self._showcase.draw(canvas, _PICTURE)
        self.menu.draw(canvas)
