"""View Move: the real physics against a dummy, and the move's report card."""

from functools import partial

import pygame

from game.base.worker import Worker
from game.devices.controls import DIRECTIONS, Press
from game.fight.report_card import Card
from game.fight.spacing import STANDING_GAP
from game.lab.report import rehearsed, reporting
from game.lab.survey import MOVE_ID
from game.movebuilder.easel import area_in
from game.movebuilder.trial import DUMMIES, Trial, first_distance
from game.movebuilder.trial_view import TrialView
from game.pet.look import DUMMY_LOOK, told_apart
from game.render.canvas import Canvas
from game.render.palette import EMBER, GOLD, LEAF, MIST, NEON, NIGHT, PAPER
from game.render.stage.studio import draw_rope
from game.render.text import write
from game.scenes.builder.builder_base import BuilderTool
from game.scenes.common.routes import ToBuilder, ToFinish, ToPreview
from game.scenes.common.services import Services
from game.ui.menu import Action
from game.ui.page import MENU_HINTS, Hints

_PICTURE, _CARD = pygame.Rect(0, 56, 950, 500), pygame.Rect(950, 56, 330, 664)
_DISTANCES = (STANDING_GAP, 4.0)  # m
_SLOW = 0.2  # of full speed
_TRAIL_TICKS = 90
_HINTS: Hints = (
    (("Space",), "Play"), (("Left", "Right"), "Step"), (("Up", "Down"), "Distance"), (("D",), "Dummy"),
    (("S",), "Slow"), (("L",), "Loop"), (("P",), "Paths"), (("Enter",), "Finish"), (("Esc",), "Edit"),
)  # fmt: skip
_PAD_HINTS: Hints = (
    *MENU_HINTS[:2], (("pad x",), "Play"), (("pad lb", "pad rb"), "Step"), (("pad lt", "pad rt"), "Distance"),
    (("pad y",), "Dummy"), (("pad start",), "Finish"), (("back",), "Edit"),
)  # fmt: skip


class PreviewScene(BuilderTool):
    picture = _PICTURE
    repeating = (*BuilderTool.repeating, *(f"pad {each}" for each in (*DIRECTIONS, "lb", "rb", "lt", "rt")))

    def __init__(self, services: Services, route: ToPreview) -> None:
        super().__init__(services, route)
        workshop, form = route.workshop, self.form
        move = workshop.draft.as_move(workshop.name)
        self._repertoire, self._kind = rehearsed(move, workshop.fighter.stance), move.kind
        self._distance = first_distance(self._repertoire.routines[MOVE_ID])
        self._distance_chosen = False
        self._switches = {"Play": True, "Slow": False, "Loop": True, "Paths": True}
        self.card: Card | None = None
        self._edit = self.going(ToBuilder(workshop, route.lesson))
        self._finish = self.going(ToFinish(workshop, route, route.lesson))
        form.button((12, 10, 96, 38), "Back", self.leave)
        form.button((966, 10, 146, 38), "Edit", self._edit)
        form.button((1118, 10, 146, 38), "Finish Move", self._finish, main=True)
        self._dummy = form.picker((470, 10, 230, 38), {label: label for label in DUMMIES}, self._set_dummy)
        self._dummy.show(services.builder_preferences.dummies[self._kind])
        self._scrub = form.slider((12, 570, 820, 30), (0.0, 1.0), 0.01, self._seek)
        for number, label in enumerate(self._switches):
            form.button((12 + 90 * number, 622, 84, 40), label, partial(self._switch, label))
        form.button((384, 622, 96, 40), "Step back", partial(self._step, -1))
        form.button((484, 622, 96, 40), "Step on", partial(self._step, 1))
        self._apart = form.slider((620, 636, 318, 28), _DISTANCES, 0.05, self._set_distance)
        self.dock_form()
        if self.by_pad:
            form.pointer = form.buttons["Play"].area.center
        self.view = TrialView(
            self._new_trial(), told_apart(workshop.fighter.look, DUMMY_LOOK), services.settings
        )
        self._stale = False  # whether the trial is not of the dummy and the distance that are set
        self._worker = Worker(reporting, move, workshop.fighter.stance)

    @property
    def hints(self) -> Hints:
        return _PAD_HINTS if self.by_pad else _HINTS

    @property
    def trial(self) -> Trial:
        return self.view.trial

    def _new_trial(self) -> Trial:
        return Trial(self._repertoire, self._distance, DUMMIES[self._dummy.label])

    def _set_dummy(self, label: str) -> None:
        self.services.builder_preferences.dummies[self._kind], self._stale = label, True

    def _set_distance(self, metres: float) -> None:
        self._distance = pygame.math.clamp(metres, *_DISTANCES)
        self._distance_chosen = self._stale = True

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
        keys: dict[tuple[str, ...], Action] = {
            ("SPACE", "pad x"): partial(self._switch, "Play"),
            ("S",): partial(self._switch, "Slow"),
            ("L",): partial(self._switch, "Loop"),
            ("P",): partial(self._switch, "Paths"),
            ("LEFT", "pad lb"): partial(self._step, -1),
            ("RIGHT", "pad rb"): partial(self._step, 1),
            ("UP", "pad rt"): partial(self._set_distance, self._distance + 0.05),
            ("DOWN", "pad lt"): partial(self._set_distance, self._distance - 0.05),
            ("D", "pad y"): partial(self._dummy.nudge, -1 if press.shift else 1),
            ("RETURN", "pad start"): self._finish,
            ("ESCAPE", "pad back"): self._edit,
        }
        return self.steering(press) | {key: action for names, action in keys.items() for key in names}

    def update(self, seconds: float) -> None:
        if self._stale:
            self._stale = False
            self.view.show(self._new_trial())
        else:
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
        area = area_in(canvas, _PICTURE)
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
        write(canvas, (left, y + 8), "Nothing to mend.", 16, NEON, "bold", "topleft")
