"""Runs a simulation against the wall clock: fixed ticks, a freeze on each hit, and smooth drawing."""

from typing import Protocol

from game.base.clock import TICK_SECONDS
from game.devices.fight_sounds import noises
from game.fight.events import Blocked, Event, Hit
from game.fight.frame import Frame
from game.fight.stages import Stage
from game.pet.look import Look
from game.render.arena import Arena
from game.render.canvas import Canvas
from game.scenes.common.services import Services

# Long enough to feel a blow land, and short enough not to break the rhythm.
_FREEZE_SECONDS, _FREEZE_PER_POINT, _BLOCK_FREEZE_SECONDS = 0.04, 0.005, 0.035


class Simulation(Protocol):
    @property
    def stage(self) -> Stage: ...
    def step(self) -> list[Event]: ...
    def frame(self) -> Frame: ...


class RealTime:
    def __init__(
        self, simulation: Simulation, looks: tuple[Look, ...], services: Services, loudness: float = 1.0
    ) -> None:
        self._simulation, self._services, self._loudness = simulation, services, loudness
        self.arena = Arena(looks, simulation.frame(), simulation.stage, services.settings)
        self._owed = 0.0  # s of game time not yet simulated
        self._frozen = 0.0

    def update(self, seconds: float) -> list[Event]:
        self.arena.update(seconds)
        if self._frozen > 0:
            self._frozen -= seconds
            return []
        self._owed += seconds
        happened = []
        while self._owed >= TICK_SECONDS and self._frozen <= 0:
            self._owed -= TICK_SECONDS
            happened += (events := self._tick())
            if freeze := max(map(_freeze_for, events), default=0.0):
                self._frozen, self._owed = freeze, TICK_SECONDS * 0.99
        return happened

    def thaw(self) -> None:
        """Make the next tick's worth of time show exactly one whole tick."""
        self._frozen, self._owed = 0.0, TICK_SECONDS * 0.99

    def _tick(self) -> list[Event]:
        events = self._simulation.step()
        frame = self._simulation.frame()
        self._services.speaker.play_all(noises(self.arena.frame, frame, events), self._loudness)
        self.arena.show(frame, events)
        return events

    def draw(self, canvas: Canvas) -> None:
        self.arena.draw(canvas, self._owed / TICK_SECONDS)


def _freeze_for(event: Event) -> float:
    if isinstance(event, Hit):
        return _FREEZE_SECONDS + _FREEZE_PER_POINT * event.points
    return _BLOCK_FREEZE_SECONDS if isinstance(event, Blocked) else 0.0
