"""A recorded round, shown at any moment and any speed."""

from collections.abc import Sequence

from pygame import FRect

from game.base.clock import to_ticks
from game.drama.changes import Passed
from game.fight.events import Event
from game.fight.frame import Frame
from game.pet.look import told_apart
from game.render.arena import Arena
from game.render.canvas import Canvas
from game.render.hud.scoreboard import Billing, draw_hud, room_under_hud
from game.render.playback import play
from game.replay.recording import Recording, RecordingReader
from game.settings import Settings

_NEARBY_TICKS = to_ticks(0.1)  # a step or a slow scrub, for which the camera need not cut


class RecordingView:
    def __init__(self, recording: Recording, settings: Settings) -> None:
        self.recording = recording
        self._reader = RecordingReader(recording)
        first = self._reader.frame(0)
        looks = told_apart(
            *(side.look for side in recording.sides), teams=first.teams, colour_blind=settings.colour_blind
        )
        self.arena = Arena(looks, first, recording.stage, settings)
        self._billings = [
            Billing(side.name, look, "") for side, look in zip(recording.sides, looks, strict=True)
        ]

    @property
    def tick(self) -> int:
        return self.arena.frame.tick

    def seek(self, tick: int) -> None:
        tick = max(0, min(self.recording.ticks, tick))
        self.arena.cut_to(self._reader.frame(tick), nearby=abs(tick - self.tick) <= _NEARBY_TICKS)
        self.arena.show(self.arena.frame, self._reader.events(tick))

    def advance(self, seconds: float) -> list[Passed]:
        return play(self.arena, seconds, self._next_tick)

    def _next_tick(self) -> tuple[Frame, list[Event]] | None:
        tick = self.tick + 1
        return (self._reader.frame(tick), self._reader.events(tick)) if tick <= self.recording.ticks else None

    def draw(self, canvas: Canvas, bottom: float | None = None, taken: Sequence[FRect] = ()) -> None:
        """With its scoreboard. The fighters stay above `bottom`."""
        self.arena.draw(canvas, room_under_hud(canvas, bottom), taken)
        draw_hud(canvas, self.arena, self._billings)
