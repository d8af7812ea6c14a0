"""The window and its loop."""

import os
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame

from game.devices.controls import Press
from game.errors import GameError
from game.pet.look import Look
from game.pet.store import Store
from game.render.camera import SCREEN
from game.render.sprites import head_portrait
from game.scenes import routes
from game.scenes.builder import BuilderScene
from game.scenes.combine import CombineScene
from game.scenes.fast import FastScene
from game.scenes.fight import FightScene
from game.scenes.fighters import FightersScene
from game.scenes.finish import FinishScene
from game.scenes.home import HomeScene
from game.scenes.importing import ImportingScene
from game.scenes.lesson import LessonScene
from game.scenes.mind import MindScene
from game.scenes.moves import MovesScene
from game.scenes.naming import NamingScene
from game.scenes.preview import PreviewScene
from game.scenes.results import ResultsScene
from game.scenes.rivals import RivalsScene
from game.scenes.scene import House, Scene
from game.scenes.title import TitleScene
from game.scenes.training import TrainingScene
from game.ui.question import Question

FRAMES_PER_SECOND = 60
_LONGEST_FRAME = 0.05  # s: after a stall the game carries on from where it was, and never rushes

_SCENES: dict[type, Callable[[House, Any], Scene]] = {
    routes.ToTitle: TitleScene,
    routes.ToFighters: FightersScene,
    routes.ToNaming: NamingScene,
    routes.ToRivals: RivalsScene,
    routes.ToFight: FightScene,
    routes.ToResults: ResultsScene,
    routes.ToTraining: TrainingScene,
    routes.ToFast: FastScene,
    routes.ToLesson: LessonScene,
    routes.ToMind: MindScene,
    routes.ToHome: HomeScene,
    routes.ToMoves: MovesScene,
    routes.ToImporting: ImportingScene,
    routes.ToCombine: CombineScene,
    routes.ToBuilder: BuilderScene,
    routes.ToPreview: PreviewScene,
    routes.ToFinish: FinishScene,
}


def open_window() -> pygame.Surface:
    if not getattr(pygame, "IS_CE", False):
        raise GameError(
            "This game needs pygame-ce. Uninstall pygame and pygame-ce, then install pygame-ce again."
        )
    os.environ.setdefault("SDL_HINT_RENDER_SCALE_QUALITY", "1")  # or scaling is by whole numbers only
    try:
        pygame.display.init()
        pygame.font.init()
        if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
            raise GameError("Cannot open a window: there is no display.")
        pygame.display.set_caption("Kung Fu Tamagotchi")
        pygame.display.set_icon(head_portrait(Look(), "beam", 1, 120))
        warnings.filterwarnings("ignore", "no fast renderer")  # the game is made to need none
        screen = pygame.display.set_mode(SCREEN, pygame.SCALED | pygame.RESIZABLE)
        pygame.event.clear()  # making a window loses the focus a few times, which must not pause a fight
        return screen
    except pygame.error as error:
        raise GameError(f"Cannot open a window: {error}.") from error


class App:
    def __init__(self, store: Store, route: routes.Route) -> None:
        self.screen = open_window()
        self.house = House(store)
        self.running = True
        self._hidden = False
        self._stale = True  # whether the window shows something out of date
        self.scene = _SCENES[type(route)](self.house, route)

    def run(self) -> None:
        clock = pygame.time.Clock()
        try:
            while self.running:
                self.frame(clock.tick(FRAMES_PER_SECOND) / 1000)
        finally:
            self.scene.close()
            pygame.quit()

    @property
    def _dozing(self) -> bool:
        return self.scene.still or self._hidden or bool(self.house.notices or self.scene.question)

    def frame(self, seconds: float) -> None:
        try:
            for event in pygame.event.get():
                self._handle(event)
                self._follow_route()
                self._stale = True
            if not self._dozing:
                self.scene.update(min(seconds, _LONGEST_FRAME))
                self._follow_route()
                self._stale = True
        except GameError as error:
            self.house.notices.tell(str(error))
            self.scene.route, self._stale = None, True
            self.scene.interrupt()
        for notice in self.house.store.take_notices():
            self.house.notices.tell(notice, once=True)
        if self._stale and not self._hidden and self.running:
            self.scene.draw(self.screen)
            if self.scene.question:
                self.scene.question.draw(self.screen)
            if self.house.notices:
                self.house.notices.draw(self.screen)
            pygame.display.flip()
        self._stale = False

    def _handle(self, event: pygame.Event) -> None:
        press = self.house.keyboard.press_for(event)
        if event.type == pygame.QUIT:
            self.scene.quit()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.scene.interrupt()
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self._hidden = event.type == pygame.WINDOWMINIMIZED
        elif self.house.notices and not (press and not press.down):
            if event.type == pygame.MOUSEBUTTONDOWN or (press and press.control in ("ok", "back")):
                self.house.notices.dismiss()
        elif self.scene.question:
            self._answer(self.scene.question, event, press)
        elif event.type == pygame.DROPFILE:
            self.scene.take_file(Path(event.file))
        else:
            self.scene.handle(event)
            if press and self.scene.route is None and not self.scene.question:
                self.scene.press(press)

    def _answer(self, question: Question, event: pygame.Event, press: Press | None) -> None:
        try:
            question.menu.handle(event)
            if press and press.down and press.control == "back":
                question.menu.buttons[0].action()
            elif press:
                question.menu.press(press)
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
                self.scene = _SCENES[type(route)](self.house, route)
