"""A fighter meditates, and shows what it has thought of."""

from functools import partial
from math import sin
from random import randrange

import pygame

from game.base.errors import GameError
from game.base.worker import Worker
from game.body.pose import Pose
from game.lab.invention import Invention, combination_in_mind, inventing
from game.movebuilder.showcase import Showcase
from game.movebuilder.workshop import Workshop
from game.render.canvas import Canvas
from game.render.charts import draw_chance
from game.render.fighter.marionette import draw_at_rest
from game.render.palette import NEON, PAPER
from game.render.shapes import glow
from game.render.text import write
from game.scenes.common.routes import ToBuilder, ToFinish, ToHome, ToMeditation
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.scenes.common.unfinished_work import begin
from game.ui.menu import Action, Menu, button_row
from game.ui.page import caption, draw_page

_PICTURE = pygame.Rect(330, 196, 620, 384)


class MeditationScene(Scene):
    still = False

    def __init__(self, services: Services, route: ToMeditation) -> None:
        super().__init__(services)
        self._fighter, self.back = route.fighter, ToHome(route.fighter)
        self._worker: Worker[float | Invention] | None = None
        self.idea: tuple[Invention, Showcase] | None = None
        self._share = self._clock = 0.0
        if combination := combination_in_mind(route.fighter):
            self._present(combination)
        else:
            self._meditate()

    @property
    def unfinished(self) -> str | None:
        return "the meditation"

    def _meditate(self) -> None:
        fighter = self._fighter
        self.idea, self._share = None, 0.0
        self._worker = Worker(inventing, fighter.moves, fighter.stance, randrange(2**32))
        self.menu = Menu(button_row({"Cancel": self.go_back}, (260, 56), 606))

    def _present(self, invention: Invention) -> None:
        self.close()
        self.idea = (invention, Showcase(self._fighter, invention.move, self.services.settings))
        self.services.speaker.play("chirp glad")
        work = (self.services.store, self._fighter, invention.move)
        choices: dict[str, Action] = {
            "Keep it": self.going(ToFinish(Workshop.on_move(*work), ToHome(self._fighter))),
            "Edit it": partial(begin, self, ToBuilder(Workshop.on_unlearned(*work))),
            "Think again": self._meditate,
            "No, thanks": self.go_back,
        }
        self.menu = Menu(button_row(choices, (240, 56), 606, main=0))

    def update(self, seconds: float) -> None:
        self._clock += seconds
        if self.idea:
            self.idea[1].update(seconds)

    def tend_work(self, seconds: float) -> None:
        try:
            for news in self._worker.news() if self._worker else ():
                if isinstance(news, Invention):
                    self._present(news)
                else:
                    self._share = news
        except GameError as error:
            self.services.notices.tell(str(error))
            self.go_back()

    def close(self) -> None:
        if self._worker:
            self._worker.cancel()

    def draw(self, canvas: Canvas) -> None:
        fighter = self._fighter
        if self.idea:
            invention, showcase = self.idea
            draw_page(canvas, f"{fighter.name} has an idea!")
            write(canvas, (640, 116), f'"{invention.move.name}"', 36, NEON, "display", outline=2, fit=1100)
            caption(canvas, invention.story, 146, PAPER)
            showcase.draw(canvas, _PICTURE)
        else:
            draw_page(canvas, f"{fighter.name} is meditating")
            glow(canvas, (640, 370), 260, (20, 60, 80))
            lotus = Pose(
                0, 0.62 + 0.05 * sin(1.6 * self._clock), 0, 0.35, 1.3, 0.2, 1.2, 1.5, -1.15, 1.4, -1.25
            )
            draw_at_rest(canvas, (630, 530), fighter.look, "asleep", stance=lotus, scale=200)
            draw_chance(
                canvas, pygame.Rect(340, 554, 600, 38), "Trying new moves in its mind", self._share, NEON, 19
            )
        self.menu.draw(canvas)
