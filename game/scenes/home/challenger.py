"""The challenger of the day, who is the same stranger in every dojo."""

import pygame

from game.career.challenger import Challenge
from game.career.strangers import epithet_of
from game.render.canvas import Canvas
from game.render.icons import icon
from game.render.palette import GOLD, LEAF, MIST, NIGHT, PAPER
from game.render.panels import plate
from game.render.text import write
from game.scenes.common.routes import ToChallenger, ToEntrance, ToFight, ToHome
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.scenes.home.poster import draw_dossier, draw_poster
from game.ui.menu import Menu, button_row
from game.ui.page import draw_page

_POSTER = pygame.Rect(110, 110, 400, 550)
_DOSSIER = pygame.Rect(530, 110, 640, 370)
_TALLY = pygame.Rect(530, 492, 640, 92)


class ChallengerScene(Scene):
    def __init__(self, services: Services, route: ToChallenger) -> None:
        super().__init__(services)
        self._route, self.back = route, ToHome(route.fighter)
        self._challenge = Challenge(route.fighter, route.day)
        self._fixture = route.fixture
        self._stranger = self._fixture.entries[1].contestant
        self.cast = [self._stranger.look]
        self._beaten = self._challenge.beaten_today
        choices = {"Back": self.go_back, "Fight again" if self._beaten else "Fight!": self._fight}
        self.menu = Menu(button_row(choices, (312, 60), 600, 1, _DOSSIER.centerx), 0 if self._beaten else 1)

    def _fight(self) -> None:
        self.go(
            ToEntrance(
                ToFight(self._fixture, ToHome(self._route.fighter), stakes=self._challenge),
                "Today's challenger",
            )
        )

    def draw(self, canvas: Canvas) -> None:
        day, stranger = self._route.day, self._stranger
        assert stranger.fighter is not None
        draw_page(canvas, f"The challenger for {day.day} {day:%B}")
        about = epithet_of(stranger.fighter)
        draw_poster(
            canvas,
            _POSTER,
            stranger.look,
            self._fixture.stage,
            stranger.title,
            about,
            stranger.repertoire.stance,
        )
        draw_dossier(canvas, _DOSSIER, stranger.fighter)
        canvas.place(plate(_TALLY.size, NIGHT, LEAF if self._beaten else GOLD, 8), _TALLY.center)
        canvas.place(icon("sun", 64), (_TALLY.left + 48, _TALLY.centery - 2))
        words = "Beaten! Another comes tomorrow." if self._beaten else "Your friends meet the same one today."
        left, beaten = _TALLY.left + 96, self._route.fighter.life.challengers_beaten
        write(
            canvas,
            (left, _TALLY.top + 30),
            words,
            23,
            LEAF if self._beaten else PAPER,
            "display",
            "midleft",
            fit=530,
        )
        write(canvas, (left, _TALLY.top + 60), f"Challengers beaten: {beaten}", 18, MIST, "bold", "midleft")
        self.menu.draw(canvas)
