"""The rules of a versus match."""

import pygame

from game.fight.stages import STAGES
from game.render.canvas import Canvas
from game.render.palette import GOLD
from game.render.stage.backdrop import postcard
from game.scenes.common.routes import ToRules
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Dial, Menu, button_row, column, dials
from game.ui.page import caption, draw_page

_DIALS: tuple[Dial, ...] = (
    ("Stage", "stage", {"any": "Surprise us", **{stage: stage.capitalize() for stage in STAGES}}),
    ("A round lasts", "seconds", {seconds: f"{seconds} seconds" for seconds in (15, 30, 45, 60, 90)}),
    ("Rounds", "best_of", {1: "Just one", 3: "Best of three", 5: "Best of five"}),
    ("Fighters learn", "learning", {True: "Yes", False: "No"}),
)
_PICTURE = pygame.Rect(720, 170, 512, 288)


class RulesScene(Scene):
    def __init__(self, services: Services, route: ToRules) -> None:
        super().__init__(services)
        self.back = route.back
        areas = column(len(_DIALS), (620, 62), _PICTURE.top, 13, 370)
        turning = dials(_DIALS, areas, services.settings.rules, self._set)
        self.menu = Menu(turning + button_row({"Done": self.go_back}, (260, 58), 596, main=0))

    def _set(self, name: str, value: object) -> None:
        setattr(self.services.settings.rules, name, value)
        self.services.keep_settings()

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, "The rules")
        stage = self.services.settings.rules.stage
        shown = STAGES[:-1] if stage == "any" else (stage,)
        width = _PICTURE.width // len(shown)
        for number, each in enumerate(shown):
            with canvas.clipped((_PICTURE.left + number * width, _PICTURE.top, width, _PICTURE.height)):
                canvas.place(postcard(each, _PICTURE.size), _PICTURE.center)
        canvas.frame(GOLD, _PICTURE)
        if stage == "falling floor":
            caption(
                canvas, "A tile drops ten seconds after it is stepped on.", 468, GOLD, 18, _PICTURE.centerx
            )
        caption(canvas, "A round that ends level goes to sudden death: the next point takes it.", 530)
        self.menu.draw(canvas)
