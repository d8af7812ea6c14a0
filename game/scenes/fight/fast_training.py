"""Fast training: many rounds in the background, with a curve that grows as they are fought."""

from functools import partial
from random import randrange

import pygame

from game.ai.all_rivals import RIVALS
from game.ai.explain.habits import habits_of, what_changed
from game.career.fast_training import FastTraining
from game.pet.record import Stretch
from game.render.canvas import Canvas
from game.render.charts import draw_chance, draw_curve
from game.render.fighter.marionette import draw_at_rest
from game.render.palette import EMBER, GOLD, NEON
from game.scenes.common.routes import ToFastTraining, ToHome, ToLessonSummary
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Button, Menu, button_row, row
from game.ui.page import caption, draw_page

_MIDDLE = 800
_PROGRESS = pygame.Rect(450, 126, 700, 40)
_SAVE_SECONDS = 2.0  # the most that a hard kill costs, besides the round under way
_EVERYONE = tuple(name for name in RIVALS if name != "dummy")


class FastTrainingScene(Scene):
    def __init__(self, services: Services, route: ToFastTraining) -> None:
        super().__init__(services)
        self._fighter, self._rival = route.fighter, route.opponent
        self.back = self._home = ToHome(route.fighter)
        self._repertoire = route.fighter.repertoire()
        self._before = habits_of(route.fighter.brain, self._repertoire)
        self.training: FastTraining | None = None
        self._opponents, self._unsaved_for = _EVERYONE, 0.0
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
            ("Every rival in turn", "The best all-round schooling.", _EVERYONE),
            (f"Only {self._rival}", "To learn one opponent's ways.", (self._rival,)),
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
        self.menu = Menu(button_row({"Stop, and keep it all": self._finish}, (340, 56), 604, middle=_MIDDLE))

    def _finish(self) -> None:
        self.close()
        fighter = self._fighter
        changes = what_changed(
            fighter.name, self._before, habits_of(fighter.brain, self._repertoire), self._repertoire
        )
        self.go(ToLessonSummary(fighter, changes, self._home))

    def go_back(self) -> None:
        self._finish() if self.training else super().go_back()

    def tend_work(self, seconds: float) -> None:
        if self.training is None:
            return
        with self.services.reporting():
            self.training.poll()
        self._unsaved_for += seconds
        if self.training.done:
            self._finish()
        elif self.training.unkept and self._unsaved_for >= _SAVE_SECONDS:
            self.training.take_in()
            self._unsaved_for = 0.0
            with self.services.reporting():
                self.services.store.save(self._fighter)

    def close(self) -> None:
        if self.training:
            self.training.stop()
            self.training = None
            self.services.save(self._fighter)

    def draw(self, canvas: Canvas) -> None:
        fighter, training = self._fighter, self.training
        draw_page(canvas, "Fast training")
        stance = fighter.repertoire().stance
        draw_at_rest(canvas, (230, 600), fighter.look, "fierce" if training else "calm", stance=stance)
        if training:
            done = len(training.outcomes)
            draw_chance(
                canvas, _PROGRESS, f"Round {done} of {training.rounds}", done / training.rounds, NEON, 20
            )
            stretches = [
                Stretch(1, int(winner == 0), mine - theirs) for (mine, theirs), winner in training.outcomes
            ]
            draw_curve(canvas, pygame.Rect(450, 186, 700, 390), stretches, "This lesson", training.rounds)
        else:
            focus = int(fighter.focus)
            caption(canvas, f"Focus: {focus}", 130, GOLD if focus else EMBER, 34, _MIDDLE)
            words = "Each fast round spends one focus. Live lessons earn it, most of all when you join in."
            caption(canvas, words, 190, x=_MIDDLE, wrap=680)
        self.menu.draw(canvas)
