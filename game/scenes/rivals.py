"""Choose a rival, and how to take part."""

from functools import partial
from random import randrange

import pygame

from game.ai.rivals import RIVALS
from game.dojo.contestants import of_fighter, of_rival
from game.dojo.live import Entry, Fixture, Mode
from game.render.sprites import head_portrait
from game.scenes.routes import ToFight, ToHome, ToRivals
from game.scenes.scene import House, Scene
from game.ui.menu import Button, Menu, row
from game.ui.page import caption, draw_page

_MODES: dict[Mode, tuple[str, str]] = {
    "puppet": ("Pull the strings", "You pick every move. It learns by watching."),
    "coach": ("Coach", "It decides. You suggest, praise and scold."),
    "alone": ("Watch", "It fights and learns by itself."),
}


class RivalsScene(Scene):
    def __init__(self, house: House, route: ToRivals) -> None:
        super().__init__(house)
        self._route, self.back = route, ToHome(route.fighter)
        self._lay_out(-1)

    def _lay_out(self, focus: int) -> None:
        buttons = []
        for (name, rival), area in zip(
            RIVALS.items(), row(len(RIVALS), (144, 226), 130, gap=10), strict=True
        ):
            contestant = of_rival(name)
            portrait = head_portrait(contestant.look, "calm", -1, 200)
            choose = partial(self._choose, name, self.house.mode)
            buttons.append(
                Button(
                    area,
                    contestant.title,
                    choose,
                    rival.habit,
                    portrait,
                    chosen=name == self.house.rival,
                    size=21,
                )
            )
        for (mode, (label, detail)), area in zip(
            _MODES.items(), row(len(_MODES), (360, 92), 440), strict=True
        ):
            buttons.append(
                Button(
                    area,
                    label,
                    partial(self._choose, self.house.rival, mode),
                    detail,
                    chosen=mode == self.house.mode,
                )
            )
        back, fight = row(2, (260, 64), 580)
        buttons += [
            Button(back, "Back", self.going(ToHome(self._route.fighter))),
            Button(fight, "Fight!", self._fight, main=True, size=30),
        ]
        self.menu = Menu(buttons, focus % len(buttons))

    def _choose(self, rival: str, mode: Mode) -> None:
        self.house.rival, self.house.mode = rival, mode
        self._lay_out(self.menu.focus)

    def _fight(self) -> None:
        mine = Entry(of_fighter(self._route.fighter), self.house.mode, learns=True)
        self.go(ToFight(Fixture((mine, Entry(of_rival(self.house.rival))), randrange(2**32)), self._route))

    def draw(self, screen: pygame.Surface) -> None:
        draw_page(screen, f"Who will {self._route.fighter.name} fight?")
        caption(screen, "And what will you do?", 398)
        self.menu.draw(screen)
