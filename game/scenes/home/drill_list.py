"""Choose a drill: a cue, or a move that keeps beating the fighter."""

from game.ai.explain.situations import showing_of
from game.ai.explain.summary import taught_answer
from game.career.drills import Drill
from game.pet.look import DUMMY_LOOK
from game.render.canvas import Canvas
from game.render.fighter.marionette import draw_at_rest
from game.render.palette import EMBER, GOLD, LEAF, MIST, PAPER
from game.render.text import write
from game.scenes.common.hands_free import DRILL, HandsFree
from game.scenes.common.routes import ToDrill, ToDrillList, ToHome
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.talk.orders import FOE_CUES
from game.talk.sentences import as_they_do
from game.ui.menu import Button, Menu, button_row, draw_arrow, row
from game.ui.page import caption, draw_page

_MOST_WEAKNESSES = 3
_WALKS = {"gets close": -1, "backs off": 1}  # which way, since a picture of a step does not say
_CUES_TOP, _WEAKNESSES_TOP = 184, 468
_TILES = dict(zip(FOE_CUES, row(len(FOE_CUES), (146, 220), _CUES_TOP, 8), strict=True))


class DrillListScene(Scene):
    def __init__(self, services: Services, route: ToDrillList) -> None:
        super().__init__(services)
        self.listen_to(HandsFree(services, route.fighter, DRILL))
        fighter = self._fighter = route.fighter
        self.back, again = ToHome(fighter), ToDrillList(fighter)
        self._weaknesses = route.weaknesses[:_MOST_WEAKNESSES]
        buttons = [
            Button(area, "", self.going(ToDrill(fighter, Drill(cue), again))) for cue, area in _TILES.items()
        ]
        areas = row(len(self._weaknesses), (402, 100), _WEAKNESSES_TOP, 9)
        buttons += [
            Button(area, each.drill.title, self.going(ToDrill(fighter, each.drill, again)), each.why, size=22)
            for each, area in zip(self._weaknesses, areas, strict=True)
        ]
        focus = len(FOE_CUES) if self._weaknesses else FOE_CUES.index("kicks")
        self.menu = Menu(buttons + button_row({"Back": self.go_back}, (260, 56), 600), focus)

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, "Drills")
        caption(
            canvas,
            f"The dummy does one thing again and again, and you teach {self._fighter.name} the answer.",
            96,
        )
        write(canvas, (640, _CUES_TOP - 26), "When they...", 24, GOLD, "display")
        write(canvas, (640, _WEAKNESSES_TOP - 26), "What keeps beating it", 24, EMBER, "display")
        if not self._weaknesses:
            caption(
                canvas, "Nothing yet. After a fight, the moves that hurt most are listed here.", 490, MIST
            )
        self.menu.draw(canvas)
        for cue, area in _TILES.items():
            pose = showing_of(cue).pose._replace(x=0.15 * (cue == "is down"))
            with canvas.clipped(area.inflate(-8, -8)):
                draw_at_rest(canvas, (area.centerx + 6, area.top + 148), DUMMY_LOOK, "fierce", -1, pose, 66)
            if way := _WALKS.get(cue):
                draw_arrow(canvas, (area.centerx + 44 * way, area.top + 90), 24 * way, GOLD)
            write(canvas, (area.centerx, area.top + 172), as_they_do(cue), 21, PAPER, "display")
            answer = taught_answer(self._fighter.brain, self._fighter.repertoire(), cue)
            words, colour = (answer[0], LEAF) if answer else ("No answer yet", MIST)
            write(canvas, (area.centerx, area.top + 196), words, 15, colour, "bold", fit=area.width - 16)
