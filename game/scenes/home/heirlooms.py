"""A black belt chooses which of its moves and orders a new pupil will inherit."""

from functools import partial

from game.career.line import heirlooms
from game.render.canvas import Canvas
from game.render.fighter.marionette import draw_at_rest
from game.render.palette import GOLD, PAPER
from game.render.text import write
from game.scenes.common.routes import Inheritance, ToHeirlooms, ToLine, ToNaming
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.talk.orders import StandingOrder
from game.talk.sentences import sentence_for
from game.ui.menu import Button, button_row, column
from game.ui.page import caption, draw_page
from game.ui.pager import Pager
from game.ui.signs import Tick

_ROWS = 7
_COLUMNS = {"Its own moves": (480, 340), "Its orders": (950, 560)}  # each one's middle and width

Heirloom = str | StandingOrder  # a move by its id, or an order


class HeirloomsScene(Scene):
    def __init__(self, services: Services, route: ToHeirlooms) -> None:
        super().__init__(services)
        self._route, self.back = route, ToLine(route.elder)
        moves, orders = heirlooms(route.elder)
        self._names: dict[Heirloom, str] = {move_id: move.name for move_id, move in moves.items()}
        self._names |= {order: sentence_for(order) for order in orders}
        self._pagers: list[Pager[Heirloom]] = [Pager(list(moves), _ROWS), Pager(list(orders), _ROWS)]
        self._lay_out(-1)

    def _lay_out(self, focus: int | None = None) -> None:
        buttons: list[Button] = []
        for pager, (middle, width) in zip(self._pagers, _COLUMNS.values(), strict=True):
            *areas, last = column(_ROWS + 1, (width, 46), 186, 6, middle)
            buttons += [
                Tick(
                    area,
                    self._names[each],
                    partial(self._switch, each),
                    chosen=each not in self._route.withheld,
                    size=19,
                )
                for each, area in zip(pager.shown, areas, strict=False)
            ]
            buttons += pager.buttons(last.inflate(240 - width, -6), self._lay_out)
        buttons += button_row({"Back": self.go_back, "Meet the pupil": self._meet}, (300, 56), 610, 1, 770)
        self.menu = self.menu.replaced_by(buttons, focus)

    def _switch(self, heirloom: Heirloom) -> None:
        self._route.withheld.symmetric_difference_update([heirloom])
        self._lay_out()

    def _meet(self) -> None:
        chosen = [each for each in self._names if each not in self._route.withheld]
        move_ids = [each for each in chosen if isinstance(each, str)]
        orders = [each for each in chosen if isinstance(each, StandingOrder)]
        self.go(ToNaming(Inheritance(self._route.elder, move_ids, orders), self._route))

    def draw(self, canvas: Canvas) -> None:
        elder = self._route.elder
        draw_page(canvas, f"What will {elder.name} pass on?")
        caption(
            canvas,
            f"The pupil is born knowing whatever is ticked. {elder.name} keeps it all, too.",
            96,
            PAPER,
        )
        draw_at_rest(canvas, (150, 620), elder.look, "beam", stance=elder.repertoire().stance, scale=200)
        for pager, (heading, (middle, width)) in zip(self._pagers, _COLUMNS.items(), strict=True):
            write(canvas, (middle, 162), heading, 24, GOLD, "display")
            if not pager.shown:
                caption(canvas, "It has none.", 196, x=middle, wrap=width)
        self.menu.draw(canvas)
