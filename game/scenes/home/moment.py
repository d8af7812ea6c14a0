"""One of a fighter's best moments, played from the picture of it."""

import pygame

from game.career.moments import film_of
from game.render.canvas import PAGE, Canvas
from game.render.highlight_reel import TOP_BAR, HighlightReel
from game.scenes.common.routes import ToMoment
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Button, Menu
from game.ui.page import Hints

_BACK = pygame.Rect(0, 0, 140, 38).move_to(midright=(PAGE.right - 16, TOP_BAR // 2))


class MomentScene(Scene):
    """It plays again and again, until the player has seen enough."""

    dock = "topright"
    still = False

    def __init__(self, services: Services, route: ToMoment) -> None:
        super().__init__(services)
        self.back, self._moment = route.back, route.moment
        self._film = film_of(route.moment)
        self._rewind()
        self.cast = self.reel.view.arena.looks
        self.menu = Menu([Button(_BACK, "Back", self.go_back, size=18)])

    @property
    def hints(self) -> Hints:
        return ()

    def _rewind(self) -> None:
        (recording, pick), moment = self._film, self._moment
        title = f"Against {moment.foe}, {moment.day.day} {moment.day:%B %Y}"
        self.reel = HighlightReel([recording], [pick], self.services.settings, title)

    def update(self, seconds: float) -> None:
        self.services.speaker.play_ticks(self.reel.advance(seconds))
        if self.reel.over:
            self._rewind()

    def draw(self, canvas: Canvas) -> None:
        canvas.hurried = True
        self.reel.draw(canvas)
        self.menu.draw(canvas)
