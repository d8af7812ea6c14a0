"""Choose an opponent, and how to take part."""

from functools import partial
from random import Random, randrange

import pygame

from game.ai.rivals import RIVALS
from game.dojo.contestants import named, of_fighter, of_rival, twin_of
from game.dojo.live import Entry, Fixture, Mode
from game.fight.stages import STAGES
from game.render.sprites import head_portrait
from game.scenes.house import House
from game.scenes.routes import ToFast, ToFight, ToHome, ToRivals, ToTraining, ToVoice
from game.scenes.scene import Scene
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
        # Your own fighters share one tile, which goes through them. This one comes last.
        self._own = sorted(house.store.summaries(), key=lambda each: each.name == route.fighter.name)
        self._rival = house.rival
        self._lay_out(-1)

    def _lay_out(self, focus: int) -> None:
        areas = row(len(RIVALS) + bool(self._own), (132, 222), 136, gap=8)
        buttons = []
        for (name, rival), area in zip(RIVALS.items(), areas, strict=False):
            contestant = of_rival(name)
            portrait = head_portrait(contestant.look, "calm", -1, 190)
            buttons.append(
                Button(
                    area,
                    contestant.title,
                    partial(self._choose, name),
                    rival.habit,
                    portrait,
                    chosen=name == self._rival,
                    size=20,
                )
            )
        for own in self._own[:1]:
            detail = "Yours. Choose again for the next." if len(self._own) > 1 else "Its own mirror image."
            portrait = head_portrait(own.look, "calm", -1, 190)
            buttons.append(
                Button(
                    areas[-1],
                    own.name,
                    self._choose_own,
                    detail,
                    portrait,
                    chosen=own.name == self._rival,
                    size=20,
                )
            )
        for (mode, (label, detail)), area in zip(
            _MODES.items(), row(len(_MODES), (360, 92), 440), strict=True
        ):
            buttons.append(
                Button(area, label, partial(self._choose_mode, mode), detail, chosen=mode == self.house.mode)
            )
        fighter, training = self._route.fighter, self._route.training
        back, voice, *fast, begin = row(3 + training, (260, 64), 580)
        buttons.append(Button(back, "Back", self.going(ToHome(fighter))))
        buttons.append(
            Button(
                voice,
                f"Voice: {'on' if self.house.voice.on else 'off'}",
                self.going(ToVoice(self._route, fighter)),
            )
        )
        buttons += [Button(area, "Fast training", self.going(ToFast(fighter, self._rival))) for area in fast]
        buttons.append(Button(begin, "Begin" if training else "Fight!", self._begin, main=True, size=30))
        self.menu = Menu(buttons, focus)

    def _choose(self, name: str) -> None:
        self._rival = name
        self.house.rival = name if name in RIVALS else self.house.rival
        self._lay_out(self.menu.focus)

    def _choose_own(self) -> None:
        if self._rival == self._own[0].name:
            self._own.append(self._own.pop(0))
        self._choose(self._own[0].name)

    def _choose_mode(self, mode: Mode) -> None:
        self.house.mode = mode
        self._lay_out(self.menu.focus)

    def _begin(self) -> None:
        mine = Entry(of_fighter(self._route.fighter), self.house.mode, learns=True)
        foe = (
            twin_of(self._route.fighter)
            if self._rival == self._route.fighter.name
            else named(self._rival, self.house.store)
        )
        fixture = Fixture((mine, Entry(foe)), randrange(2**32), stage=Random().choice(STAGES[:-1]))
        self.go((ToTraining if self._route.training else ToFight)(fixture, self._route))

    def draw(self, screen: pygame.Surface) -> None:
        draw_page(
            screen,
            f"Who will {self._route.fighter.name} {'train with' if self._route.training else 'fight'}?",
        )
        caption(screen, "And what will you do?", 398)
        self.menu.draw(screen)
