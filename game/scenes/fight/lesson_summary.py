"""The end of a lesson: what changed."""

import pygame

from game.render.canvas import Canvas
from game.render.charts import draw_curve
from game.render.fighter.marionette import draw_at_rest
from game.scenes.common.hands_free import AGAIN, REPORT, STOP, HandsFree
from game.scenes.common.routes import ToLessonSummary, ToMind
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Menu, button_row
from game.ui.page import caption, draw_lessons, draw_page


class LessonSummaryScene(Scene):
    def __init__(self, services: Services, route: ToLessonSummary) -> None:
        super().__init__(services)
        self.listen_to(HandsFree(services, route.fighter, AGAIN, REPORT, STOP))
        self._route, self.back = route, route.back
        choices = {"Done": self.go_back, "See its mind": self.going(ToMind(route.fighter))}
        self.menu = Menu(button_row(choices, (280, 58), 604, main=0, middle=780))

    def draw(self, canvas: Canvas) -> None:
        fighter = self._route.fighter
        draw_page(canvas, "The lesson is over")
        draw_at_rest(canvas, (250, 600), fighter.look, "beam", stance=fighter.repertoire().stance)
        caption(canvas, f"Focus for fast training: {int(fighter.focus)}", 634, x=250, size=18)
        top = draw_lessons(canvas, self._route.changes, (780, 110)).bottom + 14
        draw_curve(
            canvas, pygame.Rect(470, top, 620, min(260, 590 - top)), fighter.record.curve, "Its whole life"
        )
        self.menu.draw(canvas)
