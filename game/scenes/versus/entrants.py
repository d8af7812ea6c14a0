"""Choose who enters a tournament."""

from functools import partial
from random import Random

from game.match.roster import Pick, contestant_for, roster
from game.match.tournament import FEWEST_ENTRANTS, MOST_ENTRANTS, Tournament
from game.render.canvas import Canvas
from game.render.fighter.sprites import head_portrait
from game.scenes.common.routes import ToBracket, ToEntrants, ToVersus
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Button, Menu, grid, row
from game.ui.page import caption, draw_page
from game.ui.pager import Pager

_ACROSS, _DOWN = 8, 3


class EntrantsScene(Scene):
    back = ToVersus()

    def __init__(self, services: Services, route: ToEntrants) -> None:
        super().__init__(services)
        picks = roster(services.store)
        self._pager = Pager(picks, _ACROSS * _DOWN)
        self._entered = [pick for pick in picks if pick.kind != "rival"][:4]
        self._lay_out(0)

    def _lay_out(self, focus: int = -1) -> None:
        buttons = [
            Button(
                area,
                pick.name,
                partial(self._switch, pick),
                "Entered" if pick in self._entered else pick.kind.replace("own", "yours"),
                head_portrait(pick.look, "fierce" if pick in self._entered else "calm", 1, 140),
                chosen=pick in self._entered,
                size=18,
            )
            for pick, area in zip(self._pager.shown, grid(_ACROSS, (142, 138), (44, 142), 8), strict=False)
        ]
        enough = len(self._entered) >= FEWEST_ENTRANTS
        back, pages, begin = row(3, (300, 58), 600)
        buttons += [
            Button(back, "Back", self.go_back),
            Button(begin, "Draw the bracket", self._begin, main=True, enabled=enough),
            *self._pager.buttons(pages, self._lay_out),
        ]
        self.menu = Menu(buttons, focus)

    def _switch(self, pick: Pick) -> None:
        if pick in self._entered:
            self._entered.remove(pick)
        elif len(self._entered) < MOST_ENTRANTS:
            self._entered.append(pick)
        self._lay_out(self.menu.focus)

    def _begin(self) -> None:
        entrants = [contestant_for(pick, self.services.store) for pick in self._entered]
        self.go(ToBracket(Tournament(entrants, Random())))

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, "A tournament")
        caption(
            canvas, f"Enter {FEWEST_ENTRANTS} to {MOST_ENTRANTS} fighters. So far: {len(self._entered)}.", 100
        )
        self.menu.draw(canvas)
