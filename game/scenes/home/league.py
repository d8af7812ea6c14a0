"""The league: its table, the next match, and friends who join it."""

from functools import partial
from pathlib import Path
from random import randrange

import pygame

from game.base.errors import GameError
from game.career.league import League, Row
from game.career.strangers import epithet_of
from game.render.canvas import Canvas
from game.render.charts import draw_chance
from game.render.fighter.marionette import draw_at_rest
from game.render.fighter.sprites import head_portrait
from game.render.icons import icon
from game.render.palette import DUSK, GOLD, MIST, NEON, NIGHT, PAPER, mix
from game.render.panels import plate
from game.render.text import write
from game.scenes.common.routes import ToEntrance, ToFight, ToHome, ToImporting, ToLeague
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.scenes.home.poster import draw_dossier, draw_poster
from game.ui.menu import Action, Button, Menu, button_row, column
from game.ui.page import caption, draw_page
from game.ui.signs import Hotspot

_TABLE = pygame.Rect(24, 126, 770, 470)
_POSTER, _DOSSIER = pygame.Rect(810, 102, 446, 286), pygame.Rect(810, 394, 446, 202)
_FIGURES = {"Rating": 520, "Played": 596, "Won": 662, "Points": 728}  # units into a row
_TALLEST_ROW = 62


class LeagueScene(Scene):
    def __init__(self, services: Services, route: ToLeague) -> None:
        super().__init__(services)
        self._fighter, self.back = route.fighter, ToHome(route.fighter)
        self.league = route.opened.pop() if route.opened else League(services.store, route.fighter)
        if route.friend:
            try:
                self.take_file(route.friend)
            except GameError as error:
                services.notices.tell(str(error))
        self._lay_out()
        self.cast = [each.look for each in [self.league.next_rival] if each]

    @property
    def still(self) -> bool:
        return self._settled

    def _lay_out(self) -> None:
        league = self.league
        table, self._settled = league.table(), False
        height = min(_TALLEST_ROW, _TABLE.height // max(1, len(table)))
        areas = column(len(table), (_TABLE.width, height - 3), _TABLE.top, 3, _TABLE.centerx)
        self._rows = list(zip(table, areas, strict=True))
        choices: dict[str, Action] = {
            "Back": self.go_back,
            "Invite a friend": self.going(ToImporting(None, league=self._fighter)),
        }
        buttons: list[Button] = [
            Hotspot(area, "Send it home", partial(self._confirm_leaving, row.name))
            for row, area in self._rows
            if row.friend
        ]
        buttons += button_row(choices, (280, 56), 610, middle=_TABLE.centerx)
        label, action = ("Next season", self._next_season) if league.over else ("Fight!", self._fight)
        onward = pygame.Rect(_DOSSIER.left, 606, _DOSSIER.width, 62)
        ready = not league.preparing
        buttons.append(Button(onward, label, action, main=ready, enabled=ready, size=28))
        self.menu = Menu(buttons, -1 if ready or not self.menu.buttons else self.menu.focus)

    def _fight(self) -> None:
        fixture, stakes = self.league.next_match(randrange(2**32))
        fight = ToFight(fixture, ToLeague(self._fighter), stakes=stakes)
        self.go(ToEntrance(fight, f"League, season {self.league.number}"))

    def _next_season(self) -> None:
        self.league.begin_season()
        self._lay_out()

    def _confirm_leaving(self, name: str) -> None:
        def send_home() -> None:
            self.league.send_home(name)
            self._lay_out()

        self.ask(
            f"Send {name} home? Somebody else will take its place.",
            ("Keep it", None),
            ("Send it home", send_home),
        )

    def take_file(self, path: Path) -> None:
        self.services.notices.tell(self.league.invite(path))
        self._lay_out()

    def tend_work(self, seconds: float) -> None:
        try:
            if self.league.poll():
                self._lay_out()
                if self.league.over and self._rows[0][0].mine:
                    self.services.speaker.play("fanfare")
        except GameError as error:
            self.services.notices.tell(str(error))
            self.go_back()

    def close(self) -> None:
        self.league.close()

    def draw(self, canvas: Canvas) -> None:
        league, self._settled = self.league, True
        draw_page(canvas, f"The league, season {league.number}")
        for words, x in _FIGURES.items() if self._rows else ():
            write(canvas, (_TABLE.left + x, _TABLE.top - 14), words, 15, MIST, "bold")
        for place, (row, area) in enumerate(self._rows, 1):
            _draw_row(canvas, place, row, area)
        if not self._rows:
            words = (
                "Each has its own style, orders and invented moves. You meet every one once in a season, "
                "and they learn from every match, yours too."
            )
            caption(canvas, words, 290, PAPER, 24, _TABLE.centerx, 620)
        if league.preparing:
            canvas.place(icon("gong", 170), (_POSTER.centerx, 290))
            draw_chance(canvas, _DOSSIER.move_to(height=44), league.doing, league.progress, NEON, 19)
        elif rival := league.next_rival:
            about = epithet_of(rival)
            draw_poster(
                canvas,
                _POSTER,
                rival.look,
                "courtyard",
                f"Next: {rival.name}",
                about,
                rival.repertoire().stance,
            )
            draw_dossier(canvas, _DOSSIER, rival)
        elif self._rows:
            self._draw_champion(canvas, self._rows[0][0])
        self.menu.draw(canvas)

    def _draw_champion(self, canvas: Canvas, champion: Row) -> None:
        area = _POSTER.union(_DOSSIER)
        canvas.place(plate(area.size, NIGHT, GOLD), area.center)
        write(
            canvas,
            (area.centerx, area.top + 38),
            f"{champion.name} is champion!",
            30,
            GOLD,
            "display",
            fit=410,
        )
        draw_at_rest(canvas, (area.centerx - 80, area.bottom - 40), champion.look, "beam", scale=170)
        canvas.place(icon("cup", 170), (area.centerx + 110, area.bottom - 30), "midbottom")


def _draw_row(canvas: Canvas, place: int, row: Row, area: pygame.Rect) -> None:
    x, y = area.left, area.centery - 2
    fill, edge = (mix(DUSK, GOLD, 0.18), GOLD) if row.mine else (NIGHT, NEON if row.friend else DUSK)
    canvas.place(plate(area.size, fill, edge, 8), area.center)
    write(canvas, (x + 24, y), str(place), 24, GOLD, "display")
    canvas.place(head_portrait(row.look, "calm", 1, 92), (x + 70, y - 2))
    write(canvas, (x + 104, y - 10), row.name, 21, PAPER, "display", "midleft", fit=370)
    write(canvas, (x + 104, y + 12), row.about, 14, MIST, "bold", "midleft", fit=380)
    for figure, along in zip((row.rating, row.played, row.won, row.points), _FIGURES.values(), strict=True):
        write(
            canvas, (x + along, y), str(figure), 21, GOLD if along == _FIGURES["Points"] else PAPER, "display"
        )
