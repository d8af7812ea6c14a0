"""Choose an opponent, and how to take part."""

from functools import partial
from random import Random, randrange

import pygame

from game.ai.all_rivals import MASTERS, RIVALS
from game.fight.stages import STAGES
from game.match.contestants import RIVAL_LOOKS, named, of_fighter, twin_of
from game.match.live import Entry, Fixture, Mode
from game.pet.look import Look
from game.render.canvas import Canvas
from game.render.fighter.sprites import head_portrait
from game.render.palette import NEON
from game.scenes.common.routes import ToFastTraining, ToFight, ToHome, ToRivals, ToTraining, ToVoice
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Button, Menu, row
from game.ui.page import caption, draw_page

_MODES: dict[Mode, tuple[str, str]] = {
    "puppet": ("Pull the strings", "You pick every move. It learns by watching."),
    "coach": ("Coach", "It decides. You suggest, praise and scold."),
    "alone": ("Watch", "It fights and learns by itself."),
}


class RivalsScene(Scene):
    def __init__(self, services: Services, route: ToRivals) -> None:
        super().__init__(services)
        self._route, self.back = route, ToHome(route.fighter)
        # Your own fighters share one tile, which goes through them. This one comes last.
        self._own = sorted(services.store.summaries(), key=lambda each: each.name == route.fighter.name)
        self._rival = services.rival
        self._lay_out(-1)

    def _lay_out(self, focus: int) -> None:
        tiles = [(name, RIVAL_LOOKS[name], "master" if name in MASTERS else "") for name in RIVALS]
        tiles += [(own.name, own.look, "yours") for own in self._own[:1]]
        areas = [*row(8, (138, 140), 100, 8), *row(len(tiles) - 8, (138, 140), 248, 8)]
        buttons = [self._tile(area, *tile) for area, tile in zip(areas, tiles, strict=True)]
        for (mode, (label, detail)), area in zip(
            _MODES.items(), row(len(_MODES), (376, 92), 464), strict=True
        ):
            buttons.append(
                Button(
                    area, label, partial(self._choose_mode, mode), detail, chosen=mode == self.services.mode
                )
            )
        fighter, training = self._route.fighter, self._route.training
        back, voice, *fast, begin = row(3 + training, (260, 64), 580)
        listens = "on" if self.services.voice.on else "off"
        buttons.append(Button(back, "Back", self.go_back))
        buttons.append(Button(voice, f"Voice: {listens}", self.going(ToVoice(self._route, fighter))))
        buttons += [
            Button(area, "Fast training", self.going(ToFastTraining(fighter, self._rival))) for area in fast
        ]
        buttons.append(Button(begin, "Begin" if training else "Fight!", self._begin, main=True, size=30))
        self.menu = Menu(buttons, focus)

    def _tile(self, area: pygame.Rect, name: str, look: Look, detail: str) -> Button:
        label, choose = (
            (name, self._choose_own) if detail == "yours" else (name.title(), partial(self._choose, name))
        )
        portrait = head_portrait(look, "calm", -1, 146)
        return Button(area, label, choose, detail, portrait, chosen=name == self._rival, size=19)

    def _choose(self, name: str) -> None:
        self._rival = name
        self.services.rival = name if name in RIVALS else self.services.rival
        self._lay_out(self.menu.focus)

    def _choose_own(self) -> None:
        if self._rival == self._own[0].name:
            self._own.append(self._own.pop(0))
        self._choose(self._own[0].name)

    def _choose_mode(self, mode: Mode) -> None:
        self.services.mode = mode
        self._lay_out(self.menu.focus)

    def _begin(self) -> None:
        mine = Entry(of_fighter(self._route.fighter), self.services.mode, learns=True)
        foe = (
            twin_of(self._route.fighter)
            if self._rival == self._route.fighter.name
            else named(self._rival, self.services.store)
        )
        fixture = Fixture(
            (mine, Entry(foe)),
            randrange(2**32),
            stage="dojo" if self._route.training else Random().choice(STAGES[:-1]),
        )
        self.go((ToTraining if self._route.training else ToFight)(fixture, self._route))

    def draw(self, canvas: Canvas) -> None:
        draw_page(
            canvas,
            f"Who will {self._route.fighter.name} {'train with' if self._route.training else 'fight'}?",
        )
        rival = RIVALS.get(self._rival)
        caption(
            canvas, rival.habit if rival else "One of your own. Choose it again for the next.", 404, NEON, 22
        )
        self.menu.draw(canvas)
