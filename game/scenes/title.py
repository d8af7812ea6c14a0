"""The title, over a live fight."""

from functools import cache
from random import Random, randrange

import pygame

from game.dojo.bout import Bout
from game.dojo.contestants import Contestant, of_rival
from game.dojo.live import Entry, Fixture
from game.fight.round import Setup
from game.pet.fighter import Fighter
from game.pet.look import Look
from game.render.palette import GOLD, LACQUER, PAPER
from game.render.panels import plate
from game.render.text import lettering, place
from game.scenes.playback import Playback
from game.scenes.routes import ToDesktop, ToFight, ToFighters, ToSettings, ToTitle
from game.scenes.scene import House, Scene
from game.ui.menu import Button, Menu, row
from game.ui.page import Hints

_GUESTS = (("Red", Look("crimson", "topknot")), ("Blue", Look("azure", "straw hat")))


class TitleScene(Scene):
    def __init__(self, house: House, route: ToTitle) -> None:
        super().__init__(house)
        areas = row(4, (280, 58), 612)
        self.menu = Menu([
            Button(areas[0], "Raise a fighter", self.going(ToFighters()), main=True),
            Button(areas[1], "Two players", self._versus),
            Button(areas[2], "Settings", self.going(ToSettings(route))),
            Button(areas[3], "Quit", self.going(ToDesktop())),
        ])  # fmt: skip
        self._playback = _exhibition(house)

    @property
    def still(self) -> bool:
        return False

    @property
    def hints(self) -> Hints:
        return ((("Left", "Right"), "Choose"), (("ok",), "OK"))

    def _versus(self) -> None:
        first, second = (
            Entry(Contestant(name, look, Fighter(name, look)), "puppet") for name, look in _GUESTS
        )
        self.go(ToFight(Fixture((first, second), randrange(2**32)), ToTitle()))

    def update(self, seconds: float) -> None:
        self._playback.update(seconds)
        if self._playback.bout.round.over:
            self._playback = _exhibition(self.house)

    def draw(self, screen: pygame.Surface) -> None:
        self._playback.draw(screen)
        place(screen, _logo(), (640, 6), "midtop")
        self.menu.draw(screen)


def _exhibition(house: House) -> Playback:
    first, second = (of_rival(name).seat(Random()) for name in ("rusher", "turtle"))
    return Playback(Bout(first, second, Setup(120.0, refereed=False)), (_GUESTS[0][1], _GUESTS[1][1]), house)


@cache
def _logo() -> pygame.Surface:
    logo = pygame.Surface((760, 190), pygame.SRCALPHA)
    place(logo, plate((520, 60), LACQUER, GOLD, cut=20), (380, 140))
    place(logo, lettering("KUNG FU", 112, GOLD, "display", outline=4), (380, 62))
    place(logo, lettering("T A M A G O T C H I", 38, PAPER, "display", outline=2), (380, 141))
    return logo
