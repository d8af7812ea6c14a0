"""The end of a lesson: what changed."""

import pygame

from game.career.belt_exams import readiness
from game.career.doors import is_open
from game.pet.rating import rating_of
from game.render.canvas import Canvas
from game.render.fighter.marionette import draw_at_rest
from game.render.rating_graph import draw_rating_change, draw_ratings
from game.scenes.common.exam_meter import draw_readiness
from game.scenes.common.hands_free import AGAIN, REPORT, STOP, HandsFree
from game.scenes.common.routes import ToLessonSummary, ToMind
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Menu, button_row
from game.ui.page import caption, draw_lessons, draw_page

_MIDDLE = 800
_EXAM = pygame.Rect(470, 514, 660, 84)
_LEAST_GRAPH = 130  # units high


class LessonSummaryScene(Scene):
    def __init__(self, services: Services, route: ToLessonSummary) -> None:
        super().__init__(services)
        self.listen_to(HandsFree(services, route.fighter, AGAIN, REPORT, STOP))
        self._route, self.back, self._readiness = route, route.back, readiness(route.fighter)
        choices = {"Done": self.go_back, "See its mind": self.going(ToMind(route.fighter))}
        self.menu = Menu(button_row(choices, (280, 56), 610, main=0, middle=_MIDDLE))

    def draw(self, canvas: Canvas) -> None:
        fighter, began = self._route.fighter, self._route.began
        draw_page(canvas, "The lesson is over")
        draw_at_rest(canvas, (240, 606), fighter.look, "beam", stance=fighter.repertoire().stance, scale=200)
        draw_rating_change(canvas, (240, 134), began.rating, rating_of(fighter.record), 30)
        if is_open(fighter, "fast training"):
            caption(canvas, f"Focus for fast training: {int(fighter.focus)}", 636, x=240, size=18)
        top = round(draw_lessons(canvas, self._route.changes, (_MIDDLE, 100)).bottom) + 10
        bottom = _EXAM.top - 10 if self._readiness else _EXAM.bottom
        if bottom - top >= _LEAST_GRAPH:
            area = _EXAM.move_to(height=bottom - top).move_to(top=top)
            draw_ratings(canvas, area, fighter.record, fighter.look, began.rounds)
        if self._readiness:
            draw_readiness(canvas, _EXAM, self._readiness)
        self.menu.draw(canvas)
