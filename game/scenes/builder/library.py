"""The library: shelves of ready-made moves and stances, all in motion."""

from functools import partial
from itertools import islice

import pygame

from game.lab.report import rehearsed
from game.movebuilder.thumbnail import Thumbnail
from game.moves.library import SHELVES, STANCE_TRIAL, STANCES, knows
from game.moves.stance import PRESETS
from game.render.canvas import Canvas
from game.render.palette import GOLD, LEAF, MIST, PAPER, mix
from game.render.text import write
from game.scenes.common.routes import ToLibrary, ToLibraryMove, ToMoves
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Button, Menu, row, two_rows
from game.ui.page import draw_page

_STANCE_SHELF = "Stances"
_TILES, _LABEL_HEIGHT = pygame.Rect(40, 160, 1200, 512), 56
_USUAL_SHELF = 6  # moves. With fewer, the tiles grow no larger


class LibraryScene(Scene):
    still = False

    def __init__(self, services: Services, route: ToLibrary) -> None:
        super().__init__(services)
        self._fighter = self.dropped_on = route.fighter
        self.back, self.cast = ToMoves(route.fighter), [route.fighter.look]
        names = {shelf: [entry.name for entry in entries] for shelf, entries in SHELVES.items()}
        self._show(next((shelf for shelf in names if route.name in names[shelf]), next(iter(names))))
        self.menu.focus = len(self.menu.buttons) - len(self._tiles)
        self.menu.focus += names[self._shelf].index(route.name) if route.name else 0

    def _show(self, shelf: str) -> None:
        self._shelf = shelf
        self._thumbnails: list[Thumbnail] = []
        fighter, look = self._fighter, self._fighter.look
        if shelf == _STANCE_SHELF:
            self._tiles = [(name, STANCES[name], partial(self._take_up, name)) for name in PRESETS]
            self._staged = (Thumbnail(rehearsed(STANCE_TRIAL, each), look) for each in PRESETS.values())
        else:
            entries = SHELVES[shelf]
            self._tiles = [
                (each.name, each.about, partial(self.go, ToLibraryMove(fighter, each.name)))
                for each in entries
            ]
            self._staged = (
                Thumbnail(rehearsed(each.move, fighter.stance), look, each.answers) for each in entries
            )
        self._lay_out()

    def _lay_out(self) -> None:
        fighter, shelves = self._fighter, [*SHELVES, _STANCE_SHELF]
        back, *tabs = row(len(shelves) + 1, (141, 46), 100, 10)
        buttons = [Button(back, "Back", self.go_back, size=20)]
        buttons += [
            Button(area, shelf, partial(self._show, shelf), chosen=shelf == self._shelf, size=20)
            for shelf, area in zip(shelves, tabs, strict=True)
        ]
        areas = two_rows(max(_USUAL_SHELF, len(self._tiles)), _TILES, 12)
        buttons += [Button(next(areas), "", action) for *_, action in self._tiles]
        self.menu = Menu(buttons, self.menu.focus)
        self._marks = {name: "In use" for name, stance in PRESETS.items() if stance == fighter.stance}
        self._marks |= {
            entry.name: "Learned" for entry in SHELVES.get(self._shelf, ()) if knows(fighter.moves, entry)
        }

    def _take_up(self, name: str) -> None:
        def take_up() -> None:
            self._fighter.stance = dict(PRESETS[name])
            self.services.save(self._fighter)
            self.services.speaker.play("chirp glad")
            self._lay_out()

        if self._fighter.stance in PRESETS.values():
            take_up()
        else:
            self.ask(
                "This would replace the stance that you made.", ("Keep mine", None), ("Replace it", take_up)
            )

    def update(self, seconds: float) -> None:
        self._thumbnails += islice(self._staged, 1)  # one a frame, so that a new shelf costs no pause
        for thumbnail in self._thumbnails:
            thumbnail.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        canvas.hurried = True
        draw_page(canvas, "The library")
        self.menu.draw(canvas)
        areas = [button.area.inflate(-24, -16) for button in self.menu.buttons[-len(self._tiles) :]]
        for thumbnail, area in zip(self._thumbnails, areas, strict=False):
            thumbnail.draw(canvas, pygame.Rect(area.topleft, (area.width, area.height - _LABEL_HEIGHT)))
        for (name, about, _), area in zip(self._tiles, areas, strict=True):
            y = area.bottom - _LABEL_HEIGHT + 18
            write(canvas, (area.left, y), name, 22, GOLD, "display", "midleft", fit=area.width - 70)
            write(
                canvas,
                (area.left, y + 23),
                about,
                16,
                mix(MIST, PAPER, 0.5),
                anchor="midleft",
                fit=area.width,
            )
            write(canvas, (area.right, y), self._marks.get(name, ""), 16, LEAF, "bold", "midright")
