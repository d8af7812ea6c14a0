"""The title, over a live fight."""

from random import Random

import pygame

from game.dojo.bout import Bout
from game.dojo.contestants import of_rival
from game.fight.round import Setup
from game.keeping import kept
from game.pet.look import Look
from game.render.palette import GOLD, LACQUER, PAPER
from game.render.panels import plate
from game.render.text import lettering, place
from game.scenes.house import House
from game.scenes.playback import Playback
from game.scenes.routes import ToDesktop, ToFighters, ToReplays, ToSettings, ToTitle, ToVersus
from game.scenes.scene import Scene
from game.ui.menu import Button, Menu, row
from game.ui.page import Hints


class TitleScene(Scene):
    def __init__(self, house: House, route: ToTitle) -> None:
        super().__init__(house)
        choices = {
            "Raise a fighter": ToFighters(), "Versus": ToVersus(route), "Replays": ToReplays(route),
            "Settings": ToSettings(route), "Quit": ToDesktop(),
        }  # fmt: skip
        areas = row(len(choices), (234, 54), 618, 12)
        self.menu = Menu(
            [
                Button(area, label, self.going(to), main=area is areas[0])
                for area, (label, to) in zip(areas, choices.items(), strict=True)
            ]
        )
        self._playback = _exhibition(house)

    @property
    def still(self) -> bool:
        return False

    @property
    def hints(self) -> Hints:
        return ((("Left", "Right"), "Choose"), (("ok",), "OK"))

    def update(self, seconds: float) -> None:
        self._playback.update(seconds)
        if self._playback.bout.round.over:
            self._playback = _exhibition(self.house)

    def draw(self, screen: pygame.Surface) -> None:
        self._playback.draw(screen)
        place(screen, _logo(), (640, 6), "midtop")
        self.menu.draw(screen)


def _exhibition(house: House) -> Playback:
    first, second = (of_rival(name).seat(Random()) for name in ("rusher", "average"))
    looks = (
        Look("crimson", "topknot", belt="black"),
        Look("azure", "straw hat", "lashes", "cherry", "green"),
    )
    return Playback(Bout(first, second, Setup(120.0, refereed=False)), looks, house, loudness=0.3)


@kept(1)
def _logo() -> pygame.Surface:
    logo = pygame.Surface((760, 190), pygame.SRCALPHA)
    place(logo, plate((520, 60), LACQUER, GOLD, cut=20), (380, 140))
    place(logo, lettering("KUNG FU", 112, GOLD, "display", outline=4), (380, 62))
    place(logo, lettering("T A M A G O T C H I", 38, PAPER, "display", outline=2), (380, 141))
    return logo
