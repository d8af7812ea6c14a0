"""A recorded round, shown at any moment and any speed."""

from math import ceil

import pygame

from game.clock import TICKS_PER_SECOND
from game.dojo.reel import Footage, Reel
from game.fight.events import Event
from game.fight.frame import Frame
from game.render.arena import Arena, corner_looks
from game.render.hud import Billing, draw_hud
from game.settings import Settings


class Screening:
    def __init__(self, reel: Reel, settings: Settings) -> None:
        self.reel, self._settings = reel, settings
        self._footage = Footage(reel)
        self._looks = corner_looks(reel.sides[0].look, reel.sides[1].look, settings)
        self.seek(0)

    @property
    def tick(self) -> int:
        return self.arena.frame.tick

    def seek(self, tick: int) -> None:
        tick = max(0, min(self.reel.ticks, tick))
        self._position = float(tick)  # in ticks, so that slow motion is smooth
        self.arena = Arena(self._looks, self._footage.frame(tick), self.reel.stage, self._settings)
        self.arena.show(self.arena.frame, self._footage.events(tick))

    def advance(self, seconds: float) -> list[tuple[Frame, Frame, list[Event]]]:
        """Gives each tick that passed: the frames on either side of it, and what happened."""
        self._position = min(self.reel.ticks, self._position + seconds * TICKS_PER_SECOND)
        self.arena.update(seconds)
        passed = []
        for tick in range(self.tick + 1, ceil(self._position - 1e-6) + 1):
            passed.append((self.arena.frame, self._footage.frame(tick), self._footage.events(tick)))
            self.arena.show(*passed[-1][1:])
        return passed

    def draw(self, screen: pygame.Surface) -> None:
        arena = self.arena
        arena.draw(screen, 1 - (self.tick - self._position))
        first, second = (
            Billing(side.name, look, "") for side, look in zip(self.reel.sides, self._looks, strict=True)
        )
        draw_hud(screen, arena.frame, (first, second), (arena.mood(0), arena.mood(1)))
