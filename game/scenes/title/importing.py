"""Choose a move file to teach, or a fighter file to take in."""

from functools import partial
from pathlib import Path

import pygame

from game.base.files import files_in
from game.base.names import printable
from game.devices.desktop import open_folder
from game.render.canvas import Canvas
from game.scenes.common.file_drop import fighter_shelf, move_shelf
from game.scenes.common.routes import ToFighters, ToImporting, ToLeague, ToMoves
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Button, Menu, grid
from game.ui.page import caption, draw_page
from game.ui.pager import Pager

_PAGE = 18


class ImportingScene(Scene):
    def __init__(self, services: Services, route: ToImporting) -> None:
        super().__init__(services)
        self.dropped_on = route.fighter
        self.back = ToMoves(route.fighter) if route.fighter else ToFighters()
        self._league = route.league
        self.back = ToLeague(route.league) if route.league else self.back
        self._what = "move" if route.fighter else "fighter"
        self._shelf = (move_shelf if route.fighter else fighter_shelf)(services.store)
        self.welcome_back()

    def welcome_back(self) -> None:
        """Perhaps from putting a file in the folder."""
        self._pager = Pager(sorted(path for path in files_in(self._shelf, "") if path.is_file()), _PAGE)
        self._lay_out(0)

    def _lay_out(self, focus: int = -1) -> None:
        buttons = [
            Button(area, printable(path.stem), partial(self.take_file, path), size=19)
            for path, area in zip(self._pager.shown, grid(3, (360, 52), (84, 200)), strict=False)
        ]
        buttons.append(Button(pygame.Rect(84, 600, 240, 56), "Back", self.go_back))
        open_it = partial(open_folder, self._shelf)
        buttons.append(Button(pygame.Rect(340, 600, 280, 56), "Open the folder", open_it))
        self.menu = Menu(
            [*buttons, *self._pager.buttons(pygame.Rect(924, 600, 260, 56), self._lay_out)], focus
        )

    def take_file(self, path: Path) -> None:
        self.go(ToLeague(self._league, path)) if self._league else super().take_file(path)

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, "Invite a friend's fighter" if self._league else f"Import a {self._what}")
        caption(
            canvas,
            f"Drop a {self._what} file on this window, or put it in\n{printable(str(self._shelf))}",
            112,
        )
        if not self._pager.shown:
            caption(canvas, f"That folder has no {self._what} files yet.", 340)
        self.menu.draw(canvas)
