"""Runs a simulation against the wall clock, with its picture and its sounds."""

from typing import Protocol

from game.fight.events import Event
from game.fight.frame import Frame
from game.fight.stages import Stage
from game.pet.look import Look
from game.render.arena import Arena
from game.render.playback import play
from game.scenes.common.services import Services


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

    def update(self, seconds: float) -> list[Event]:
        ticks = play(self.arena, seconds, self._next_tick)
        self._services.speaker.play_ticks(ticks, self._loudness)
        return [event for passed in ticks for event in passed.events]

    def thaw(self) -> None:
        """Make the next tick's worth of time show exactly one whole tick."""
        self.arena.tempo.resume()
        self.arena.progress = 1.0

    def _next_tick(self) -> tuple[Frame, list[Event]]:
        events = self._simulation.step()
        return self._simulation.frame(), events
