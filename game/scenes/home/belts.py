"""The ladder of exams."""

from functools import partial
from itertools import groupby
from random import randrange

import pygame

from game.ai.all_rivals import RIVALS
from game.career.belt_exams import LADDER, Sitting
from game.match.contestants import RIVAL_LOOKS
from game.render.badges import draw_belt
from game.render.canvas import Canvas
from game.render.fighter.marionette import draw_at_rest
from game.render.fighter.sprites import head_portrait
from game.render.palette import BELT, GOLD, MIST, NEON, NIGHT, PAPER
from game.render.panels import plate
from game.render.shapes import box
from game.render.stage.backdrop import postcard
from game.render.text import write
from game.scenes.common.routes import ToBelts, ToFight, ToHome, ToTraining
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Button, Menu, row
from game.ui.page import caption, draw_page

_PANEL = pygame.Rect(330, 330, 900, 250)


class BeltsScene(Scene):
    def __init__(self, services: Services, route: ToBelts) -> None:
        super().__init__(services)
        self._route, self._fighter, self.back = route, route.fighter, ToHome(route.fighter)
        self._areas = row(len(LADDER), (104, 128), 170, 8)
        self._show(min(route.fighter.exams, len(LADDER) - 1), len(LADDER))

    def _show(self, shown: int, focus: int | None = None) -> None:
        self._shown, fighter = shown, self._fighter
        buttons = [
            Button(
                area,
                exam.examiner.title(),
                partial(self._show, number),
                "Passed" if number < fighter.exams else "Next" if number == fighter.exams else "",
                head_portrait(
                    RIVAL_LOOKS[exam.examiner], "sulk" if number < fighter.exams else "calm", -1, 124
                ),
                chosen=number == shown,
                size=17,
            )
            for number, (exam, area) in enumerate(zip(LADDER, self._areas, strict=True))
        ]
        back, practise, sit = row(3, (280, 58), 600, middle=780)
        due = shown <= fighter.exams
        buttons += [
            Button(sit, "Sit the exam" if due else "Not yet", self._sit, main=True, enabled=due),
            Button(practise, "Practise for it", partial(self._sit, practice=True)),
            Button(back, "Back", self.go_back),
        ]
        self.menu = Menu(buttons, self.menu.focus if focus is None else focus)

    def _sit(self, practice: bool = False) -> None:
        sitting = Sitting(self._fighter, self._shown)
        fixture = sitting.fixture(self.services.store.home, randrange(2**32))
        self.go(
            ToTraining(fixture, self._route) if practice else ToFight(fixture, self._route, stakes=sitting)
        )

    def draw(self, canvas: Canvas) -> None:
        fighter, exam = self._fighter, LADDER[self._shown]
        draw_page(canvas, "A master at last" if fighter.exams >= len(LADDER) else "The road to black belt")
        for belt, rungs in groupby(zip(LADDER, self._areas, strict=True), key=lambda rung: rung[0].belt):
            first, *rest = (area for _, area in rungs)
            span = first.unionall(rest)
            canvas.place(
                box((span.width, 6), MIST if belt == "black" else BELT[belt], 3), (span.centerx, 159)
            )
            draw_belt(canvas, (span.centerx, 130), belt, 84)
        draw_at_rest(
            canvas, (170, 655), fighter.look, "fierce", stance=fighter.repertoire().stance, scale=160
        )
        canvas.place(plate(_PANEL.size, NIGHT, GOLD), _PANEL.topleft, "topleft")
        canvas.place(postcard(exam.stage, (320, 180)), (_PANEL.right - 24, _PANEL.top + 22), "topright")
        caption(
            canvas,
            f"On the {exam.stage}" if exam.stage == "falling floor" else f"In the {exam.stage}",
            _PANEL.top + 206,
            size=17,
            x=_PANEL.right - 184,
        )
        left = _PANEL.left + 26
        write(canvas, (left, _PANEL.top + 36), exam.examiner.title(), 30, GOLD, "display", "midleft")
        write(
            canvas, (left, _PANEL.top + 70), RIVALS[exam.examiner].habit, 17, MIST, "bold", "midleft", fit=510
        )
        for number, demand in enumerate(exam.demands):
            write(
                canvas, (left, _PANEL.top + 112 + 32 * number), demand, 20, PAPER, "bold", "midleft", fit=510
            )
        write(
            canvas,
            (left, _PANEL.bottom - 32),
            "It decides for itself. You may only coach.",
            16,
            NEON,
            "bold",
            "midleft",
        )
        self.menu.draw(canvas)
