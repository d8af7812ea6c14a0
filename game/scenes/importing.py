"""Choose a move file to teach."""

from functools import partial
from pathlib import Path

import pygame

from game.names import printable
from game.scenes.routes import ToImporting, ToMoves
from game.scenes.scene import House, Scene
from game.scenes.shelf import import_route, shelf
from game.ui.menu import Button, Menu, grid, row
from game.ui.page import caption, draw_page

_PAGE = 18


class ImportingScene(Scene):
    def __init__(self, house: House, route: ToImporting) -> None:
        super().__init__(house)
        self._fighter, self.back = route.fighter, ToMoves(route.fighter)
        self._files = sorted(path for path in shelf(house.store).glob("*") if path.suffix.lower() == ".json")
        self._turn_to(0)

    def _turn_to(self, first: int) -> None:
        first = first if first < len(self._files) else 0
        shown = self._files[first : first + _PAGE]
        buttons = [
            Button(area, printable(path.stem), partial(self.take_file, path), size=19)
            for path, area in zip(shown, grid(3, (360, 52), (84, 200)), strict=False)
        ]
        choices = [("Back", self.going(ToMoves(self._fighter)))]
        if len(self._files) > _PAGE:
            choices.append(("More files", partial(self._turn_to, first + _PAGE)))
        areas = row(len(choices), (240, 56), 600)
        self.menu = Menu(
            buttons + [Button(area, *choice) for area, choice in zip(areas, choices, strict=True)]
        )

    def take_file(self, path: Path) -> None:
        self.go(import_route(self.house.store, self._fighter, path))

    def draw(self, screen: pygame.Surface) -> None:
        draw_page(screen, "Import a move")
        folder = printable(str(shelf(self.house.store)))
        caption(screen, f"Drop a move file on this window, or put it in\n{folder}", 112)
        if not self._files:
            caption(screen, "That folder has no move files yet.", 340)
        self.menu.draw(screen)
