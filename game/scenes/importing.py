"""Choose a move file to teach."""

from functools import partial
from pathlib import Path

import pygame

from game.names import printable
from game.scenes.routes import ToImporting, ToMoves
from game.scenes.scene import House, Scene
from game.scenes.shelf import import_route, shelf
from game.ui.menu import Button, Menu, grid
from game.ui.page import caption, draw_page
from game.ui.pager import Pager

_PAGE = 18


class ImportingScene(Scene):
    def __init__(self, house: House, route: ToImporting) -> None:
        super().__init__(house)
        self._fighter, self.back = route.fighter, ToMoves(route.fighter)
        files = sorted(path for path in shelf(house.store).glob("*") if path.suffix.lower() == ".json")
        self._pager = Pager(files, _PAGE)
        self._lay_out(0)

    def _lay_out(self, focus: int = -1) -> None:
        buttons = [
            Button(area, printable(path.stem), partial(self.take_file, path), size=19)
            for path, area in zip(self._pager.shown, grid(3, (360, 52), (84, 200)), strict=False)
        ]
        buttons.append(Button(pygame.Rect(84, 600, 240, 56), "Back", self.going(ToMoves(self._fighter))))
        self.menu = Menu(
            [*buttons, *self._pager.buttons(pygame.Rect(924, 600, 260, 56), self._lay_out)], focus
        )

    def take_file(self, path: Path) -> None:
        self.go(import_route(self.house.store, self._fighter, path))

    def draw(self, screen: pygame.Surface) -> None:
        draw_page(screen, "Import a move")
        folder = printable(str(shelf(self.house.store)))
        caption(screen, f"Drop a move file on this window, or put it in\n{folder}", 112)
        if not self._pager.shown:
            caption(screen, "That folder has no move files yet.", 340)
        self.menu.draw(screen)
