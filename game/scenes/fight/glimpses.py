"""A window on fast training: the best moment of whichever real round was fought last."""

import pygame

from game.drama.highlights import highlights
from game.render.canvas import Canvas
from game.render.palette import GOLD, INK, MIST, PAPER
from game.render.recording_view import RecordingView
from game.render.text import write
from game.replay.recording import Recording
from game.scenes.common.services import Services

_LOUDNESS = 0.5
_CAPTION = 44  # units high


class Glimpses:
    def __init__(self, services: Services, area: pygame.Rect) -> None:
        self._services, self._area = services, area
        self.view: RecordingView | None = None
        self._last_tick = 0

    @property
    def showing(self) -> bool:
        return self.view is not None and self.view.tick < self._last_tick

    def update(self, seconds: float, latest: Recording | None) -> None:
        if self.view:
            self._services.speaker.play_ticks(self.view.advance(seconds), _LOUDNESS)
        if latest and not self.showing and not (self.view and self.view.recording is latest):
            picks = highlights([latest])
            best = max(picks, key=lambda pick: (pick.side == 0, pick.worth), default=None)
            self.view = RecordingView(latest, self._services.settings)
            self.view.seek(best.first_tick if best else 0)
            self._last_tick = best.last_tick if best else 0

    def draw(self, canvas: Canvas) -> None:
        area = self._area
        canvas.fill(INK, area)
        if self.view:
            picture = pygame.FRect(area.move_to(height=area.height - _CAPTION))
            with canvas.clipped(picture):
                self.view.arena.draw(canvas, picture)
            recording = self.view.recording
            (pet, foe), (mine, theirs) = recording.sides, recording.scores
            words = f"{pet.name}  {mine:.0f} : {theirs:.0f}  {foe.name}"
            write(
                canvas,
                (area.centerx, picture.bottom + _CAPTION / 2),
                words,
                24,
                PAPER,
                "display",
                fit=area.width,
            )
        else:
            write(canvas, area.center, "Warming up...", 26, MIST, "display")
        canvas.frame(GOLD, area)
