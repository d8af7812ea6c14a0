"""Pose a move."""

from functools import partial

import pygame

from game.devices.controls import PADS, Press
from game.movebuilder import advice
from game.movebuilder.adviser import Adviser
from game.movebuilder.ghost import Ghost
from game.movebuilder.side_panel import SidePanel
from game.movebuilder.timeline import Timeline
from game.render.canvas import Canvas
from game.render.palette import GOLD, LEAF, MIST
from game.scenes.builder import builder_keys
from game.scenes.builder.builder_base import key_of
from game.scenes.builder.posing import PosingScene
from game.scenes.common.routes import ToBuilder, ToFinish, ToMirror, ToPreview
from game.scenes.common.services import Services
from game.ui.menu import Action, is_click


class BuilderScene(PosingScene):
    all_keys, pad_hints = builder_keys.MOVE_KEYS, builder_keys.POSING_HINTS

    def __init__(self, services: Services, route: ToBuilder) -> None:
        super().__init__(services, route, "Finish Move")
        draft, form = self.draft, self.form
        self.ghost = Ghost(
            draft,
            route.workshop.fighter.look,
            services.builder_preferences,
            services.settings,
            route.workshop.clip,
        )
        self.adviser = Adviser(draft)
        self.panel = SidePanel(form, self.easel, self.handling, self.ghost)
        self.timeline = Timeline(form, draft, self.ghost, services.builder_preferences)
        form.button((894, 10, 184, 38), "View Move", self._view)
        self.builder = route
        form.button((512, 66, 116, 38), "Show me", self._show_me)
        form.button((632, 66, 116, 38), "Act it out", self._switch_acting)
        form.button((752, 66, 116, 38), "Act slowly", self._switch_slowed)
        form.button(advice.BUTTON, "Mend it", self._take_advice, main=True)
        form.button((752, 110, 116, 38), "Mend all", self.adviser.mend_all, main=True)
        self.dock_form()
        self.refresh()

    @property
    def first_button(self) -> str:
        return "Mend it" if self.advice.edit else "Add a pose"

    def _switch_acting(self) -> None:
        self.handling.acting = not self.handling.acting
        if self.on_buttons:
            self.switch_to_buttons()

    def _switch_slowed(self) -> None:
        self.services.builder_preferences.slowed = not self.services.builder_preferences.slowed

    def _take_advice(self) -> None:
        self.refresh()
        if edit := self.advice.edit:
            self.draft.rewrite(edit.waypoints, edit.selected)
            self.services.speaker.play("chirp glad")

    def _show_me(self) -> None:
        here = ToBuilder(self.workshop, self.lesson)
        self.go(ToMirror(self.workshop.fighter, here, here))

    def _view(self) -> None:
        self.draft.as_move(self.workshop.name)  # which says what is wrong with it
        self.go(ToPreview(self.workshop, self.lesson))

    def finish(self) -> None:
        self.draft.as_move(self.workshop.name)
        self.go(ToFinish(self.workshop, ToBuilder(self.workshop, self.lesson), self.lesson))

    def handle(self, event: pygame.Event) -> None:
        if is_click(event):
            self.adviser.stop_mending()
        super().handle(event)

    def click(self, pixel: tuple[int, int]) -> None:
        if self.timeline.choose_at(pixel) or (self.ghost.paused and self.easel.area.collidepoint(pixel)):
            self.ghost.paused = False
        else:
            super().click(pixel)

    def press(self, press: Press) -> None:
        self.adviser.stop_mending()
        if key_of(press) not in ("J", "K") and not (self.on_buttons and press.device in PADS):
            self.ghost.paused = False
        super().press(press)

    def own_shortcuts(self, press: Press) -> dict[str, Action]:
        return {
            **self.panel.shortcuts(press.shift),
            **self.timeline.shortcuts(press.shift),
            "H": self.adviser.mend_all if press.shift else self._take_advice,
            "A": self._switch_slowed,
            "V": self._view,
            "G": self._show_me,
            "SPACE": partial(self.pushing.hold, press),
            "pad ok": partial(self.pushing.hold, press),
        }

    def play_on(self, seconds: float) -> None:
        handling, ghost = self.handling, self.ghost
        if self.pushing.let_go_if_released():
            self._take_advice()
        if handling.stroke:
            return
        resting = ghost.settled and not self.moving_a_ring
        ghost.update(seconds)
        if resting:
            self.adviser.work()
            ghost.stand_for(self.adviser.landed or [])
        if not handling.pointer:
            self.easel.follow(seconds, ghost.stopped_at)

    def refresh(self) -> None:
        super().refresh()
        buttons = self.form.buttons
        self.panel.refresh()
        self.timeline.refresh()
        self.adviser.follow()
        self.advice = self._advice()
        buttons["Act it out"].chosen = self.handling.acting
        buttons["Act slowly"].chosen = self.services.builder_preferences.slowed
        key = self.services.inputs.prompt("ok" if self.by_pad else "H")
        buttons["Mend it"].label = f"{self.advice.verb} ({key})"
        buttons["Mend it"].enabled = self.advice.edit is not None
        buttons["Mend all"].enabled = len(self.draft.routine.rulings) > 1
        self.form.hidden = {label for label in ("Mend it", "Mend all") if not buttons[label].enabled}

    def _advice(self) -> advice.Advice:
        inputs = self.services.inputs
        if self.ghost.paused:
            back = f"Press {inputs.prompt('pad y')}" if self.by_pad else "Click the picture"
            return advice.Advice(f"This is the real thing, stopped. {back} to pose again.", GOLD)
        said = advice.advice_on(self.draft, self.adviser, self.handling, self.by_pad)
        if self.lesson and said.colour in (MIST, LEAF) and self.workshop.unsaved:
            return advice.Advice("Good! It plays on the right as you work, and Finish Move teaches it.", LEAF)
        return said._replace(words=said.words.format(ok=inputs.prompt("ok"), x=inputs.prompt("pad x")))

    @property
    def shown(self) -> tuple[object, ...]:
        return *super().shown, self.ghost.ticks, self.ghost.stopped_at

    def draw_still(self, canvas: Canvas) -> None:
        self.easel.draw(canvas, self.ghost.stopped_at)
        with canvas.docked("topright"):
            self.panel.draw(canvas)
        self.timeline.draw(canvas)

    def draw_moving(self, canvas: Canvas) -> None:
        with canvas.docked("topright"):
            self.ghost.draw(canvas)
        self.timeline.track.draw_playhead(canvas)
