"""Pose the stance, while the fighter's own moves play from it."""

from dataclasses import replace
from functools import partial

import pygame

from game.devices.controls import Press
from game.fight.frame import posed
from game.movebuilder import side_panel
from game.movebuilder.advice import Advice
from game.movebuilder.draft import of_stance
from game.movebuilder.ghost import draw_title
from game.movebuilder.showcase import Showcase
from game.moves.stance import PRESETS, stance_pose
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.fighter.marionette import draw_body
from game.render.palette import NIGHT, PAPER
from game.render.text import write
from game.scenes.builder import builder_keys
from game.scenes.builder.posing import PosingScene
from game.scenes.common.routes import ToStance
from game.scenes.common.services import Services
from game.ui.menu import Action, Button

_PICTURE = pygame.Rect(880, 56, 400, 460)
_CARDS = {name: pygame.Rect(12 + 144 * number, 544, 136, 132) for number, name in enumerate(PRESETS)}
_CARD_SCALE = 50  # units to a metre
_POSED = {name: posed(stance_pose(stance)) for name, stance in PRESETS.items()}


class StanceScene(PosingScene):
    all_keys, pad_hints = builder_keys.STANCE_KEYS, builder_keys.STANCE_HINTS
    advice = Advice("Every move returns to this pose. Drag the rings, or start from one of these.")

    def __init__(self, services: Services, route: ToStance) -> None:
        super().__init__(services, route, "Keep Stance")
        form, fighter = self.form, route.workshop.fighter
        for name, area in _CARDS.items():
            form.buttons[name] = Button(area.copy(), "", partial(self._start_from, name))
        self.part = side_panel.PartControls(form, self.easel, 584)
        form.button((894, 526, 184, 38), "Move before", partial(self._turn_to, -1))
        form.button((1084, 526, 184, 38), "Next move", partial(self._turn_to, 1))
        self._moves = sorted(fighter.moves.values(), key=lambda move: not move.strikes)
        self._turn_to(0)
        self.dock_form()
        self.refresh()

    @property
    def _preset(self) -> str | None:
        return next((name for name, stance in PRESETS.items() if stance == self.draft.as_stance()), None)

    @property
    def first_button(self) -> str:
        return self._preset or next(iter(PRESETS))

    def _start_from(self, name: str) -> None:
        self.draft.start_over(of_stance(PRESETS[name]))

    def _next_preset(self, step: int) -> None:
        names = list(PRESETS)
        self._start_from(names[(names.index(self._preset) + step) % len(names) if self._preset else 0])

    def _turn_to(self, step: int) -> None:
        """Among the moves, of which the first is the one on show."""
        self._moves = self._moves[step:] + self._moves[:step]
        self.stance_shown = self.draft.as_stance()
        model = replace(self.workshop.fighter, stance=self.stance_shown)
        self._showcase = Showcase(model, self._moves[0], self.services.settings)

    def finish(self) -> None:
        self.workshop.fighter.stance = self.draft.as_stance()
        if self.services.save(self.workshop.fighter):
            self.workshop.clear()
            self.go(self.way_out())

    def own_shortcuts(self, press: Press) -> dict[str, Action]:
        return {
            "P": partial(self._next_preset, -1 if press.shift else 1),
            "pad lb": partial(self._next_preset, -1),
            "pad rb": partial(self._next_preset, 1),
            "N": partial(self._turn_to, -1 if press.shift else 1),
            "pad x": partial(self._turn_to, 1),
        }

    def play_on(self, seconds: float) -> None:
        if self.stance_shown != self.draft.as_stance() and not self.moving_a_ring:
            self._turn_to(0)
        elif self._showcase.at_end:
            self._turn_to(1)
        else:
            self._showcase.update(seconds)

    def refresh(self) -> None:
        super().refresh()
        self.part.refresh()
        for name in PRESETS:
            self.form.buttons[name].chosen = name == self._preset

    def draw_still(self, canvas: Canvas) -> None:
        self.easel.draw(canvas)
        with canvas.docked("topright"):
            canvas.fill(NIGHT, canvas.bled(side_panel.AREA))
            self.part.draw(canvas)

    def draw_over_buttons(self, canvas: Canvas) -> None:
        for name, area in _CARDS.items():
            camera = Camera(_CARD_SCALE, (area.centerx - 6, area.bottom - 30))
            draw_body(canvas, camera, _POSED[name], self.workshop.fighter.look, "calm")
            write(canvas, (area.centerx, area.bottom - 16), name, 16, PAPER, "display")

    def draw_moving(self, canvas: Canvas) -> None:
        with canvas.docked("topright"):
            self._showcase.draw(canvas, _PICTURE)
            draw_title(canvas, _PICTURE, self._moves[0].name)
