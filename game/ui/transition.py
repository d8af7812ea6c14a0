"""Between screens, the old one is swept away behind a band of lacquer."""

import pygame

from game.render.palette import GOLD, INK

_SECONDS = 0.18
_SLANT, _BAND = 160, 70  # pixels


class Transition:
    def __init__(self) -> None:
        self._old: pygame.Surface | None = None
        self._share = 0.0

    def __bool__(self) -> bool:
        return self._old is not None

    def start_from(self, screen: pygame.Surface) -> None:
        self._old, self._share = screen.copy(), 0.0

    def update(self, seconds: float) -> None:
        self._share += seconds / _SECONDS
        if self._share >= 1:
            self._old = None

    def draw(self, screen: pygame.Surface) -> None:
        if self._old:
            x, bottom = round((screen.width + _SLANT) * self._share), screen.height
            screen.blit(self._old, (x, 0), (x, 0, screen.width, bottom))
            pygame.draw.polygon(
                screen, INK, [(x, 0), (x + _BAND, 0), (x + _BAND, bottom), (x - _SLANT, bottom)]
            )
            pygame.draw.aaline(screen, GOLD, (x, 0), (x - _SLANT, bottom), 4)
