"""Messages that the player must see, over whatever screen is showing."""

import pygame

from game.base.names import printable
from game.render.camera import SCREEN
from game.render.palette import GOLD, NIGHT, PAPER
from game.render.panels import hint, plate, veil
from game.render.text import lettering, place

_LONGEST = 700  # characters: what fits on the screen


class Notices:
    def __init__(self) -> None:
        self._waiting: list[str] = []
        self._shown: set[str] = set()

    def __bool__(self) -> bool:
        return bool(self._waiting)

    @property
    def showing(self) -> str | None:
        return next(iter(self._waiting), None)

    def tell(self, message: str, once: bool = False) -> None:
        if message not in self._waiting and not (once and message in self._shown):
            self._waiting.append(message)
            self._shown.add(message)

    def dismiss(self) -> None:
        del self._waiting[:1]

    def draw(self, screen: pygame.Surface, ok: str) -> None:
        message = "\n".join(map(printable, self._waiting[0][:_LONGEST].splitlines()))
        words = lettering(message, 21, PAPER, wrap=800, centred=True)
        veil(screen)
        area = place(screen, plate((880, words.height + 116), NIGHT, GOLD), (SCREEN[0] / 2, SCREEN[1] / 2))
        place(screen, words, (area.centerx, area.top + 30), "midtop")
        place(screen, hint((ok,), "OK", 20), (area.centerx, area.bottom - 46))
