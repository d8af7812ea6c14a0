"""Messages that the player must see, over whatever screen is showing."""

from pathlib import Path

import pygame

from game.base.names import printable
from game.devices.controls import Press
from game.devices.desktop import open_folder
from game.render.canvas import PAGE, Canvas
from game.render.palette import GOLD, NIGHT, PAPER
from game.render.panels import hint, plate, veil
from game.render.picture import Picture
from game.render.text import lettering
from game.ui.menu import Menu, button_row, is_click

_LONGEST = 700  # characters: what fits on the screen


class Notices:
    def __init__(self) -> None:
        self._waiting: dict[str, Menu] = {}  # each with its buttons, if it has more to offer than OK
        self._shown: set[str] = set()

    def __bool__(self) -> bool:
        return bool(self._waiting)

    @property
    def showing(self) -> str | None:
        return next(iter(self._waiting), None)

    @property
    def menu(self) -> Menu:
        return next(iter(self._waiting.values()))

    def tell(self, message: str, once: bool = False) -> None:
        if message not in self._waiting and not (once and message in self._shown):
            self._waiting[message] = Menu()
            self._shown.add(message)

    def tell_saved(self, path: Path, use: str = "") -> None:
        """Of a file that the player will want to find."""
        message = f"Saved as {path}. {use}".strip()

        def show() -> None:
            self.dismiss()
            open_folder(path.parent)

        top = round(PAGE.centery + _words(message).height / 2) - 18
        self._waiting[message] = Menu(
            button_row({"OK": self.dismiss, "Open the folder": show}, (260, 52), top)
        )

    def dismiss(self) -> None:
        self._waiting.pop(self.showing or "", None)

    def handle(self, event: pygame.Event) -> None:
        if not self.menu.handle(event) and is_click(event):
            self.dismiss()

    def press(self, press: Press) -> None:
        if press.control == "back" or (press.control == "ok" and not self.menu.buttons):
            self.dismiss()
        else:
            self.menu.press(press)

    def draw(self, canvas: Canvas, ok: str) -> None:
        words = _words(self.showing or "")
        veil(canvas)
        area = canvas.place(plate((880, words.height + 116), NIGHT, GOLD), PAGE.center)
        canvas.place(words, (area.centerx, area.top + 30), "midtop")
        if self.menu.buttons:
            self.menu.draw(canvas)
        else:
            canvas.place(hint((ok,), "OK", 20), (area.centerx, area.bottom - 46))


def _words(message: str) -> Picture:
    lines = map(printable, message[:_LONGEST].splitlines())
    return lettering("\n".join(lines), 21, PAPER, wrap=800, centred=True)
