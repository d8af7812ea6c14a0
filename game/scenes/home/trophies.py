"""All that a fighter has won, and its best moments."""

import pygame

from game.career.moments import KEPT, film_of
from game.career.trophies import story_of, title_of
from game.render.canvas import Canvas
from game.render.palette import DARK_WOOD, GOLD, INK, NIGHT, PAPER
from game.render.panels import plate
from game.render.photograph import Photograph, draw_photographs
from game.render.shapes import box
from game.render.text import write
from game.render.trophies import trophy_picture
from game.scenes.common.routes import ToHome, ToMoment, ToTrophies
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Button, Menu, grid
from game.ui.page import caption, draw_page
from game.ui.pager import Pager
from game.ui.signs import Hotspot

_TROPHIES = (6, 4)  # across and down
_PICTURE = (266, 128)
_TOP, _CASE_LEFT, _PITCH = 132, 650, 102
_LABEL = pygame.Rect(30, 544, 1220, 62)


class TrophiesScene(Scene):
    def __init__(self, services: Services, route: ToTrophies) -> None:
        super().__init__(services)
        fighter = self._fighter = route.fighter
        self.back = ToHome(fighter)
        self._photographs: list[Photograph] = []
        self._pictures: list[tuple[Button, str, str]] = []  # each with its title and its story
        for moment, area in zip(fighter.life.moments[:KEPT], grid(2, _PICTURE, (60, _TOP), 8), strict=False):
            with services.reporting():
                self._photographs.append(Photograph(*film_of(moment), area))
                story = f"On {moment.foe}, {moment.day.day} {moment.day:%B %Y}. Choose it to watch."
                watch = Hotspot(area, "", self.going(ToMoment(moment, route)))
                self._pictures.append((watch, moment.move.capitalize(), story))
        self._pager = Pager(fighter.life.trophies[::-1], _TROPHIES[0] * _TROPHIES[1])
        self._developed = not self._photographs
        self._lay_out(0)

    @property
    def still(self) -> bool:
        return self._developed

    def _lay_out(self, focus: int = -1) -> None:
        places = grid(_TROPHIES[0], (90, 90), (_CASE_LEFT - 6, _TOP), _PITCH - 90)
        self._shelved = list(zip(self._pager.shown, places, strict=False))
        self._exhibits = self._pictures + [
            (Hotspot(area, "", self._ring), title_of(trophy), story_of(trophy))
            for trophy, area in self._shelved
        ]
        buttons = [button for button, _, _ in self._exhibits]
        buttons.append(Button(pygame.Rect(510, 616, 260, 52), "Back", self.go_back))
        self.menu = Menu(buttons + self._pager.buttons(pygame.Rect(990, 618, 260, 48), self._lay_out), focus)

    def _ring(self) -> None:
        self.services.speaker.play("chi full")

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, f"{self._fighter.name}'s treasures")
        write(canvas, (62, _TOP - 20), "Best moments", 22, GOLD, "display", "midleft")
        write(canvas, (_CASE_LEFT, _TOP - 20), "Trophies", 22, GOLD, "display", "midleft")
        draw_photographs(canvas, self._photographs)
        self._developed = all(each.ready(canvas) for each in self._photographs)
        if not self._photographs:
            caption(
                canvas,
                "When it lands something splendid, a picture of it is kept here.",
                280,
                x=330,
                wrap=440,
            )
        for shelf in range(_TROPHIES[1]):
            canvas.place(
                box((606, 11), DARK_WOOD, 2, INK), (_CASE_LEFT - 9, _TOP + 88 + _PITCH * shelf), "topleft"
            )
        for trophy, area in self._shelved:
            canvas.place(trophy_picture(trophy.kind, trophy.about, area.width), area.center)
        if not self._shelved:
            caption(canvas, "Its first belt will stand here.", _TOP + 34, x=_CASE_LEFT + 295)
        if self.menu.focus < len(self._exhibits):
            _, title, story = self._exhibits[self.menu.focus]
            canvas.place(plate(_LABEL.size, NIGHT, GOLD, 8), _LABEL.center)
            y = _LABEL.centery - 3
            x = (
                write(canvas, (_LABEL.left + 20, y), title, 26, GOLD, "display", "midleft", fit=440).right
                + 20
            )
            write(canvas, (x, y), story, 19, PAPER, "bold", "midleft", fit=_LABEL.right - x - 20)
        self.menu.draw(canvas)
