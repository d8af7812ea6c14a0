"""The rules of a versus match."""

import pygame

from game.fight.setup import STRINGS_SECONDS
from game.fight.stages import FIRM_STAGES, STAGES
from game.match.house_rules import MATCH_LENGTHS, WAYS_TO_WIN
from game.render.canvas import Canvas
from game.render.palette import GOLD, PAPER
from game.render.stage.backdrop import postcard
from game.scenes.common.routes import ToRules
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Dial, Menu, button_row, column, dial, dials
from game.ui.page import caption, draw_page

_DIALS: tuple[Dial, ...] = (
    ("To win a round", "way_to_win", WAYS_TO_WIN),
    ("A round lasts", "seconds", {seconds: f"{seconds} seconds" for seconds in (15, 30, 45, 60, 90)}),
    ("Rounds", "best_of", MATCH_LENGTHS),
    ("Stage", "stage", {"any": "Surprise us", **{stage: stage.capitalize() for stage in STAGES}}),
)
# Whether they learn, and whether it is kept.
_LEARNING = {(True, False): "Just for the match", (True, True): "For good", (False, False): "Nothing"}
_EXPLAINED = {
    "strings": "Every hit frays a string. Snap all five of theirs, and they drop in a heap!\n"
    f"If both are still up after {STRINGS_SECONDS:g} seconds, the most points wins.",
    "timed": "Every hit scores, and whoever has more at the bell wins.\n"
    "If it is level, the next point takes it.",
}
_PICTURE = pygame.Rect(720, 150, 512, 288)


class RulesScene(Scene):
    on_the_couch = True

    def __init__(self, services: Services, route: ToRules) -> None:
        super().__init__(services)
        self.back = route.back
        self._lay_out()

    def _lay_out(self) -> None:
        rules = self.services.settings.rules
        table = [each for each in _DIALS if each[1] != "seconds" or rules.way_to_win == "timed"]
        *areas, last = column(len(table) + 1, (620, 50), _PICTURE.top, 10, 370)
        learning = (rules.learning, rules.learning and rules.keeps_lessons)
        turning = [
            *dials(table, areas, rules, self._set),
            dial(last, "Fighters learn", _LEARNING, learning, self._set_learning),
        ]
        done = button_row({"Done": self.go_back}, (260, 58), 596, main=0)
        self.menu = Menu(turning + done, self.menu.focus)

    def _set(self, name: str, value: object) -> None:
        setattr(self.services.settings.rules, name, value)
        self.services.keep_settings()
        self._lay_out()

    def _set_learning(self, choice: tuple[bool, bool]) -> None:
        self.services.settings.rules.learning, kept = choice
        self._set("keeps_lessons", kept)

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, "The rules")
        stage = self.services.settings.rules.stage
        shown = FIRM_STAGES if stage == "any" else (stage,)
        width = _PICTURE.width // len(shown)
        for number, each in enumerate(shown):
            with canvas.clipped((_PICTURE.left + number * width, _PICTURE.top, width, _PICTURE.height)):
                canvas.place(postcard(each, _PICTURE.size), _PICTURE.center)
        canvas.frame(GOLD, _PICTURE)
        if stage == "falling floor":
            caption(
                canvas, "A tile drops ten seconds after it is stepped on.", 448, GOLD, 18, _PICTURE.centerx
            )
        caption(canvas, _EXPLAINED[self.services.settings.rules.way_to_win], 500, PAPER, 22)
        self.menu.draw(canvas)
