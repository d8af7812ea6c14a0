"""Choose who enters a tournament. Those on the couch are in already, with the fighters that they picked."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from game.match.live import Entry
from game.match.roster import Pick, contestants_for, roster
from game.match.tournament import FEWEST_ENTRANTS, MOST_ENTRANTS, Entrant, Tournament
from game.render.canvas import Canvas
from game.render.fighter.sprites import head_portrait
from game.scenes.common.file_drop import visitor_in
from game.scenes.common.routes import ToBracket, ToEntrants, ToVersus
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Button, grid, row
from game.ui.page import caption, draw_page
from game.ui.pager import Pager

_ACROSS, _DOWN = 8, 3
_USUAL_ENTRANTS = 4


@dataclass(eq=False)
class _Tile:
    pick: Pick
    seat: int | None = None  # of its player
    entered: bool = False
    played: bool = False  # by a friend who has no seat

    @property
    def detail(self) -> str:
        if not self.entered:
            return self.pick.kind.replace("own", "yours")
        if self.seat is not None:
            return f"Player {self.seat + 1}"
        return "A friend plays" if self.played else "Fights alone"


class EntrantsScene(Scene):
    back = ToVersus()
    on_the_couch = True

    def __init__(self, services: Services, route: ToEntrants) -> None:
        super().__init__(services)
        filled = services.couch.filled
        self._tiles = [
            _Tile(pick, seat if services.couch.cushions[seat].device else None, entered=True)
            for seat, pick in filled.items()
        ]
        self._tiles += [
            _Tile(pick) for pick in roster(services.store, services.visitors) if pick not in filled.values()
        ]
        for tile in self._tiles[:_USUAL_ENTRANTS]:
            tile.entered = True
        self._pager = Pager(self._tiles, _ACROSS * _DOWN)
        self._lay_out(-1)

    @property
    def _entered(self) -> list[_Tile]:
        return [tile for tile in self._tiles if tile.entered]

    def _lay_out(self, focus: int | None = None) -> None:
        buttons = [
            Button(
                area,
                tile.pick.name,
                partial(self._switch, tile),
                tile.detail,
                head_portrait(tile.pick.look, "fierce" if tile.entered else "calm", 1, 140),
                chosen=tile.entered,
                size=18,
            )
            for tile, area in zip(self._pager.shown, grid(_ACROSS, (142, 138), (44, 142), 8), strict=False)
        ]
        enough = len(self._entered) >= FEWEST_ENTRANTS
        back, pages, begin = row(3, (300, 58), 600)
        buttons += [
            Button(back, "Back", self.go_back),
            *self._pager.buttons(pages, self._lay_out),
            Button(begin, "Draw the bracket", self._begin, main=True, enabled=enough),
        ]
        self.menu = self.menu.replaced_by(buttons, focus)

    def _switch(self, tile: _Tile) -> None:
        """From out, to fighting alone, to played, and out again."""
        if not tile.entered:
            tile.entered = len(self._entered) < MOST_ENTRANTS
        elif tile.seat is None and not tile.played:
            tile.played = True
        else:
            tile.entered = tile.played = False
        self._lay_out()

    def take_file(self, path: Path) -> None:
        if pick := visitor_in(path, self.services):
            if all(tile.pick != pick for tile in self._tiles):
                self._tiles.insert(0, _Tile(pick, entered=len(self._entered) < MOST_ENTRANTS))
            self._pager = Pager(self._tiles, _ACROSS * _DOWN)
            self._lay_out(0)
        else:
            super().take_file(path)

    def _begin(self) -> None:
        services, tiles, rules = self.services, self._entered, self.services.settings.rules
        contestants = contestants_for([tile.pick for tile in tiles], services.store, rules.keeps_lessons)
        entrants = [
            Entrant(Entry(each, "puppet" if tile.played else "alone", rules.learning and bool(each.fighter)))
            if tile.seat is None
            else Entrant(services.couch.cushions[tile.seat].entry(each, rules), tile.seat)
            for tile, each in zip(tiles, contestants, strict=True)
        ]
        self.go(ToBracket(Tournament(entrants, Random())))

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, "A tournament")
        caption(
            canvas,
            f"Enter {FEWEST_ENTRANTS} to {MOST_ENTRANTS} fighters. So far: {len(self._entered)}. "
            "Choose one again to give it to a friend.",
            100,
        )
        self.menu.draw(canvas)
