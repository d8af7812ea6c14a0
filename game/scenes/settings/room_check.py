"""The voice screen's measuring of the room: a hush, a sentence, and what it found."""

import pygame

from game.devices.voice import Voice
from game.render.canvas import Canvas
from game.render.palette import DUSK, EMBER, GOLD, LEAF, NIGHT, PAPER
from game.render.panels import plate
from game.render.text import lettering
from game.voice.room import Finding, finding_for

_STEP_SECONDS = 4.0
_STEPS = ("Keep quiet for a moment...", 'Now say "when they kick, low block".')


class RoomCheck:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._levels: tuple[list[float], list[float]] = ([], [])  # in each step
        self._clock = 0.0
        self.finding: Finding | None = None

    def update(self, seconds: float) -> None:
        if not self._voice.ready:
            return
        self._levels[self._clock >= _STEP_SECONDS].append(self._voice.decibels)
        self._clock += seconds
        if self._clock >= 2 * _STEP_SECONDS and self._levels[1]:
            self.finding = finding_for(*self._levels)

    def draw(self, canvas: Canvas, area: pygame.Rect) -> None:
        finding = self.finding
        rim = GOLD if finding is None else LEAF if finding.good else EMBER
        canvas.place(plate(area.size, NIGHT, rim), area.center)
        step = _STEPS[self._clock >= _STEP_SECONDS] if self._voice.ready else "Waiting for the microphone..."
        canvas.place(
            lettering(finding.words if finding else step, 19, PAPER, "bold", wrap=area.width - 40),
            area.center,
        )
        if finding is None:
            bar = pygame.Rect(area.left + 20, area.bottom - 22, area.width - 40, 6)
            canvas.fill(DUSK, bar)
            canvas.fill(GOLD, bar.move_to(width=round(bar.width * (self._clock / _STEP_SECONDS % 1))))
