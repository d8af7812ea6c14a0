"""What the entrance and the ceremony share: a troupe between black bars, which one press skips."""

from collections.abc import Sequence

import pygame

from game.career.troupe import Troupe
from game.devices.controls import Press
from game.pet.look import Look
from game.render.camera import Camera
from game.render.canvas import PAGE, Canvas
from game.render.director import SteadyView
from game.render.palette import INK
from game.scenes.common.real_time import RealTime
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import is_click
from game.ui.page import FOOT, Hints
from game.ui.speech import draw_speech

BILL = pygame.Rect(0, FOOT.top - 96, PAGE.width, 96)  # under the stage, for names
_SPEECH = pygame.Rect(0, 14, 620, 76)
_VIEW = Camera(206.0, (640.0, 540.0))


class OccasionScene(Scene):
    still = False
    dock = "midbottom"

    def __init__(self, services: Services, troupe: Troupe, looks: Sequence[Look]) -> None:
        super().__init__(services)
        self.troupe, self.cast = troupe, looks
        self._real_time = RealTime(troupe, tuple(looks), services)
        self.arena = self._real_time.arena
        self.arena.director = SteadyView(self.arena.frame, _VIEW)
        self.speech: tuple[int, str] | None = None  # who is speaking, and its words

    @property
    def hints(self) -> Hints:
        return ((("ok",), "Skip"),)

    def take_cue(self, cue: str) -> None:
        raise NotImplementedError

    def skip(self) -> None:
        raise NotImplementedError

    def press(self, press: Press) -> None:
        if press.control in ("ok", "back"):
            self.skip()

    def handle(self, event: pygame.Event) -> None:
        if is_click(event):
            self.skip()

    def update(self, seconds: float) -> None:
        self._real_time.update(seconds)
        while self.troupe.news:
            self.take_cue(self.troupe.news.popleft())

    def draw(self, canvas: Canvas) -> None:
        canvas.hurried, view = True, canvas.bounds
        self.arena.draw(canvas, view.move_to(height=BILL.top - view.top))
        canvas.fill(INK, canvas.bled(BILL))
        if self.speech:
            side, words = self.speech
            x = _VIEW.project(self.arena.frame.puppets[side].x, 0)[0]
            draw_speech(canvas, _SPEECH.move_to(centerx=860 if side else 420), words, x)
