"""A lesson against any opponent. With its next examiner, it shows how the exam's tasks are going."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

import pygame

from game.ai.bots import Bot
from game.ai.rivals.dummies import DUMMY_SETTINGS
from game.career.belt_exams import next_exam, readiness
from game.career.diary import note_practice_in
from game.career.wishes import MASTERED, grant
from game.match.live import LiveMatch
from game.pet.rating import rating_of
from game.render.canvas import Canvas
from game.render.palette import DUSK, GOLD, LACQUER, LEAF, NEON, NIGHT, PAPER
from game.render.panels import hint, plate
from game.render.text import write
from game.scenes.common.exam_meter import call_lamp
from game.scenes.common.routes import ToTraining
from game.scenes.common.services import Services
from game.scenes.fight.lesson import LessonScene, Tool
from game.ui.menu import is_click

_BAR, _END = 42, (210, 34)  # under the fight, and the button on it
_NEWS_SECONDS = 2.2


class _Aim(NamedTuple):
    state: str  # how it is getting on
    advice: str  # what the coach can do about that
    move_id: str | None = None  # to call


class TrainingScene(LessonScene):
    def __init__(self, services: Services, route: ToTraining) -> None:
        mine, foe = route.fixture.entries
        assert mine.contestant.fighter is not None
        self._fighter, exam = mine.contestant.fighter, next_exam(mine.contestant.fighter)
        self._examined = bool(exam and exam.character is foe.contestant.character and mine.mode != "puppet")
        asked = exam.tasks_left(self._fighter) if exam and self._examined else []
        self._owed = {task: exam.owed(self._fighter, task) for task in asked if exam}
        self._counted_over = exam.best_of if exam else 1  # rounds
        landing = (wish for wish in self._fighter.life.wishes if wish.kind == "land" and not wish.met)
        self._wish = None if self._examined else next(landing, None)  # to get good at a move
        self.gives_tips = not asked  # one thing at a time
        self.achieved = ""  # what the lesson was for, once it has come about. It has no other end
        super().__init__(services, LiveMatch(replace(route.fixture, sudden_death=False)), route.back)
        services.last_lesson = route
        self.dummy = "stands" if foe.contestant.name == "dummy" else None
        self._end = pygame.FRect()

    def tools(self) -> list[Tool]:
        tools = super().tools()
        return [*tools, ("dummy", f"Dummy {self.dummy}", self._next_dummy)] if self.dummy else tools

    def _next_dummy(self) -> None:
        settings = list(DUMMY_SETTINGS)
        self.dummy = settings[(settings.index(self.dummy or "") + 1) % len(settings)]
        self.live.hand_over(1, Bot("The dummy", DUMMY_SETTINGS[self.dummy], Random(self.live.fixture.seed)))

    def next_round(self) -> None:
        counted, before = self.live.round_over, self.achieved
        super().next_round()
        if not counted:
            return
        note_practice_in(self.live)
        state, arena = readiness(self._fighter), self.real_time.arena
        if self._wish:
            if self._landed()[1] >= MASTERED:
                grant(self._fighter, self._wish)
            self.achieved = "Its wish came true!" * self._wish.met
        else:
            self.achieved = "Ready for the exam!" * bool(self._examined and state and state.ready)
        if self.achieved and not before:
            self.services.speaker.play("fanfare")
            arena.announce(self.achieved, _NEWS_SECONDS, LEAF, 64)
        else:
            arena.announce(self.verdict(), _NEWS_SECONDS / 2, GOLD, 56)

    @property
    def accomplished(self) -> bool:
        return bool(self.achieved)

    def handle(self, event: pygame.Event) -> None:
        if not self.paused and is_click(event) and self._end.collidepoint(event.pos):
            self.go(self.way_out())
        else:
            super().handle(event)

    def room(self, canvas: Canvas) -> pygame.FRect:
        room = super().room(canvas)
        return room.move_to(height=room.height - _BAR)

    def _landed(self) -> tuple[str | None, int]:
        """The id of the move that it wishes to get good at, and how often that has landed."""
        move_id = self._fighter.repertoire().id_of((self._wish and self._wish.about) or "")
        deeds = (deed for each in self.live.decisions_of(0) for deed in each)
        return move_id, sum(deed.scored and deed.move_id == move_id for deed in deeds)

    def _aim(self) -> _Aim:
        fighter = self._fighter
        if self.achieved:
            return _Aim(self.achieved, "End the lesson when you like.")
        if self._wish:
            move_id, times = self._landed()
            state = f"Its wish {min(times, MASTERED)}/{MASTERED}"
            return _Aim(state, "Call it when its key lights up, and praise it.", move_id)
        rounds = self.live.decisions_of(0)[-self._counted_over :]
        for task, owed in self._owed.items():
            count = task.tally(fighter, rounds)
            state = f"{task.label.capitalize()} {min(count, owed)}/{owed}"
            if task.to_build(fighter):
                return _Aim(state, f"It needs {task.lacking}.")
            if max(count, fighter.life.practice.get(task.label, 0)) < owed:
                return _Aim(state, task.how, task.to_call(fighter, rounds))
        rating = rating_of(fighter.record)
        advice = "It has shown the lesson. Now win rounds!" * self._examined
        return _Aim(f"Rating {rating} ({rating - self._began.rating:+})", advice)

    def draw_extras(self, canvas: Canvas) -> None:
        super().draw_extras(canvas)
        room, (state, advice, move_id) = self.room(canvas), self._aim()
        bar = pygame.FRect(room.left, room.bottom, room.width, _BAR)
        self._end = pygame.FRect((0, 0), _END).move_to(midright=bar.move(-8, 0).midright)
        canvas.fill(NIGHT, bar)
        colour = LEAF if self.achieved else NEON
        x = write(canvas, (bar.left + 18, bar.centery), state, 22, colour, "display", "midleft").right + 18
        if call := call_lamp(self.services.inputs, self.live, move_id):
            x = canvas.place(call, (x - 6, bar.centery), "midleft").right + 10
        write(canvas, (x, bar.centery), advice, 19, PAPER, "bold", "midleft", fit=self._end.left - x - 10)
        canvas.place(plate(_END, LACQUER if self.achieved else DUSK, GOLD, 6), self._end.center)
        canvas.place(hint((self.services.inputs.label("pause"),), self.leaving), self._end.center)
