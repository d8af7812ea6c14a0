"""A film or a photograph has been dropped on the window: watch it, and offer the moves in it."""

from contextlib import suppress

import pygame

from game.base.errors import GameError
from game.base.names import printable
from game.base.worker import Worker
from game.camera.model import is_set_up
from game.camera.watching import watch_file
from game.copying.copies import Findings
from game.render.canvas import Canvas
from game.render.charts import draw_chance
from game.render.palette import NEON, PAPER
from game.scenes.builder.copy_table import MOST_CARDS, CopyTable
from game.scenes.common.routes import ToCameraSetUp, ToFootage
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Menu, button_row, dial
from game.ui.page import caption, draw_page


class FootageScene(Scene):
    still = False

    def __init__(self, services: Services, route: ToFootage) -> None:
        super().__init__(services)
        self.back, self.dropped_on, self._name = route.back, route.fighter, printable(route.path.name)
        self.builder = route.builder
        self._table = CopyTable(self, route.fighter, route.builder)
        self._pupils = [] if route.fighter else [each.name for each in services.store.summaries()]
        self._worker: Worker[float | Findings] | None = None
        self._share, self._problem = 0.0, ""
        self.menu = Menu(button_row({"Cancel": self.go_back}, (230, 54), 612))
        if not is_set_up(services.store.home):
            self.go(ToCameraSetUp(route, route.back))
            return
        try:
            self._worker = watch_file(services.store.home, route.path, MOST_CARDS)
        except GameError as error:
            self._fail(error)
        with suppress(GameError):  # one that will not open is explained in the list of fighters
            self._table.fighter = services.store.open(self._pupils[0]) if self._pupils else route.fighter

    def tend_work(self, seconds: float) -> None:
        try:
            for news in self._worker.news() if self._worker else ():
                if isinstance(news, Findings):
                    self._offer(news)
                else:
                    self._share = news
        except GameError as error:
            self._fail(error)

    def _fail(self, error: GameError) -> None:
        self._problem = str(error)
        self.menu = Menu(button_row({"Back": self.go_back}, (230, 54), 612))

    def _offer(self, findings: Findings) -> None:
        self._table.lay(findings.copies, findings.best, findings.likeness)
        self.services.speaker.play("chirp glad")
        self._lay_out()

    def _lay_out(self) -> None:
        buttons, fighter = self._table.buttons({"Back": self.go_back}), self._table.fighter
        if fighter and len(self._pupils) > 1:
            names = {name: name for name in self._pupils}
            buttons.append(dial(pygame.Rect(930, 36, 310, 46), "For", names, fighter.name, self._teach))
        self.menu = Menu(buttons, self.menu.focus)

    def _teach(self, name: str) -> None:
        self._table.fighter = self.services.store.open(name)
        self._table.choose(self._table.number)
        self._lay_out()

    def update(self, seconds: float) -> None:
        if self._table.copies:
            self._table.update(seconds)

    def close(self) -> None:
        if self._worker:
            self._worker.cancel()

    def draw(self, canvas: Canvas) -> None:
        count = len(self._table.copies)
        draw_page(canvas, "Pick a move" if count > 1 else "Like this?" if count else "Show me")
        self.menu.draw(canvas)
        if count:
            self._table.draw(canvas)
        elif self._problem:
            caption(canvas, self._problem, 300, PAPER, 26, wrap=900)
        else:
            words = f"Watching {self._name}" if self._share < 0.97 else "Trying it on the dummy"
            draw_chance(canvas, pygame.Rect(290, 320, 700, 48), words, self._share, NEON, 22)
            caption(canvas, "It stays on this computer, and no picture is kept.", 390)
