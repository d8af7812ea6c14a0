"""The title, over a live fight."""

from random import Random

from pygame import FRect

from game.base.caches import cached
from game.fight.setup import Setup
from game.match.bout import Bout
from game.match.contestants import of_rival
from game.pet.look import Look
from game.render.canvas import Canvas
from game.render.palette import GOLD, LACQUER, PAPER
from game.render.panels import plate
from game.render.picture import Picture, collage
from game.render.text import lettering
from game.scenes.common.real_time import RealTime
from game.scenes.common.routes import ToDesktop, ToFighters, ToReplays, ToSettings, ToTitle, ToVersus
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Menu, buttons_in, row

_LOOKS = (Look("crimson", "topknot", belt="black"), Look("azure", "straw hat", "lashes", "cherry", "green"))
_LOGO_FOOT, _MENU_TOP = 170, 640  # the fight is framed between these


class TitleScene(Scene):
    still = False
    cast = _LOOKS
    dock = "midbottom"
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
        self._bout = Bout((first, second), Setup(120.0, refereed=False))
        self._real_time = RealTime(self._bout, _LOOKS, self.services, loudness=0.3)

    def update(self, seconds: float) -> None:
        self._real_time.update(seconds)
        if self._bout.over:
            self._stage_a_bout()

    def draw(self, canvas: Canvas) -> None:
        view = canvas.bounds
        top = _LOGO_FOOT + 0.7 * view.top
        self._real_time.arena.draw(canvas, FRect(view.left, top, view.width, _MENU_TOP - top))
        canvas.place(_logo(), (640, 6 + canvas.bounds.top * 0.7), "midtop")
        self.menu.draw(canvas)


@cached(1)
def _logo() -> Picture:
    return collage(
        (760, 190),
        (plate((520, 60), LACQUER, GOLD, cut=20), (380, 140), "center"),
        (lettering("KUNG FU", 112, GOLD, "display", outline=4), (380, 62), "center"),
        (lettering("T A M A G O T C H I", 38, PAPER, "display", outline=2), (380, 141), "center"),
    )
