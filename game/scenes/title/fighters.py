"""Choose one of your fighters."""

from functools import partial

import pygame

from game.pet.rating import rating_of
from game.pet.save_file import Summary
from game.render.canvas import Canvas
from game.render.fighter.sprites import head_portrait
from game.scenes.common.routes import ToFighters, ToHome, ToImporting, ToNaming, ToTitle, ToUnwrapping
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Button, Menu, button_row, row
from game.ui.page import draw_page
from game.ui.pager import Pager

_ACROSS, _DOWN = 5, 2


class FightersScene(Scene):
    back = ToTitle()

    def __init__(self, services: Services, route: ToFighters) -> None:
        super().__init__(services)
        summaries = services.store.summaries()
        self._pager = Pager(summaries, _ACROSS * _DOWN)
        self._deleted = services.store.last_deleted()
        self._lay_out(0)
        if not summaries and not self._deleted:
            self.go(ToNaming() if services.settings.schooled else ToUnwrapping())

    def _lay_out(self, focus: int = -1) -> None:
        shown = self._pager.shown
        top = 110 if len(shown) > _ACROSS else 220
        buttons = [
            self._tile(summary, area)
            for number, line in enumerate((shown[:_ACROSS], shown[_ACROSS:]))
            for summary, area in zip(line, row(len(line), (210, 206), top + 218 * number), strict=True)
        ]
        choices = {
            "Back": self.go_back,
            "New fighter": self.going(ToNaming(back=ToFighters())),
            "Import": self.going(ToImporting(None)),
        }
        if self._deleted:
            choices[f"Bring back {self._deleted}"] = self._undelete
        buttons += button_row(choices, (270, 56), 604)
        self.menu = Menu(
            [*buttons, *self._pager.buttons(pygame.Rect(510, 548, 260, 44), self._lay_out)], focus
        )

    def _tile(self, summary: Summary, area: pygame.Rect) -> Button:
        detail = f"{summary.look.belt.capitalize()} belt, rated {rating_of(summary.record)}"
        portrait = head_portrait(summary.look, "calm", 1, 230)
        return Button(area, summary.name, partial(self._choose, summary.name), detail, portrait)

    def _choose(self, name: str) -> None:
        self.go(ToHome(self.services.store.open(name)))

    def _undelete(self) -> None:
        self.services.store.undelete()
        self.go(ToFighters())

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, "Your fighters")
        self.menu.draw(canvas)
