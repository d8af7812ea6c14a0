"""Marionettes that act a scene on their strings, with no score or clock."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.fight.events import Event
from game.fight.frame import Frame
from game.fight.performer import State
from game.fight.solo import Solo
from game.fight.stages import Stage
from game.moves.repertoire import Repertoire

Beat = Mapping[int, Sequence[State]]  # by seat, what each does in turn. It lasts until all have finished


class Actor(NamedTuple):
    repertoire: Repertoire
    x: float  # m from the middle of the stage, which it faces


class Troupe:
    """Each acts in a world of its own, so a script must keep them apart."""

    def __init__(self, stage: Stage, *actors: Actor) -> None:
        self.stage, self.actors, self.over = stage, actors, False
        self.news: deque[str] = deque()  # the script's cues for the screen, which takes them
        self._solos = [Solo(actor.repertoire.stance, actor.x, stage) for actor in actors]
        self.performers = [solo.performer for solo in self._solos]
        for performer, actor in zip(self.performers, actors, strict=True):
            if actor.x > 0:
                performer.face(0.0)
        self._script = self.script()
        self._to_do: list[deque[State]] = [deque() for _ in actors]
        self._prompt()

    def script(self) -> Iterator[Beat]:
        raise NotImplementedError

    def _prompt(self) -> None:
        if not any(self._to_do) and all(each.free for each in self.performers):
            beat = next(self._script, None)
            self.over = beat is None
            for seat, states in (beat or {}).items():
                self._to_do[seat] += states
        for performer, to_do in zip(self.performers, self._to_do, strict=True):
            if to_do and performer.free:
                performer.enter(to_do.popleft())

    def step(self) -> list[Event]:
        self._prompt()
        return [event for solo in self._solos for event in solo.step()]

    def frame(self) -> Frame:
        puppets = tuple(solo.frame().puppets[0] for solo in self._solos)
        return Frame(self._solos[0].tick, 0.0, (0.0, 0.0), puppets, (False,) * len(puppets))
