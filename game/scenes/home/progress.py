"""How a fighter is getting on: its rating, its record against each rival, and its next exam."""

import pygame

from game.career.belt_exams import readiness
from game.match.cast import CAST
from game.pet.character import favourite_move
from game.pet.rating import rating_of
from game.render.canvas import Canvas
from game.render.fighter.sprites import head_portrait
from game.render.palette import DUSK, EMBER, GOLD, LEAF, MIST, NIGHT, PAPER
from game.render.panels import plate
from game.render.rating_graph import draw_ratings
from game.render.text import write
from game.scenes.common.exam_meter import draw_readiness
from game.scenes.common.routes import ToBelts, ToHome, ToProgress
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Menu, button_row
from game.ui.page import caption, draw_page
from game.ui.pager import Pager

_GRAPH = pygame.Rect(30, 104, 740, 356)
_EXAM = pygame.Rect(30, 502, 740, 92)
_RIVALS = pygame.Rect(786, 104, 464, 490)
_ROWS, _PITCH = 10, 39
_PAGES = pygame.Rect(888, 542, 260, 42)  # not beside the buttons, since it keeps left and right for itself
_BAR = 130  # units wide, shared between its wins and its losses


class ProgressScene(Scene):
    def __init__(self, services: Services, route: ToProgress) -> None:
        super().__init__(services)
        fighter = self._fighter = route.fighter
        self.back, self._readiness = ToHome(fighter), readiness(fighter)
        met = fighter.record.rivals
        # The cast in its order, and then whoever else it has met, the latest first.
        self._pager = Pager(
            [*(key for key in CAST if key in met), *(key for key in reversed(met) if key not in CAST)], _ROWS
        )
        self._lay_out(0)

    def _lay_out(self, focus: int = -1) -> None:
        choices = {"Back": self.go_back, "The exams": self.going(ToBelts(self._fighter))}
        turn = self._pager.buttons(_PAGES, self._lay_out)
        self.menu = Menu(button_row(choices, (260, 56), 608, middle=_GRAPH.centerx) + turn, focus)

    def draw(self, canvas: Canvas) -> None:
        fighter = self._fighter
        draw_page(canvas, f"{fighter.name} is rated {rating_of(fighter.record)}")
        draw_ratings(canvas, _GRAPH, fighter.record, fighter.look)
        moves = {
            "Signature move": fighter.repertoire().signature,
            "Scores most with": favourite_move(fighter),
        }
        facts = (f"{label}: {fighter.moves[move_id].name}" for label, move_id in moves.items() if move_id)
        write(canvas, (_GRAPH.centerx, 480), "   ·   ".join(facts), 17, GOLD, "bold", fit=_GRAPH.width)
        if self._readiness:
            draw_readiness(canvas, _EXAM, self._readiness)
        else:
            caption(canvas, "It has passed every exam.", _EXAM.top + 26, LEAF, 24, _EXAM.centerx)
        self._draw_rivals(canvas)
        self.menu.draw(canvas)

    def _draw_rivals(self, canvas: Canvas) -> None:
        canvas.place(plate(_RIVALS.size, NIGHT, DUSK, 8), _RIVALS.center)
        write(canvas, (_RIVALS.left + 16, _RIVALS.top + 20), "Rounds against", 18, GOLD, "display", "midleft")
        left = _RIVALS.right - 60 - _BAR
        for words, x, colour in (("Won", left - 26, LEAF), ("Lost", left + _BAR + 28, EMBER)):
            write(canvas, (x, _RIVALS.top + 20), words, 15, colour, "bold")
        if not self._pager.shown:
            caption(canvas, "Whoever it fights will be listed here.", 300, x=_RIVALS.centerx, wrap=400)
        for number, key in enumerate(self._pager.shown):
            y, met = _RIVALS.top + 64 + _PITCH * number, self._fighter.record.rivals[key]
            if key in CAST:
                canvas.place(head_portrait(CAST[key].look, "calm", 1, 72), (_RIVALS.left + 32, y - 3))
            name = CAST[key].name if key in CAST else key
            write(canvas, (_RIVALS.left + 60, y), name, 18, PAPER, "bold", "midleft", fit=160)
            canvas.fill(EMBER if met.losses else MIST, (left, y - 5, _BAR, 12))
            canvas.fill(LEAF, (left, y - 5, _BAR * met.wins / max(1, met.wins + met.losses), 12))
            for count, x in ((met.wins, left - 26), (met.losses, left + _BAR + 28)):
                write(canvas, (x, y), str(count), 18, PAPER, "display", fit=46)
