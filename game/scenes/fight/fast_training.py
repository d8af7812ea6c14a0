"""Fast training: many rounds in the background, with glimpses of them as they are fought."""

from functools import partial
from random import randrange

import pygame

from game.career.doors import can_meet
from game.career.fast_training import FastTraining
from game.match.cast import CAST
from game.pet.rating import rating_of
from game.render.canvas import Canvas
from game.render.charts import draw_chance
from game.render.fighter.marionette import draw_at_rest
from game.render.palette import DUSK, EMBER, GOLD, LEAF, MIST, NEON
from game.render.rating_graph import draw_rating_change, draw_ratings
from game.render.shapes import disc
from game.scenes.common.routes import Standing, ToFastTraining, ToHome, ToLessonSummary
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.scenes.fight.glimpses import Glimpses
from game.ui.menu import Button, Menu, button_row, grid, row
from game.ui.page import caption, draw_page

_MIDDLE = 800
_PROGRESS = pygame.Rect(830, 104, 420, 40)
_WINDOW, _GRAPH = pygame.Rect(30, 104, 784, 484), pygame.Rect(830, 300, 420, 288)
_LATEST = 28  # rounds whose results are shown
_SAVE_SECONDS = 2.0  # the most that a hard kill costs, besides the round under way


class FastTrainingScene(Scene):
    def __init__(self, services: Services, route: ToFastTraining) -> None:
        super().__init__(services)
        self._fighter, self._rival = route.fighter, route.opponent
        self.back = self._home = ToHome(route.fighter)
        self._began, self.glimpses = Standing.of(route.fighter), Glimpses(services, _WINDOW)
        self._everyone = tuple(key for key in CAST if key != "dummy" and can_meet(route.fighter, key))
        self.training: FastTraining | None = None
        self._opponents, self._unsaved_for = (route.opponent,) if route.only else self._everyone, 0.0
        self._lay_out(2)

    @property
    def still(self) -> bool:
        return self.training is None

    @property
    def unfinished(self) -> str | None:
        return "the training" if self.training else None

    def _lay_out(self, focus: int) -> None:
        affordable = int(self._fighter.focus)
        choices = (
            ("Every rival in turn", "The best all-round schooling.", self._everyone),
            (
                f"Only {CAST[self._rival].name if self._rival in CAST else self._rival}",
                "To learn one opponent's ways.",
                (self._rival,),
            ),
        )
        buttons = [
            Button(area, label, partial(self._choose, opponents), detail, chosen=opponents == self._opponents)
            for area, (label, detail, opponents) in zip(
                row(2, (340, 88), 290, middle=_MIDDLE), choices, strict=True
            )
        ]
        amounts = sorted({min(affordable, rounds) for rounds in (10, 50, affordable)} - {0})
        for rounds, area in zip(amounts, row(len(amounts), (220, 64), 420, middle=_MIDDLE), strict=True):
            buttons.append(Button(area, f"Train {rounds}", partial(self._start, rounds), main=True))
        self.menu = Menu(buttons + button_row({"Back": self.go_back}, (220, 56), 590, middle=_MIDDLE), focus)

    def _choose(self, opponents: tuple[str, ...]) -> None:
        self._opponents = opponents
        self._lay_out(self.menu.focus)

    def _start(self, rounds: int) -> None:
        self.training = FastTraining(
            self.services.store, self._fighter, self._opponents, rounds, randrange(2**32)
        )
        self.menu = Menu(button_row({"Stop, and keep it all": self._finish}, (340, 56), 604))

    def _finish(self) -> None:
        training = self.training
        assert training is not None
        self.close()
        self.go(ToLessonSummary(self._fighter, training.changes(), self._home, self._began))

    def go_back(self) -> None:
        self._finish() if self.training else super().go_back()

    def tend_work(self, seconds: float) -> None:
        if self.training is None:
            return
        with self.services.reporting():
            self.training.poll()
        self._unsaved_for += seconds
        if self.training.done and not self.glimpses.showing:
            self._finish()
        elif self.training.unkept and self._unsaved_for >= _SAVE_SECONDS:
            self.training.take_in()
            self._unsaved_for = 0.0
            with self.services.reporting():
                self.services.store.save(self._fighter)

    def update(self, seconds: float) -> None:
        if self.training:
            self.glimpses.update(seconds, self.training.glimpse)

    def close(self) -> None:
        if self.training:
            self.training.stop()
            self.training = None
            self.services.save(self._fighter)

    def draw(self, canvas: Canvas) -> None:
        fighter, training = self._fighter, self.training
        draw_page(canvas, "Fast training")
        if training:
            self._draw_training(canvas, training)
        else:
            focus = int(fighter.focus)
            draw_at_rest(canvas, (230, 600), fighter.look, "calm", stance=fighter.repertoire().stance)
            caption(canvas, f"Focus: {focus}", 130, GOLD if focus else EMBER, 34, _MIDDLE)
            words = "Each fast round spends one focus. Live lessons earn it, most of all when you join in."
            caption(canvas, words, 190, x=_MIDDLE, wrap=680)
        self.menu.draw(canvas)

    def _draw_training(self, canvas: Canvas, training: FastTraining) -> None:
        fighter, done = self._fighter, len(training.outcomes)
        canvas.hurried = True
        self.glimpses.draw(canvas)
        draw_chance(canvas, _PROGRESS, f"Round {done} of {training.rounds}", done / training.rounds, NEON, 20)
        colours = [{0: LEAF, 1: EMBER, None: MIST}[winner] for _, winner in training.outcomes[-_LATEST:]]
        colours += [DUSK] * (min(_LATEST, training.rounds) - len(colours))
        for colour, cell in zip(colours, grid(_LATEST // 2, (24, 24), (833, 158), 6), strict=False):
            canvas.place(disc(12, colour), cell.center)
        draw_rating_change(canvas, (_GRAPH.centerx, 256), self._began.rating, rating_of(fighter.record), 32)
        draw_ratings(canvas, _GRAPH, fighter.record, fighter.look, self._began.rounds)
