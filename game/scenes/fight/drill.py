"""A drill: a lesson in which the dummy feeds one cue, under a meter of how the answer is taking."""

from random import randrange

import pygame

from game.ai.learner.remarks import Remark
from game.ai.learner.timing import too_slow
from game.career.belt_exams import answer_to_drill
from game.career.drills import RUN, Attempt, DrillMatch
from game.pet.teaching import slot_of
from game.render.canvas import Canvas
from game.render.charts import draw_chance
from game.render.palette import DUSK, EMBER, GOLD, LEAF, MIST, NIGHT, PAPER, Colour
from game.render.panels import hint, plate
from game.render.shapes import disc
from game.render.text import write
from game.scenes.common.key_legend import slot_keys
from game.scenes.common.routes import ToDrill
from game.scenes.common.services import Services
from game.scenes.fight.lesson import LessonScene
from game.talk.orders import StandingOrder

_BANNER = pygame.Rect(160, 6, 960, 100)
_METER = pygame.Rect(_BANNER.right - 340, _BANNER.top + 12, 320, 34)
_FILLING = 0.9  # of the meter, a second, so that a change is seen to happen

Step = tuple[tuple[str, ...], str]


class DrillScene(LessonScene):
    leaving = "End the drill"
    gives_tips = False

    def __init__(self, services: Services, route: ToDrill) -> None:
        self._drill, self.match = route.drill, DrillMatch(route.fighter, [route.drill], randrange(2**32))
        self.passed = False
        super().__init__(services, self.match, route.back)
        services.last_lesson = route
        self.orders.about = route.drill.cue
        self.progress = self.match.progress(route.drill.cue)
        self._filled, self._attempts = self.progress.chance, 0
        self._feeding, self._suggested = self.match.feeding, answer_to_drill(route.fighter, route.drill.cue)

    @property
    def round_is_done(self) -> bool:
        return self.match.due_a_breather

    def changes(self) -> list[str]:
        return [self._verdict()]

    def _verdict(self) -> str:
        answer, chance, _ = self.progress
        title = self._drill.title
        if answer is None:
            return f"{title}, it has no answer yet. Call a move and praise it, or give an order."
        return f"{title}, it now answers with {answer} {chance:.0%} of the time."

    def take_remark(self, side: int, remark: Remark) -> None:
        self._measure()

    def _measure(self) -> None:
        self.progress = self.match.progress(self._drill.cue)

    @property
    def accomplished(self) -> bool:
        return self.passed

    def orders_changed(self) -> None:
        self.match.called.clear()
        self._measure()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if len(self.match.attempts) != self._attempts:
            self._attempts = len(self.match.attempts)
            self._measure()
        if (feeding := self.match.feeding) != self._feeding:
            self._feeding = feeding
            if feeding == self._drill.cue:  # so that it stands out from what is mixed in
                self.real_time.arena.say(1, "Now!", PAPER)
        gap = self.progress.chance - self._filled
        self._filled += pygame.math.clamp(gap, -_FILLING * seconds, _FILLING * seconds)
        if self.progress.mastered and not (self.passed or self.progress.backfires):
            self.passed = True
            self.services.speaker.play("fanfare")
            arena = self.real_time.arena
            arena.announce("It's got it!", 2.0, LEAF)
            arena.feel(0, "beam", 2.0)
            arena.cheer(0)

    def _steps(self) -> list[Step]:
        """The one thing for the coach to do next."""
        label, answer = self.services.inputs.label, self.progress.answer
        praise: Step = ((label("praise"),), "Praise it when it does.")
        if called := self.match.called.get(self._drill.cue):
            routine = self.live.repertoire(0).routines.get(called.move_id)
            return [((), f"Next time it will try {routine.name if routine else called.move_id}."), praise]
        order = StandingOrder("when", answer, self._drill.cue)
        if answer and too_slow(order, self.live.repertoire(0)):
            return [((), "That comes too late in a fight."), ((self.orders.key,), "Try another.")]
        if self.progress.backfires:
            return [((), "It does it, but keeps getting hit."), ((self.orders.key,), "Try another.")]
        if self.progress.mastered:
            return [((), "It has learned this."), ((label("pause"),), "End the drill when you like.")]
        if answer and self.progress.chance > 0.5:
            return [((), f"Now watch for {answer}."), praise]
        move_id = self.live.repertoire(0).id_of(answer) if answer else self._suggested
        fighter = self.match.fighter
        if not (move_id and (slot := slot_of(fighter, move_id))):
            return [((), "Call any move as its answer."), praise]
        keys = slot_keys(self.services.inputs, slot, facing=self.live.frame().puppets[0].facing)
        if answer:
            return [(keys, f"Call {answer} again."), praise]
        return [((), "Call any move as its answer. Try"), (keys, fighter.moves[move_id].name)]

    def draw_readouts(self, canvas: Canvas) -> None:
        with canvas.docked("midtop"):
            canvas.place(plate(_BANNER.size, NIGHT, LEAF if self.passed else GOLD), _BANNER.center)
            x: float = _BANNER.left + 22
            write(
                canvas,
                (x, _METER.centery),
                f"{self._drill.title}...",
                30,
                GOLD,
                "display",
                "midleft",
                fit=570,
            )
            for keys, words in self._steps():
                x = canvas.place(hint(keys, words, 19, PAPER, fit=340), (x, 76), "midleft").right + 6
            self._draw_meter(canvas)

    def _draw_meter(self, canvas: Canvas) -> None:
        answer, _, latest = self.progress
        draw_chance(canvas, _METER, answer or "No answer yet", self._filled, LEAF, 19)
        for number in range(RUN):
            colour, rim = _pip(latest[number]) if number < len(latest) else (NIGHT, DUSK)
            canvas.place(disc(10, colour, rim), (_METER.right - 12 - 26 * (RUN - 1 - number), 76))
        own = sum(each.right and not each.called for each in latest)
        write(
            canvas,
            (_METER.right - 26 * RUN - 6, 75),
            f"By itself: {own} of {RUN}",
            15,
            MIST,
            "bold",
            "midright",
        )


def _pip(attempt: Attempt) -> tuple[Colour, Colour]:
    """Full for the answer given by itself, and hollow for one that was called."""
    if attempt.right:
        return NIGHT if attempt.called else LEAF, EMBER if attempt.hurt else LEAF
    return (EMBER, NIGHT) if attempt.hurt else (DUSK, NIGHT)
