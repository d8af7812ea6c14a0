"""The best moments of a match, which play by themselves before its results."""

import pygame

from game.devices.controls import Press
from game.render.canvas import PAGE, Canvas
from game.render.highlight_reel import TOP_BAR, HighlightReel
from game.render.palette import DUSK, NIGHT
from game.render.panels import hint, plate
from game.scenes.common.routes import ToHighlights
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import is_click
from game.ui.page import Hints

_SKIP = pygame.Rect(0, 0, 140, 38).move_to(midright=(PAGE.right - 16, TOP_BAR // 2))
_SAVE = _SKIP.move_to(width=210).move_to(right=_SKIP.left - 10)


class HighlightsScene(Scene):
    dock = "topright"
    skippable = True

    def __init__(self, services: Services, route: ToHighlights) -> None:
        super().__init__(services)
        self.back, self._film = route.results, route.results.film
        self._results = route.results
        self.on_the_couch = route.results.fight.on_the_couch
        self.reel = HighlightReel(self._film.recordings, self._film.picks, services.settings, "Highlights")
        self.cast = self.reel.view.arena.looks

    @property
    def still(self) -> bool:
        return False

    @property
    def unfinished(self) -> str | None:
        return self._results.unfinished

    @property
    def hints(self) -> Hints:
        return ()

    def press(self, press: Press) -> None:
        if press.control in ("ok", "back"):
            self.go_back()
        elif press.control == "praise":
            self._film.save()

    def handle(self, event: pygame.Event) -> None:
        if is_click(event):
            self._film.save() if _SAVE.collidepoint(event.pos) else self.go_back()

    def update(self, seconds: float) -> None:
        self.services.speaker.play_ticks(self.reel.advance(seconds))
        if self.reel.over:
            self.go_back()

    def draw(self, canvas: Canvas) -> None:
        canvas.hurried = True
        self.reel.draw(canvas)
        inputs = self.services.inputs
        for area, key, words in (
            (_SAVE, inputs.label("praise"), self._film.label),
            (_SKIP, inputs.label("ok"), "Skip"),
        ):
            canvas.place(plate(area.size, NIGHT, DUSK, cut=6), area.center)
            canvas.place(hint((key,), words, 17, fit=area.width - 16), area.center)
