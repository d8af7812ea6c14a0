"""Gives each press, click and letter to what is on top: a notice, a question, a text box or the screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.devices.controls import HALVES, PADS, Control, Press
from game.devices.desktop import clipboard
from game.devices.keyboard import type_in
from game.devices.press_guard import Click, PressGuard
from game.formats.codes import holds_a_code
from game.moves.file import move_from_code
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import is_click
from game.ui.question import Question
from game.ui.text_box import TextBox
from game.ui.window import Window

_KEY_EVENTS = (pygame.KEYDOWN, pygame.KEYUP)
# However the menu's keys are bound: they may be letters, which are for typing.
_WHILE_TYPING: dict[str, Control] = {"RETURN": "ok", "KP_ENTER": "ok", "ESCAPE": "back"}


class _Front(NamedTuple):
    """What the player is facing. A press is meant for one of these."""

    scene: Scene
    notice: str | None
    question: Question | None
    box: TextBox | None
    playing: bool
    skippable: bool


class InputRouter:
    def __init__(self, services: Services, window: Window, scene: Scene) -> None:
        self._window = window
        self._services = services
        self._guard = PressGuard()
        self._front = self._front_of(scene)
        self._cause: Press | Click | None = None  # of any change that `follow` finds
        self.seen = True  # whether the front has been drawn: until then, nothing can be meant for it
        self._set_typing()

    def _front_of(self, scene: Scene) -> _Front:
        notice = self._services.notices.showing
        if notice or scene.question:
            return _Front(scene, notice, scene.question, None, False, False)
        return _Front(scene, None, None, scene.typing, scene.playing, scene.skippable)

    def follow(self, scene: Scene) -> None:
        """After anything that may have changed what is on top."""
        old, new, cause, self._cause = self._front, self._front_of(scene), self._cause, None
        if new != old:
            self._front, self.seen = new, False
            self._guard.change(cause, old.playing or old.skippable, new.scene is old.scene)
            self._services.inputs.stop_repeating()
            if new.box is not old.box:
                if old.box:
                    old.box.leave()
                self._set_typing()

    def _set_typing(self) -> None:
        type_in(self._window.area_of(self._front.box.area) if self._front.box else None)

    def repeat(self, seconds: float) -> bool:
        """Once a frame. Says whether a held key acted again."""
        self._guard.update(seconds)
        front, press = self._front, self._services.inputs.repeat(seconds)
        if press is None or front.playing or front.notice:
            return False
        typed = front.box if press.device not in PADS else None
        if not (typed or (front.question.menu if front.question else front.scene)).repeats(press):
            return False
        self._press(press)
        return True

    def take(self, event: pygame.Event) -> None:
        inputs, scene = self._services.inputs, self._front.scene
        pads = inputs.pads.devices
        for press in inputs.presses_for(event):
            if press.control == "fullscreen":
                self._services.settings.fullscreen = not self._services.settings.fullscreen
                self._services.keep_settings()
            elif self._admits(press):
                self._press(press)
            else:
                inputs.stop_repeating()
        if pads != inputs.pads.devices:
            for pad in set(pads) - set(inputs.pads.devices):
                scene.lose_pad(pad)
            scene.recount_pads()
        if event.type == pygame.WINDOWFOCUSGAINED:
            self._set_typing()  # Windows can switch an input method off only while the window has the focus
        elif event.type not in _KEY_EVENTS:
            self._handle(event)

    def _admits(self, press: Press) -> bool:
        front, meant = self._front, self._guard.admits(press)
        if front != self._front_of(front.scene) or front.scene.route:
            return False  # one event can be two presses, and the first has led on
        return (front.playing and not front.skippable) or (meant and self.seen)

    def _handle(self, event: pygame.Event) -> None:
        front = self._front
        if event.type == pygame.MOUSEBUTTONDOWN:
            if not (is_click(event) and self.seen and self._guard.admits_click(event.pos)):
                return  # a turn of the wheel comes as a button too
            self._cause = event.pos
        if event.type == pygame.MOUSEBUTTONUP:
            front.scene.handle(event)  # whatever covers it, or a drag would never end
        elif event.type == pygame.DROPFILE and not front.question:  # several may come at once
            front.scene.take_file(Path(event.file))
        elif event.type == pygame.DROPTEXT and not front.question and holds_a_code(event.text):
            front.scene.take_move(move_from_code(event.text))
        elif front.notice:
            self._services.notices.handle(event)
        elif front.question:
            self._answer(front.question, partial(front.question.menu.handle, event))
        elif event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING):
            if front.box and self.seen:
                front.box.handle(event)
        else:
            front.scene.handle(event)

    def _press(self, press: Press) -> None:
        front, self._cause = self._front, press
        if front.scene.on_the_couch and press.device in HALVES and press.control == "button 1":
            press = replace(press, menu="ok")
        if press.chord == "V" and not (front.notice or front.question) and self._is_for_a_move():
            front.scene.paste_move()
        elif front.playing:
            front.scene.press(press)
        elif front.box and press.device not in PADS:
            if not front.box.press(press):
                bound = press.menu if press.menu in ("ok", "back") and not press.types else "nothing"
                front.scene.press(replace(press, control=_WHILE_TYPING.get(press.source, bound)))
        elif not (
            press.control == "talk" and front.scene.language and self._services.settings.listening == "push"
        ):
            self._press_in_menu(press.in_menu())

    def _is_for_a_move(self) -> bool:
        """Whether a paste is. With no code to paste, a text box or work under way may have a use for it."""
        front = self._front
        return not (front.box or front.playing or front.scene.unfinished) or holds_a_code(clipboard())

    def _press_in_menu(self, press: Press) -> None:
        front = self._front
        menu = (front.question or front.scene).menu
        focus = menu.focus
        if front.notice:
            self._services.notices.press(press)
        elif front.question:
            self._answer(front.question, partial(front.question.press, press))
        else:
            front.scene.press(press)
        if menu.focus != focus:
            self._services.speaker.play("tick")

    def _answer(self, question: Question, reply: Callable[[], object]) -> None:
        try:
            reply()
        finally:
            if question.answered and self._front.scene.question is question:
                self._front.scene.question = None
