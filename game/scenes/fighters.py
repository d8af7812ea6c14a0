"""Choose one of your fighters."""

from functools import partial

import pygame

from game.pet.save_file import Summary
from game.render.sprites import head_portrait
from game.scenes.routes import ToFighters, ToHome, ToNaming, ToTitle
from game.scenes.scene import House, Scene
from game.ui.menu import Button, Menu, row
from game.ui.page import caption, draw_page

_ACROSS, _DOWN = 5, 2


class FightersScene(Scene):
    back = ToTitle()

    def __init__(self, house: House, route: ToFighters) -> None:
        super().__init__(house)
        self._summaries = house.store.summaries()
        self._pages = max(1, -(-len(self._summaries) // (_ACROSS * _DOWN)))
        self._turn_to(0)
        if not self._summaries:
            self.go(ToNaming())

    def _turn_to(self, page: int) -> None:
        self._page = page % self._pages
        shown = self._summaries[self._page * _ACROSS * _DOWN :][: _ACROSS * _DOWN]
        top = 116 if len(shown) > _ACROSS else 220
        lines = [shown[:_ACROSS], shown[_ACROSS:]]
        buttons = [
            self._tile(summary, area)
            for number, line in enumerate(lines)
            for summary, area in zip(line, row(len(line), (210, 206), top + 222 * number), strict=True)
        ]
        choices = [("Back", self.going(ToTitle())), ("New fighter", self.going(ToNaming()))]
        if self._pages > 1:
            choices.append(("More fighters", partial(self._turn_to, self._page + 1)))
        buttons += [
            Button(area, *choice)
            for area, choice in zip(row(len(choices), (250, 56), 594), choices, strict=True)
        ]
        self.menu = Menu(buttons, len(buttons) - 1 if page else 0)

    def _tile(self, summary: Summary, area: pygame.Rect) -> Button:
        record = summary.record
        detail = f"Won {record.wins} of {record.rounds} rounds" if record.rounds else "Yet to fight"
        portrait = head_portrait(summary.look, "calm", 1, 240)
        return Button(area, summary.name, partial(self._choose, summary.name), detail, portrait)

    def _choose(self, name: str) -> None:
        self.go(ToHome(self.house.store.load(name)))

    def draw(self, screen: pygame.Surface) -> None:
        draw_page(screen, "Your fighters")
        if self._pages > 1:
            caption(screen, f"Page {self._page + 1} of {self._pages}", 556, size=17)
        self.menu.draw(screen)
