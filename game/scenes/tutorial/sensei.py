"""The rest of the first lesson: build a move, win a bout, and go home."""

from functools import partial
from random import randrange

from game.ai.bots import Bot
from game.ai.rivals.dummies import DUMMY_SETTINGS
from game.career.first_bout import FirstBout
from game.match.contestants import Contestant, of_fighter
from game.match.live import Entry, Fixture
from game.movebuilder.draft import blank
from game.movebuilder.workshop import Workshop, draft_path
from game.pet.look import DUMMY_LOOK
from game.pet.teaching import unused_move_name
from game.render.canvas import Canvas
from game.render.fighter.marionette import draw_at_rest
from game.render.palette import GOLD, NIGHT, PAPER
from game.render.panels import plate
from game.render.stage.backdrop import draw_stage
from game.render.text import write
from game.scenes.common.routes import ToBuilder, ToFight, ToHome, ToSensei
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.scenes.common.unfinished_work import resume
from game.ui.menu import Menu, button_row
from game.ui.page import caption

_BOUT_SECONDS = 20.0
_PAGES = {
    "building": (
        "Invent a move",
        (
            "Any move that you can pose, it can learn. Drag its hands and feet into a wind-up, "
            "and it will strike from there."
        ),
        "Open the builder",
    ),
    "bout": (
        "A first bout",
        "The dummy will hit back now. Suggest moves, and praise what works. The higher score wins.",
        "Fight!",
    ),
    "farewell": (
        "It is yours now",
        (
            "At home it will tell you what it wants to do next. "
            "The yellow belt is only a lesson away. It never minds being left alone."
        ),
        "Take it home",
    ),
}


class SenseiScene(Scene):
    def __init__(self, services: Services, route: ToSensei) -> None:
        super().__init__(services)
        self._route, fighter = route, route.fighter
        self.back = ToHome(fighter)
        if route.topic == "building" and len(fighter.moves) > route.moves_before:
            self.go(ToSensei(fighter, "bout"))
        elif route.topic == "bout" and route.bout and route.bout.won:
            self.go(ToSensei(fighter, "farewell"))
        onward = {"building": self._build, "bout": self._fight, "farewell": self.go_back}
        choices = {_PAGES[route.topic][2]: onward[route.topic]}
        if route.topic != "farewell":
            choices["Skip this"] = self.going(
                ToSensei(fighter, "bout" if route.topic == "building" else "farewell")
            )
        self.menu = Menu(button_row(choices, (300, 60), 470, main=0, middle=830))

    def _build(self) -> None:
        store, fighter = self.services.store, self._route.fighter
        if draft_path(store, fighter).exists():
            resume(self, fighter, lesson=self._route)
        else:
            workshop = Workshop(store, fighter, blank("attack"), unused_move_name(fighter, "secret strike"))
            self.go(ToBuilder(workshop, lesson=self._route))

    def _fight(self) -> None:
        fighter, bout = self._route.fighter, FirstBout()
        dummy = Contestant("dummy", DUMMY_LOOK, partial(Bot, "The dummy", DUMMY_SETTINGS["punches"]))
        entries = (Entry(of_fighter(fighter), "coach", learns=True), Entry(dummy))
        fixture = Fixture(entries, randrange(2**32), _BOUT_SECONDS, best_of=1)
        self.go(ToFight(fixture, ToSensei(fighter, "bout", bout=bout), stakes=bout))

    def draw(self, canvas: Canvas) -> None:
        heading, words, _ = _PAGES[self._route.topic]
        draw_stage(canvas, "dojo")
        fighter = self._route.fighter
        draw_at_rest(canvas, (260, 590), fighter.look, "beam", stance=fighter.repertoire().stance, scale=232)
        panel = canvas.place(plate((700, 380), NIGHT, GOLD), (830, 370))
        write(canvas, (830, panel.top + 60), heading, 44, GOLD, "display")
        caption(canvas, words, panel.top + 116, PAPER, 24, 830, 600)
        self.menu.draw(canvas)
