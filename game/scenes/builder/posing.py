"""What posing a move and posing a stance share: a marionette with rings, and every way of moving them."""

from functools import partial

import pygame

from game.devices.controls import Press
from game.movebuilder.advice import Advice, draw_advice
from game.movebuilder.easel import AREA, Easel
from game.movebuilder.handling import Handling
from game.render.canvas import Canvas
from game.scenes.builder import builder_keys
from game.scenes.builder.builder_base import BuilderTool, key_of
from game.scenes.builder.pushing import ARROWS, STICK, Pushing
from game.scenes.common.routes import ToBuilder, ToStance
from game.scenes.common.services import Services
from game.ui.menu import Action, is_click
from game.ui.page import Hints, as_printed, draw_key_card

_NUDGE, _BIG_NUDGE = 0.02, 0.1  # m
_KEEP_SECONDS = 0.5  # the most work that a crash can cost
_NOWHERE = (-9999, -9999)
_PUSHES = {*ARROWS, *STICK}


class PosingScene(BuilderTool):
    picture = AREA
    repeating = (*_PUSHES, "TAB", "Q", "E", "I", "O", "J", "K", "PAGEUP", "PAGEDOWN", "pad lt", "pad rt")
    all_keys: Hints
    pad_hints: Hints
    advice: Advice

    def __init__(self, services: Services, route: ToBuilder | ToStance, finish: str) -> None:
        super().__init__(services, route)
        draft = self.draft = route.workshop.draft
        easel = self.easel = Easel(draft, route.workshop.fighter.look, services.builder_preferences)
        self.handling = Handling(easel)
        self.pushing = Pushing(services.inputs, self.handling, services.builder_preferences)
        self.on_buttons = False  # whether a pad steers among them, and not the rings
        self._since_kept = 0.0
        self._keys_shown, self._last_key = False, ""
        self._touched = object()  # a new one for each event, which may have changed anything
        self.form.button((12, 10, 96, 38), "Back", self.leave)
        self.form.button((356, 10, 76, 38), "Undo", draft.undo)
        self.form.button((436, 10, 76, 38), "Redo", draft.redo)
        self.form.button((540, 10, 100, 38), "Zoom out", partial(easel.zoom_by, -1))
        self.form.button((644, 10, 100, 38), "Zoom in", partial(easel.zoom_by, 1))
        self.form.button((748, 10, 120, 38), "Other side", easel.mirror)
        self.form.button((1084, 10, 184, 38), finish, self.finish, main=True)

    def finish(self) -> None:
        raise NotImplementedError

    @property
    def first_button(self) -> str:
        """That a pad finds itself on."""
        raise NotImplementedError

    @property
    def hints(self) -> Hints:
        if not self.by_pad:
            return builder_keys.KEY_HINTS
        return builder_keys.BUTTON_HINTS if self.on_buttons else self.pad_hints

    @property
    def moving_a_ring(self) -> bool:
        return bool(self.handling.pointer or self.pushing.busy)

    def _show_keys(self) -> None:
        self._keys_shown = True

    def switch_to_buttons(self) -> None:
        self.on_buttons = not self.on_buttons
        self.form.pointer = self.form.buttons[self.first_button].area.center if self.on_buttons else _NOWHERE

    def handle(self, event: pygame.Event) -> None:
        handling, self._touched = self.handling, object()
        if self.pushing.held:
            return
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            handling.let_go()
        if self._keys_shown:
            self._keys_shown = not is_click(event)
        elif event.type == pygame.MOUSEMOTION and handling.pointer:
            handling.pointer = event.pos
        elif self.form.handle(event):
            return
        elif is_click(event):
            self.click(event.pos)
        elif event.type == pygame.MOUSEWHEEL and self.easel.area.collidepoint(self.form.pointer):
            self.easel.zoom_by(event.y)

    def click(self, pixel: tuple[int, int]) -> None:
        """On anything but a widget."""
        if self.easel.area.collidepoint(pixel):
            self.handling.take(pixel)

    def press(self, press: Press) -> None:
        key, self._touched = key_of(press), object()
        if self._keys_shown:
            self._keys_shown = False
            self.services.inputs.stop_repeating()
        elif self.handling.pointer or self.pushing.held:
            if key in ("ESCAPE", "pad back"):
                self.interrupt()
        else:
            if key != self._last_key and not {key, self._last_key} <= _PUSHES:
                self.draft.end_gesture()  # a run of nudges, or of one key, is undone as one
            self._last_key = key
            super().press(press)

    def own_shortcuts(self, press: Press) -> dict[str, Action]:
        raise NotImplementedError

    def shortcuts(self, press: Press) -> dict[str, Action]:
        draft, easel, far = self.draft, self.easel, _BIG_NUDGE if press.shift else _NUDGE
        keys: dict[str, Action] = {
            **{key: partial(self.handling.push, x * far, y * far) for key, (x, y) in ARROWS.items()},
            **{key: partial(self.pushing.notch, *way) for key, way in STICK.items()},
            "Ctrl+Z": draft.redo if press.shift else draft.undo,
            "Ctrl+Y": draft.redo,
            "TAB": partial(easel.choose_next, -1 if press.shift else 1),
            "I": partial(easel.zoom_by, 1),
            "O": partial(easel.zoom_by, -1),
            "M": easel.mirror,
            "F1": self._show_keys,
            "RETURN": self.finish,
            "ESCAPE": self.leave,
            "pad lt": partial(easel.choose_next, -1),
            "pad rt": partial(easel.choose_next, 1),
            "pad view": draft.undo,
            "pad y": self.switch_to_buttons,
            "pad start": self.finish,
            "pad back": self.leave,
            **self.own_shortcuts(press),
        }
        return keys | self.steering(press) | {"pad back": self.switch_to_buttons} if self.on_buttons else keys

    def update(self, seconds: float) -> None:
        self.pushing.glide(seconds, self.by_pad and not self.on_buttons)
        self.handling.update(seconds)
        self.play_on(seconds)
        self.refresh()
        self._since_kept += seconds
        if self._since_kept > _KEEP_SECONDS and not self.handling.stroke:
            self._since_kept = 0.0
            self.keep_draft()

    def play_on(self, seconds: float) -> None:
        """Whatever shows the draft in motion."""
        raise NotImplementedError

    def refresh(self) -> None:
        """Make the widgets say what the draft says."""
        easel, buttons, pointer = self.easel, self.form.buttons, self.form.pointer
        self.on_buttons &= self.by_pad
        over = easel.area.collidepoint(pointer) and not (self.handling.pointer or self.by_pad)
        easel.pointed = easel.handle_at(pointer) if over else None
        buttons["Undo"].enabled = self.draft.can_undo
        buttons["Redo"].enabled = self.draft.can_redo
        buttons["Other side"].chosen = self.services.builder_preferences.mirrored

    def interrupt(self) -> None:
        self.pushing.held = None
        self.handling.drop()

    def close(self) -> None:
        self.interrupt()
        self.keep_draft()

    @property
    def shown(self) -> tuple[object, ...]:
        """All that the still part of the screen depends on."""
        easel = self.easel
        return self._touched, self.draft.sketch, easel.camera, len(easel.trail), self.advice, self.by_pad

    def draw(self, canvas: Canvas) -> None:
        """With no graphics card, a copy of all that stands still costs a fifth as much as drawing it."""

        def draw_all_that_is_still() -> None:
            self.draw_heading(canvas)
            self.draw_still(canvas)
            draw_advice(canvas, self.advice)
            self.form.draw(canvas)
            self.draw_over_buttons(canvas)

        canvas.hurried = self.moving_a_ring
        canvas.draw_kept(self.shown, draw_all_that_is_still)
        canvas.hurried = True
        self.draw_moving(canvas)
        self.form.draw_open_list(canvas)
        if self._keys_shown:
            draw_key_card(canvas, as_printed(self.all_keys, self.services.inputs))

    def draw_still(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_over_buttons(self, canvas: Canvas) -> None:
        pass

    def draw_moving(self, canvas: Canvas) -> None:
        raise NotImplementedError
