"""The window and its loop."""

import gc
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from functools import cache, partial
from threading import Thread

import pygame

from game.ai.masters.exchanges import exchanges
from game.base.caches import clear_caches
from game.base.crash_log import logged
from game.base.errors import GameError
from game.base.stopping import StopRequest
from game.devices.heap import hand_back_what_is_free, keep_large_blocks_apart
from game.devices.pads import start_joysticks
from game.pet.store import Store
from game.render.fighter.ahead import carve_ahead
from game.scenes.common import routes
from game.scenes.common.input_router import InputRouter
from game.scenes.common.scene import Screen
from game.scenes.common.services import Services
from game.ui.page import MENU_HINTS, as_printed, draw_hints
from game.ui.transition import Transition
from game.ui.window import Window

_FULL_PACE, _RESTING_PACE = 60, 30  # frames a second
_LONGEST_FRAME = 0.05  # s: after a stall the game carries on from where it was, and never rushes
_JOURNEY_SECONDS = 0.015  # into a frame, after which the rest of a change of screen waits for the next


def _screens() -> dict[type[routes.Route], Screen]:
    from game.screens import SCREENS

    return SCREENS


@cache
def _load_ahead() -> None:
    """Once, in the background, so that no screen is slow to open."""

    def load() -> None:
        _screens()
        exchanges()
        gc.freeze()  # or each full collection would go through all of this again

    Thread(target=load).start()


class App:
    def __init__(self, store: Store, route: routes.Route, screen: Screen | None = None) -> None:
        """Naming the first route's screen spares loading all the others before the first frame."""
        keep_large_blocks_apart()
        self.window = Window()
        self.services = Services(store)
        self.running = True
        self._hidden = False
        self._stale = True  # whether the window shows something out of date
        self._devices_started = self._recovering = False
        self._transition = Transition()
        self._events: deque[pygame.Event] = deque()  # that wait for a journey to end
        self.journey: Iterator[None] | None = None  # to the next screen: its steps that are left
        self._frame_began = 0.0
        self.scene = (screen or _screens()[type(route)])(self.services, route)
        self.router = InputRouter(self.services, self.window, self.scene)

    def run(self) -> None:
        """Until the player quits, or the process is asked to end. Either way it saves."""
        with StopRequest().noting() as stop:
            try:
                for _ in stop.until_asked(self._frames()):
                    pass
            finally:
                self.close()
                pygame.quit()
            if not self.services.store.save_those_in_use():  # the last chance, if a save has failed
                raise GameError(
                    f"Not all of the latest changes could be saved in {self.services.store.folder}."
                )

    def _frames(self) -> Iterator[None]:
        clock = pygame.time.Clock()
        while self.running:
            seconds = clock.tick(self._pace()) / 1000
            try:
                self.frame(seconds)
                self._recovering = False
            except Exception as error:
                self.recover(error)
            yield

    def _pace(self) -> int:
        resting = self._hidden or (self.scene.still and not self._transition and not self.journey)
        return _RESTING_PACE if resting or self.services.settings.battery else _FULL_PACE

    def recover(self, error: Exception) -> None:
        """Keep what can be kept, and start again from the title. If that fails at once, give up."""
        if self._recovering:
            raise error
        self._recovering, self.journey = True, None
        with suppress(Exception):
            self.scene.close()
        saved = self.services.store.save_those_in_use()
        self.services.notices.tell(
            f"{logged(error, self.services.store.home)}{' Your fighters are saved.' * saved}"
        )
        self.scene, self._stale = _screens()[routes.ToTitle](self.services, routes.ToTitle()), True
        self.router.follow(self.scene)

    def close(self) -> None:
        try:
            self.scene.close()
            self.services.gifs.poll(wait=True)  # it was asked for, and takes a few seconds at most
        finally:
            self.services.voice.close()
            self.services.speaker.close()
            self.window.close()

    @property
    def _covered(self) -> bool:
        return bool(self.services.notices or self.scene.question)

    def frame(self, seconds: float) -> None:
        seconds, scene = min(seconds, _LONGEST_FRAME), self.scene
        self._frame_began = time.perf_counter()
        self._events += self.window.events()
        if travelled := bool(self.journey):
            self._attempt(lambda: None)
        while self._events and not self.journey:
            self._attempt(partial(self._handle, self._events.popleft()))
        if not self.journey:
            self._attempt(partial(self._repeat_and_listen, seconds))
        if self.services.gifs.busy and not self.journey:
            self._attempt(self.services.gifs.poll)
            self._stale = True
        if not self.journey:
            self._attempt(partial(self.scene.tend_work, seconds))
        if self.scene is scene and not (
            scene.still or self.journey or travelled or self._hidden or self._covered
        ):
            self._attempt(partial(scene.update, seconds))
            self._stale = True
        if self._transition:
            self._transition.update(seconds)
            self._stale = True
        # Making a screen is enough work for one frame, and painting it is enough for the next.
        arriving = bool(self.journey) or self.scene is not scene or travelled
        if self._stale and self.running and not (arriving or self._hidden):
            self._draw()
            self.router.seen = True
        self._stale = arriving
        self._tend_devices(seconds)
        if self.scene is not scene:
            del scene
            gc.collect()  # a screen and its buttons hold each other, and with them all its pictures
            hand_back_what_is_free()

    def _attempt(self, action: Callable[[], object]) -> None:
        """One failure is shown, and costs none of the events that wait behind it."""
        if not self.running:
            return
        try:
            action()
            self._travel()
        except GameError as error:
            self.services.notices.tell(str(error))
            self.scene.route = self.journey = None
            self.scene.interrupt()
        if self.journey:
            return
        for notice in self.services.store.take_notices():
            self.services.notices.tell(notice, once=True)
        self.router.follow(self.scene)
        self._stale |= not self.router.seen

    def _repeat_and_listen(self, seconds: float) -> None:
        services = self.services
        self._stale |= self.router.repeat(seconds)
        for called in services.voice.listen(self.scene.language, services.inputs.holds("talk"), seconds):
            if not self._covered:
                self.scene.hear(called)
                self._stale = True

    def _tend_devices(self, seconds: float) -> None:
        speaker = self.services.speaker
        if not self._devices_started:  # only now, so that the first frame does not wait for them
            self._devices_started = True
            speaker.start()
            start_joysticks()
        self.window.fill_screen(self.services.settings.fullscreen)
        if not self.scene.playing:
            _load_ahead()
        speaker.hushed = self.services.voice.attending
        speaker.mix(() if self._hidden else self.scene.music, seconds)

    def _draw(self) -> None:
        inputs = self.services.inputs
        canvas = self.window.canvas
        canvas.begin(self.scene.dock)
        canvas.hurried = self.scene.playing
        self.scene.draw(canvas)
        if self.scene.question:
            self.scene.question.draw(canvas)
        spoken = self.scene.hands_free.hints if self.scene.hands_free and self.scene.hints else ()
        if hints := MENU_HINTS if self.scene.question else self.scene.hints + spoken:
            draw_hints(canvas, as_printed(hints, inputs))
        self._transition.draw(canvas)
        if self.services.notices:
            self.services.notices.draw(canvas, inputs.label("ok"))
        canvas.present()

    def _handle(self, event: pygame.Event) -> None:
        self._stale = True
        self.services.voice.handle(event)
        self.router.take(event)
        if event.type == pygame.QUIT:
            self.scene.quit()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.scene.interrupt()
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self.scene.welcome_back()
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self._hidden = event.type == pygame.WINDOWMINIMIZED

    def _travel(self) -> None:
        """Take as many steps toward the next screen as this frame has time for."""
        if self.scene.route and not self.journey:
            self.journey = self._follow_routes()
        while self.journey and time.perf_counter() - self._frame_began < _JOURNEY_SECONDS:
            if next(self.journey, "arrived"):
                self.journey = None

    def _follow_routes(self) -> Iterator[None]:
        while route := self.scene.route:
            # Nothing else touches the store or a fighter meanwhile.
            with ThreadPoolExecutor(1) as helper:
                preparing = helper.submit(route.prepare, self.services.store)
                while wait([preparing], _JOURNEY_SECONDS).not_done:
                    yield
            preparing.result()
            self.scene.route = None
            self.scene.close()
            if isinstance(route, routes.ToDesktop):
                self.running = False
                return
            yield
            self.services.speaker.play("back" if route is self.scene.back else "choose")
            clear_caches()
            self.services.store.catch_up()
            scene = _screens()[type(route)](self.services, route)
            for look in scene.cast:
                yield
                carve_ahead(look, self.window.canvas.scale)
            self.scene = scene
            if self.services.settings.flashes:
                self._transition.start()
