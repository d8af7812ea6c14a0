"""The title, over a live fight."""

from random import Random

import pygame

from game.base.caches import cached
from game.fight.round import Setup
from game.match.bout import Bout
from game.match.contestants import of_rival
from game.pet.look import Look
from game.render.palette import GOLD, LACQUER, PAPER
from game.render.panels import plate
from game.render.text import place, write
from game.scenes.common.real_time import RealTime
from game.scenes.common.routes import ToDesktop, ToFighters, ToReplays, ToSettings, ToTitle, ToVersus
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Menu, buttons_in, row

_LOOKS = (Look("crimson", "topknot", belt="black"), Look("azure", "straw hat", "lashes", "cherry", "green"))


class TitleScene(Scene):
    still = False
    hints = ((("Left", "Right"), "Choose"), (("ok",), "OK"))

    def __init__(self, services: Services, route: ToTitle) -> None:
        super().__init__(services)
        choices = {
            "Raise a fighter": ToFighters(), "Versus": ToVersus(route), "Replays": ToReplays(route),
            "Settings": ToSettings(route), "Quit": ToDesktop(),
        }  # fmt: skip
        actions = {label: self.going(to) for label, to in choices.items()}
        self.menu = Menu(buttons_in(row(len(choices), (234, 54), 618, 12), actions, main=0))
        self._stage_a_bout()

    def _stage_a_bout(self) -> None:
        first, second = (of_rival(name).seat(Random()) for name in ("rusher", "average"))
        self._bout = Bout(first, second, Setup(120.0, refereed=False))
        self._real_time = RealTime(self._bout, _LOOKS, self.services, loudness=0.3)

    def update(self, seconds: float) -> None:
        self._real_time.update(seconds)
        if self._bout.over:
            self._stage_a_bout()

    def draw(self, screen: pygame.Surface) -> None:
        self._real_time.draw(screen)
        place(screen, _logo(), (640, 6), "midtop")
        self.menu.draw(screen)


@cached(1)
def _logo() -> pygame.Surface:
    logo = pygame.Surface((760, 190), pygame.SRCALPHA)
    place(logo, plate((520, 60), LACQUER, GOLD, cut=20), (380, 140))
    write(logo, (380, 62), "KUNG FU", 112, GOLD, "display", outline=4)
    write(logo, (380, 141), "T A M A G O T C H I", 38, PAPER, "display", outline=2)
    return logo
