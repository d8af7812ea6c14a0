"""The ladder of exams."""

from functools import partial
from itertools import groupby

import pygame

from game.career.belt_exams import LADDER, readiness
from game.career.doors import can_meet
from game.career.tasks import Task
from game.render.badges import draw_belt
from game.render.canvas import Canvas
from game.render.fighter.sprites import head_portrait
from game.render.palette import BELT, GOLD, MIST, NEON, NIGHT, PAPER
from game.render.panels import plate
from game.render.shapes import box, disc
from game.render.text import write
from game.scenes.common.exam_meter import draw_readiness
from game.scenes.common.routes import ToBelts, ToHome
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.scenes.home.poster import draw_poster
from game.scenes.home.step_routes import route_to_exam, route_to_practice
from game.ui.menu import Button, Menu, row
from game.ui.page import draw_page

_POSTER = pygame.Rect(28, 294, 270, 372)
_PANEL = pygame.Rect(310, 294, 942, 206)
_READY = pygame.Rect(310, 508, 942, 84)


def _how(task: Task, owed: int) -> str:
    return f"{task.need - owed} stamped. " * (owed < task.need) + task.how if owed else "Stamped!"


class BeltsScene(Scene):
    def __init__(self, services: Services, route: ToBelts) -> None:
        super().__init__(services)
        self._fighter, self.back = route.fighter, ToHome(route.fighter)
        self._readiness = readiness(route.fighter)
        self._ready = not self._readiness or self._readiness.ready
        self._areas = row(len(LADDER), (104, 124), 158, 8)
        self._show(min(route.fighter.exams, len(LADDER) - 1), len(LADDER) + (not self._ready))

    def _show(self, shown: int, focus: int | None = None) -> None:
        self._shown, fighter = shown, self._fighter
        buttons = [
            Button(
                area,
                exam.character.name.split()[-1],
                partial(self._show, number),
                "Passed" if number < fighter.exams else "Next" if number == fighter.exams else "",
                head_portrait(exam.character.look, "beam" if number < fighter.exams else "calm", -1, 124),
                chosen=number == shown,
                size=18,
            )
            for number, (exam, area) in enumerate(zip(LADDER, self._areas, strict=True))
        ]
        back, practise, sit = row(3, (300, 58), 606, middle=_PANEL.centerx)
        due = shown <= fighter.exams
        unready = shown == fighter.exams and not self._ready
        buttons += [
            Button(
                sit, "Sit the exam" if due else "Not yet", self._sit, main=due and not unready, enabled=due
            ),
            Button(
                practise,
                "Practise for it",
                self._practise,
                main=unready,
                enabled=due or can_meet(fighter, LADDER[shown].examiner),
            ),
            Button(back, "Back", self.go_back),
        ]
        self.menu = Menu(buttons, self.menu.focus if focus is None else focus)

    def _sit(self) -> None:
        self.go(route_to_exam(self.services, self._fighter, self._shown))

    def _practise(self) -> None:
        self.go(route_to_practice(self.services, self._fighter, self._shown))

    def draw(self, canvas: Canvas) -> None:
        fighter, exam = self._fighter, LADDER[self._shown]
        draw_page(canvas, "A master at last" if fighter.exams >= len(LADDER) else "The road to black belt")
        for belt, rungs in groupby(zip(LADDER, self._areas, strict=True), key=lambda rung: rung[0].belt):
            first, *rest = (area for _, area in rungs)
            span = first.unionall(rest)
            canvas.place(
                box((span.width, 6), MIST if belt == "black" else BELT[belt], 3), (span.centerx, 148)
            )
            draw_belt(canvas, (span.centerx, 121), belt, 80)
        examiner, left = exam.character, _PANEL.left + 22
        draw_poster(canvas, _POSTER, examiner.look, exam.stage, examiner.name, examiner.epithet)
        canvas.place(plate(_PANEL.size, NIGHT, GOLD, 8), _PANEL.center)
        write(canvas, (left, _PANEL.top + 28), examiner.teaches, 22, GOLD, "bold", "midleft", fit=900)
        hows = {task.words: _how(task, exam.owed(fighter, task)) for task in exam.tasks}
        y: float = _PANEL.top + 50
        for demand in exam.demands:
            canvas.place(disc(5, GOLD), (left + 6, y + 15))
            y = write(canvas, (left + 20, y), demand, 20, PAPER, "bold", "topleft", fit=880).bottom
            if how := hows.get(demand):
                y = write(canvas, (left + 20, y - 2), how, 16, NEON, "bold", "topleft", fit=880).bottom + 2
        if y < _PANEL.bottom - 50:
            greeting = f'"{examiner.greeting}"'
            write(canvas, (left, _PANEL.bottom - 32), greeting, 19, MIST, "bold", "midleft", fit=900)
        if self._readiness and self._shown == fighter.exams:
            draw_readiness(canvas, _READY, self._readiness)
        else:
            words = (
                "Passed. It may sit this one again, for fun."
                if self._shown < fighter.exams
                else "The exams before this one come first."
            )
            write(canvas, _READY.center, words, 20, MIST, "bold")
        self.menu.draw(canvas)
