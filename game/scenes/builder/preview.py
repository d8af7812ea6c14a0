"""View Move: the real physics against a dummy, and the move's report card."""

from functools import partial

import pygame

from game.base.worker import Worker
from game.devices.controls import Press
from game.fight.report_card import Card
from game.fight.spacing import STANDING_GAP
from game.lab.report import MOVE_ID, rehearsed, reporting, struck_lanes
from game.movebuilder.easel import area_in
from game.movebuilder.trial import DUMMY_ANSWERS, Trial
from game.pet.look import DUMMY_LOOK, told_apart
from game.render.canvas import Canvas
from game.render.palette import EMBER, GOLD, LEAF, MIST, NEON, NIGHT, PAPER
from game.render.rehearsal_view import RehearsalView
from game.render.stage.studio import draw_rope
from game.render.text import write
from game.scenes.builder.builder_base import BuilderTool
from game.scenes.common.routes import ToBuilder, ToFinish, ToPreview
from game.scenes.common.services import Services
from game.ui.menu import Action
from game.ui.page import Hints

_CARD = pygame.Rect(950, 56, 330, 664)
_SHORT_REACH = 0.85  # m: fighters seldom stand closer than this
_DISTANCES = (STANDING_GAP, 4.0)  # m
_SLOW = 0.2  # of full speed
_TRAIL_TICKS = 90
_HINTS: Hints = (
    (("Space",), "Play"), (("Left", "Right"), "Step"), (("Up", "Down"), "Distance"), (("D",), "Dummy"),
    (("S",), "Slow"), (("L",), "Loop"), (("P",), "Paths"), (("Enter",), "Finish"), (("Esc",), "Edit"),
)  # fmt: skip


class PreviewScene(BuilderTool):
    hints = _HINTS

    def __init__(self, services: Services, route: ToPreview) -> None:
        super().__init__(services, route)
        workshop, form = route.workshop, self.form
        move = workshop.draft.as_move(workshop.name)
        self._repertoire = rehearsed(move, workshop.fighter.stance)
        self._looks = told_apart(workshop.fighter.look, DUMMY_LOOK)
        routine = self._repertoire.routines[MOVE_ID]
        self._lane = next(iter(struck_lanes(routine)), 0)
        self._answer: str | None = "cross" if move.kind == "defence" else None
        self._distance = 1.0 if routine.kind != "movement" else 2.0
        self._distance_chosen = False
        self._switches = {"Play": True, "Slow": False, "Loop": True, "Paths": True}
        self.card: Card | None = None
        self._edit = self.going(ToBuilder(workshop, route.lesson))
        self._finish = self.going(ToFinish(workshop, route, route.lesson))
        form.button((12, 10, 96, 38), "Back", self.leave)
        form.button((966, 10, 146, 38), "Edit", self._edit)
        form.button((1118, 10, 146, 38), "Finish Move", self._finish, main=True)
        self._dummy = form.picker((470, 10, 230, 38), DUMMY_ANSWERS, self._set_answer)
        self._scrub = form.slider((12, 570, 820, 30), (0.0, 1.0), 0.01, self._seek)
        for number, label in enumerate(self._switches):
            form.button((12 + 90 * number, 622, 84, 40), label, partial(self._switch, label))
        form.button((384, 622, 96, 40), "Step back", partial(self._step, -1))
        form.button((484, 622, 96, 40), "Step on", partial(self._step, 1))
        self._apart = form.slider((620, 636, 318, 28), _DISTANCES, 0.05, self._set_distance)
        self.dock_form()
        self._retry()
        self._worker = Worker(reporting, move, workshop.fighter.stance)

    def _retry(self) -> None:
        self.trial = Trial(self._repertoire, self._distance, self._answer, self._lane)
        self.view = RehearsalView(self.trial.frames, self.trial.events, self._looks, self.services.settings)

    def _set_answer(self, answer: str | None) -> None:
        self._answer = answer
        self._retry()

    def _set_distance(self, metres: float) -> None:
        self._distance, self._distance_chosen = pygame.math.clamp(metres, *_DISTANCES), True
        self._retry()

    def _switch(self, label: str) -> None:
        self._switches[label] = not self._switches[label]
        if label == "Play" and self.view.at_end:
            self.view.seek(0)

    def _seek(self, share: float) -> None:
        self._switches["Play"] = False
        self.view.seek(round(share * (len(self.trial.frames) - 1)))

    def _step(self, frames: int) -> None:
        self._switches["Play"] = False
        self.view.seek(self.view.index + frames)

    def handle(self, event: pygame.Event) -> None:
        self.form.handle(event)

    def shortcuts(self, press: Press) -> dict[str, Action]:
        answers = list(DUMMY_ANSWERS.values())
        return {
            "SPACE": partial(self._switch, "Play"),
            "S": partial(self._switch, "Slow"),
            "L": partial(self._switch, "Loop"),
            "P": partial(self._switch, "Paths"),
            "LEFT": partial(self._step, -1),
            "RIGHT": partial(self._step, 1),
            "UP": partial(self._set_distance, self._distance + 0.05),
            "DOWN": partial(self._set_distance, self._distance - 0.05),
            "D": partial(self._set_answer, answers[(answers.index(self._answer) + 1) % len(answers)]),
            "RETURN": self._finish,
            "ESCAPE": self._edit,
        }

    def update(self, seconds: float) -> None:
        self.trial.advance()
        for card in self._worker.news():
            self.card = card
            if card.best_distance and not self._distance_chosen:
                self._set_distance(card.best_distance)
        if self._switches["Play"]:
            self._play(seconds * (_SLOW if self._switches["Slow"] else 1.0))
        else:
            self.view.arena.director.update(seconds)
        for label, on in self._switches.items():
            self.form.buttons[label].chosen = on
        self._dummy.show(self._answer)
        self._apart.show(self._distance)
        self._scrub.show(self.view.index / max(1, len(self.trial.frames) - 1))

    def _play(self, seconds: float) -> None:
        self.view.advance(seconds)
        if self.view.at_end and self.trial.complete:
            self._switches["Play"] = self._switches["Loop"]
            if self._switches["Loop"]:
                self.view.seek(0)

    def close(self) -> None:
        self._worker.cancel()

    def draw(self, canvas: Canvas) -> None:
        area = area_in(canvas)
        self.draw_heading(canvas)
        self.view.draw(canvas, area)
        index, camera = self.view.index, self.view.arena.camera
        with canvas.clipped(area):
            for which, colour, words in (
                ((0, LEAF, "planned path"), (1, GOLD, "real path")) if self._switches["Paths"] else ()
            ):
                for path in self.trial.paths.values():
                    traces = path[max(0, index - _TRAIL_TICKS) : index + 1]
                    draw_rope(
                        canvas,
                        [
                            camera.project(*(trace.real if which else trace.planned), trace.depth)
                            for trace in traces
                        ],
                        colour,
                        3 - which,
                    )
                write(
                    canvas, (area.left + 14, area.top + 18 + 22 * which), words, 15, colour, "bold", "midleft"
                )
        if self.trial.complete:
            write(
                canvas,
                (area.right - 14, area.top + 24),
                self.trial.outcome(),
                22,
                PAPER,
                "display",
                "midright",
                outline=2,
            )
        write(canvas, (self._dummy.area.left - 10, area.top - 28), "Dummy", 16, MIST, "bold", "midright")
        write(canvas, (938, 585), f"{self.trial.seconds_at(index):.2f} s", 20, PAPER, "display", "midright")
        write(canvas, (622, 622), f"Distance: {self._distance:.2f} m", 16, MIST, "bold", "midleft")
        with canvas.docked("topright"):
            _draw_card(canvas, self.card)
        self.form.draw(canvas)


def _draw_card(canvas: Canvas, card: Card | None) -> None:
    left, width = _CARD.left + 16, _CARD.width - 32
    canvas.fill(NIGHT, canvas.bled(_CARD))
    y = write(canvas, (left, 76), "Report card", 20, GOLD, "display", "midleft").bottom + 12
    if card is None:
        write(canvas, (left, y), "Trying it at every distance...", 16, MIST, anchor="topleft")
        return
    for label, value in card.rows():
        write(canvas, (left, y), label, 16, MIST, "bold", "topleft")
        y = write(canvas, (left + 140, y), value, 16, PAPER, "bold", "topleft", wrap=158).bottom + 6
    for number, warning in enumerate(card.warnings):
        full = y > _CARD.bottom - 130
        words = f"and {len(card.warnings) - number} more" if full else f"{warning[0].upper()}{warning[1:]}."
        y = write(
            canvas, (left, y + 8), words.replace("waypoint", "pose"), 16, EMBER, "bold", "topleft", wrap=width
        ).bottom
        if full:
            break
    if not card.warnings:
        short = card.reach and card.reach[1] < _SHORT_REACH
        words = "It lands only up close. More time for the strike may help." if short else "Nothing to mend."
        write(canvas, (left, y + 8), words, 16, NEON, "bold", "topleft", wrap=width)
