"""One move of the library, close up: to learn, to remix or to share."""

from functools import partial

import pygame
from msgspec.structs import replace

from game.base.names import name_key
from game.movebuilder.draft import Sketch
from game.movebuilder.showcase import Showcase
from game.movebuilder.workshop import Workshop
from game.moves.library import ENTRIES, knows
from game.pet.teaching import unused_move_name
from game.render.canvas import Canvas
from game.render.palette import PAPER
from game.scenes.builder.sharing import Sharing
from game.scenes.common.routes import ToFinish, ToLibrary, ToLibraryMove
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.scenes.common.unfinished_work import build
from game.ui.menu import Action, Menu, button_row
from game.ui.page import caption, draw_page

_PICTURE = pygame.Rect(240, 140, 800, 446)


class LibraryMoveScene(Scene):
    still = False

    def __init__(self, services: Services, route: ToLibraryMove) -> None:
        super().__init__(services)
        fighter = self.dropped_on = route.fighter
        entry = self._entry = ENTRIES[name_key(route.name)]
        self.back, self.cast = ToLibrary(fighter, entry.name), [fighter.look]
        self._showcase = Showcase(fighter, entry.move, services.settings, entry.answers)
        self._sharing = Sharing(services, fighter)
        move = replace(entry.move, name=unused_move_name(fighter, entry.name))
        known = knows(fighter.moves, entry)
        choices: dict[str, Action] = {
            "Back": self.go_back,
            "Learned" if known else "Learn it": self.going(
                ToFinish(Workshop.on_move(services.store, fighter, move), route)
            ),
            "Remix it": partial(
                build, self, fighter, Sketch(move.kind, move.waypoints), f"my {entry.name.lower()}"
            ),
        }
        buttons = button_row(
            choices | self._sharing.choices(entry.move, entry.answers), (210, 56), 604, 1 + known
        )
        buttons[1].enabled = not known
        self.menu = Menu(buttons, 1 + known)

    def tend_work(self, seconds: float) -> None:
        self._sharing.follow(self.menu)

    def update(self, seconds: float) -> None:
        self._showcase.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, self._entry.name)
        caption(canvas, self._entry.about, 96, PAPER, 22)
        self._showcase.draw(canvas, _PICTURE)
        self.menu.draw(canvas)
