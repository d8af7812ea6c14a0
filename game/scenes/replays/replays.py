"""The recent replays, and the favourites."""

import re
from functools import partial
from pathlib import Path

import pygame

from game.base.errors import GameError
from game.base.names import printable
from game.render.canvas import Canvas
from game.render.palette import PAPER
from game.replay.archive import RECENT_KEPT
from game.replay.file import read_label
from game.scenes.common.routes import ToReplays, ToViewer
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Button, Menu, grid, row
from game.ui.page import caption, draw_page
from game.ui.pager import Pager

_ACROSS, _DOWN = 3, 4


class ReplaysScene(Scene):
    def __init__(self, services: Services, route: ToReplays) -> None:
        super().__init__(services)
        self._route, self.back = route, route.back
        self._show(services.archive.recent, 2)

    def _show(self, folder: Path, focus: int | None = None) -> None:
        self._folder = folder
        self._pager = Pager(self.services.archive.listed(folder), _ACROSS * _DOWN)
        self._lay_out(self.menu.focus if focus is None else focus)

    def _lay_out(self, focus: int = -1) -> None:
        archive = self.services.archive
        folders = {"Recent": archive.recent, "Favourites": archive.favourites}
        buttons = [
            Button(area, label, partial(self._show, folder), chosen=folder == self._folder)
            for (label, folder), area in zip(folders.items(), row(2, (240, 48), 104), strict=True)
        ]
        buttons += map(self._tile, self._pager.shown, grid(_ACROSS, (388, 92), (48, 176)))
        buttons.append(Button(pygame.Rect(48, 606, 240, 54), "Back", self.going(self._route.back)))
        self.menu = Menu(
            [*buttons, *self._pager.buttons(pygame.Rect(972, 606, 260, 54), self._lay_out)], focus
        )

    def _tile(self, path: Path, area: pygame.Rect) -> Button:
        """Only the page on show is read, however many there are."""
        watch = self.going(ToViewer(path, self._route))
        try:
            replay = read_label(path)
        except GameError:
            return Button(area, printable(path.stem), watch, "This one cannot be read.", size=20)
        when = re.search(r"\b(\d{4}-\d\d-\d\d)-(\d\d)-(\d\d)", path.name)
        detail = " : ".join(map(str, replay.wins)) + (when.expand(r"   on \1 at \2:\3") if when else "")
        return Button(area, replay.title, watch, detail)

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, "Replays")
        recent = self._folder == self.services.archive.recent
        if not self._pager.shown:
            caption(
                canvas,
                "Every match is recorded here." if recent else "Choose Keep in a replay, and it stays here.",
                330,
                PAPER,
                24,
            )
        caption(
            canvas,
            f"The last {RECENT_KEPT} are kept." if recent else "These are kept for good.",
            620,
            size=18,
        )
        self.menu.draw(canvas)
