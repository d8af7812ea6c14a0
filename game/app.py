"""The window and its loop."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from game.devices.controls import Press
from game.devices.display import open_window, switch_fullscreen
from game.devices.heap import hand_back_what_is_free, keep_large_blocks_apart
from game.errors import GameError
from game.keeping import forget_what_is_kept
from game.mishap import logged
from game.pet.look import Look
from game.pet.store import Store
from game.render.camera import SCREEN
from game.render.sprites import head_portrait
from game.scenes import routes
from game.scenes.house import House
from game.screens import load_ahead, screen_for
from game.ui.curtain import Curtain
from game.ui.page import MENU_HINTS, draw_hints
from game.ui.question import Question

_FULL_PACE, _RESTING_PACE = 60, 30  # frames a second
_LONGEST_FRAME = 0.05  # s: after a stall the game carries on from where it was, and never rushes


class App:
    def __init__(self, store: Store, route: routes.Route) -> None:
        keep_large_blocks_apart()
        self.screen = open_window(SCREEN, head_portrait(Look(), "beam", 1, 120))
        self.house = House(store)
        self.running = True
        self._hidden = False
        self._stale = True  # whether the window shows something out of date
        self._devices_started = self._fullscreen = self._recovering = False
        self._curtain = Curtain()
        self.scene = screen_for(self.house, route)

    def run(self) -> None:
        clock = pygame.time.Clock()
        try:
            while self.running:
                seconds = clock.tick(self._pace()) / 1000
                try:
                    self.frame(seconds)
                    self._recovering = False
                except Exception as error:
                    self.recover(error)
        finally:
            self.close()
            pygame.quit()

    def _pace(self) -> int:
        resting = self._hidden or (self.scene.still and not self._curtain)
        return _RESTING_PACE if resting or self.house.settings.battery else _FULL_PACE

    def recover(self, error: Exception) -> None:
        """Keep what can be kept, and start again from the title. If that fails at once, give up."""
        if self._recovering:
            raise error
        self._recovering = True
        with suppress(Exception):
            self.scene.close()
        saved = self.house.store.save_those_in_use()
        self.house.notices.tell(
            f"{logged(error, self.house.store.home)}{' Your fighters are saved.' * saved}"
        )
        self.house.detour = None
        self.screen.set_clip(None)
        self.scene, self._stale = screen_for(self.house, routes.ToTitle()), True

    def close(self) -> None:
        try:
            self.scene.close()
        finally:
            self.house.voice.close()
            self.house.speaker.close()

    @property
    def _covered(self) -> bool:
        return bool(self.house.notices or self.scene.question)

    def frame(self, seconds: float) -> None:
        seconds, scene = min(seconds, _LONGEST_FRAME), self.scene
        try:
            self._take_input(seconds)
            if (
                self.running
                and self.scene is scene
                and not (self.scene.still or self._hidden or self._covered)
            ):
                self.scene.update(seconds)
                self._follow_route()
                self._stale = True
        except GameError as error:
            self.house.notices.tell(str(error))
            self.scene.route, self._stale = None, True
            self.scene.interrupt()
        for notice in self.house.store.take_notices():
            self.house.notices.tell(notice, once=True)
        if self._curtain:
            self._curtain.update(seconds)
            self._stale = True
        # Making a screen is enough work for one frame, and painting it is enough for the next.
        if self._stale and self.scene is scene and not self._hidden and self.running:
            self._draw()
        self._stale = self.scene is not scene
        self._tend_devices(seconds)

    def _take_input(self, seconds: float) -> None:
        house = self.house
        for event in pygame.event.get():
            self._handle(event)
            self._follow_route()
            self._stale = True
        if (held := house.inputs.repeat(seconds)) and not self.scene.playing:
            self._press(held)
            self._follow_route()
            self._stale = True
        for called in house.voice.listen(self.scene.phrases, house.inputs.holds("talk"), seconds):
            if not self._covered:
                self.scene.hear(called)
                self._stale = True

    def _tend_devices(self, seconds: float) -> None:
        speaker = self.house.speaker
        if not self._devices_started:  # only now, so that the first frame does not wait for them
            self._devices_started = True
            speaker.start()
            self.house.inputs.pads.start()
        if self._fullscreen != self.house.settings.fullscreen:
            self._fullscreen, self._stale = self.house.settings.fullscreen, True
            switch_fullscreen(SCREEN)
        if not self.scene.playing:
            load_ahead()
        speaker.hushed = self.house.voice.attending
        speaker.mix(() if self._hidden else self.scene.music, seconds)

    def _draw(self) -> None:
        inputs = self.house.inputs
        self.scene.draw(self.screen)
        if self.scene.question:
            self.scene.question.draw(self.screen)
        if hints := MENU_HINTS if self.scene.question else self.scene.hints:
            draw_hints(self.screen, tuple((tuple(map(inputs.prompt, keys)), words) for keys, words in hints))
        self._curtain.draw(self.screen)
        if self.house.notices:
            self.house.notices.draw(self.screen, inputs.label("ok"))
        pygame.display.flip()

    def _handle(self, event: pygame.Event) -> None:
        house, scene = self.house, self.scene
        pads = house.inputs.pads.devices
        presses = house.inputs.presses_for(event)
        house.voice.handle(event)
        covered = self._covered
        if event.type == pygame.QUIT:
            scene.quit()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            house.settings.fullscreen = not house.settings.fullscreen
            house.keep_settings()
        elif event.type == pygame.WINDOWFOCUSLOST:
            scene.interrupt()
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self._hidden = event.type == pygame.WINDOWMINIMIZED
        elif house.notices:
            if event.type == pygame.MOUSEBUTTONDOWN:
                house.notices.dismiss()
        elif question := scene.question:
            self._answer(question, partial(question.menu.handle, event))
        elif event.type == pygame.DROPFILE:
            scene.take_file(Path(event.file))
        else:
            scene.handle(event)
        for press in presses:
            # One key must not both raise a question and answer it.
            if not press.down or (scene.route is None and covered == self._covered):
                self._press(press)
        for pad in set(pads) - set(house.inputs.pads.devices):
            scene.lose_pad(pad)

    def _press(self, press: Press) -> None:
        house, scene = self.house, self.scene
        if scene.playing and not (self._covered and press.down):
            scene.press(press)
            return
        if press.control == "talk" and scene.phrases and house.settings.listening == "push":
            return
        press = press.in_menu()
        menu = (scene.question or scene).menu
        focus = menu.focus
        if house.notices:
            if press.down and press.control in ("ok", "back"):
                house.notices.dismiss()
        elif question := scene.question:
            self._answer(question, partial(question.press, press))
        else:
            scene.press(press)
        if press.down and menu.focus != focus:
            house.speaker.play("tick")

    def _answer(self, question: Question, reply: Callable[[], object]) -> None:
        try:
            reply()
        finally:
            if question.answered and self.scene.question is question:
                self.scene.question = None

    def _follow_route(self) -> None:
        while (route := self.scene.route) is not None:
            self.scene.route = None
            self.scene.close()
            if isinstance(route, routes.ToDesktop):
                self.running = False
            else:
                self.house.speaker.play("back" if route is self.scene.back else "choose")
                forget_what_is_kept()
                hand_back_what_is_free()
                if self.house.settings.flashes:
                    self._curtain.fall_over(self.screen)
                self.scene = screen_for(self.house, route)
