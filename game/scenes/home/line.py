"""A fighter's line: the masters who came before it, and the pupils whom it has taught."""

from functools import partial

import pygame

from game.career.line import can_teach, line_of
from game.pet.life import Kin
from game.render.canvas import Canvas
from game.render.dojo import medallion
from game.render.palette import GOLD, PAPER
from game.scenes.common.routes import ToHeirlooms, ToHome, ToLine
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Button, button_row, draw_arrow, row
from game.ui.page import caption, draw_page
from game.ui.pager import Pager

_ACROSS, _TILE = 5, (196, 190)
_ELDERS_TOP, _PUPILS_TOP = 104, 362


class LineScene(Scene):
    def __init__(self, services: Services, route: ToLine) -> None:
        super().__init__(services)
        fighter = self._fighter = route.fighter
        self.back, kin, masters = (
            ToHome(fighter),
            line_of(services.store, fighter),
            len(fighter.life.elders) + 1,
        )
        self._masters = Pager(kin[:masters], _ACROSS, masters - 1)  # which end with the fighter itself
        self._pupils = Pager(kin[masters:], _ACROSS)
        self._lay_out(-1)

    def _lay_out(self, focus: int | None = None) -> None:
        buttons: list[Button] = []
        for pager, top, gap in ((self._masters, _ELDERS_TOP, 44), (self._pupils, _PUPILS_TOP, 16)):
            areas = row(len(pager.shown), _TILE, top, gap)
            buttons += [self._tile(kin, area) for kin, area in zip(pager.shown, areas, strict=True)]
            buttons += pager.buttons(pygame.Rect(1010, top + _TILE[1] + 6, 220, 40), self._lay_out)
        choices = {"Back": self.go_back}
        if can_teach(self._fighter):
            choices["Take a pupil"] = self.going(ToHeirlooms(self._fighter))
        buttons += button_row(choices, (280, 56), 608, main=1)
        self.menu = self.menu.replaced_by(buttons, focus)

    def _tile(self, kin: Kin, area: pygame.Rect) -> Button:
        """It leads to that one's own home."""
        here = self.services.store.has(kin.name)
        detail = f"{kin.look.belt.capitalize()} belt" if here else "Lives elsewhere"
        visit, mine = partial(self._visit, kin.name), kin.name == self._fighter.name
        return Button(area, kin.name, visit, detail, medallion(kin, 116), chosen=mine, enabled=here)

    def _visit(self, name: str) -> None:
        self.go(ToHome(self.services.store.open(name)))

    def draw(self, canvas: Canvas) -> None:
        fighter = self._fighter
        draw_page(
            canvas, f"The line of {fighter.life.elders[0].name if fighter.life.elders else fighter.name}"
        )
        for area in row(len(self._masters.shown), _TILE, _ELDERS_TOP, 44)[1:]:
            draw_arrow(canvas, (area.left - 22, area.centery), 22, GOLD)
        caption(canvas, f"{fighter.name}'s pupils", _PUPILS_TOP - 44, GOLD, 24)
        if not self._pupils.shown:
            words = (
                f"A pupil inherits moves and orders, and learns fast by sparring with {fighter.name}."
                if can_teach(fighter)
                else "None yet. It can take one when it has its black belt."
            )
            caption(canvas, words, _PUPILS_TOP + 40, PAPER, 22, wrap=760)
        self.menu.draw(canvas)
