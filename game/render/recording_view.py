"""A recorded round, shown at any moment and any speed."""

from math import ceil

from game.base.clock import TICKS_PER_SECOND
from game.fight.events import Event
from game.fight.frame import Frame
from game.render.arena import Arena, corner_looks
from game.render.canvas import Canvas
from game.render.hud.scoreboard import Billing, draw_hud
from game.replay.recording import Recording, RecordingReader
from game.settings import Settings


class RecordingView:
    def __init__(self, recording: Recording, settings: Settings) -> None:
        self.recording, self._settings = recording, settings
        self._reader = RecordingReader(recording)
        self._looks = corner_looks(recording.sides[0].look, recording.sides[1].look, settings)
        self.seek(0)

    @property
    def tick(self) -> int:
        return self.arena.frame.tick

    def seek(self, tick: int) -> None:
        tick = max(0, min(self.recording.ticks, tick))
        self._position = float(tick)  # in ticks, so that slow motion is smooth
        self.arena = Arena(self._looks, self._reader.frame(tick), self.recording.stage, self._settings)
        self.arena.show(self.arena.frame, self._reader.events(tick))

    def advance(self, seconds: float) -> list[tuple[Frame, Frame, list[Event]]]:
        """Gives each tick that passed: the frames on either side of it, and what happened."""
        self._position = min(self.recording.ticks, self._position + seconds * TICKS_PER_SECOND)
        self.arena.update(seconds)
        passed = []
        for tick in range(self.tick + 1, ceil(self._position - 1e-6) + 1):
            passed.append((self.arena.frame, self._reader.frame(tick), self._reader.events(tick)))
            self.arena.show(*passed[-1][1:])
        return passed

    def draw(self, canvas: Canvas) -> None:
        arena = self.arena
        arena.draw(canvas, 1 - (self.tick - self._position))
        first, second = (
            Billing(side.name, look, "") for side, look in zip(self.recording.sides, self._looks, strict=True)
        )
        draw_hud(canvas, arena.frame, (first, second), (arena.mood(0), arena.mood(1)))
