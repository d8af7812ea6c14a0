"""How fast a fight's time runs for those who watch. It puts ticks off, and never skips or alters one."""

from collections.abc import Iterable

from game.drama.weight import beat_of
from game.fight.events import Event
from game.fight.frame import Frame

_SLOW = 0.22  # of full speed
_QUICKENING_SECONDS = 0.5  # at the end of slow motion, over which speed comes back


class Tempo:
    def __init__(self) -> None:
        self._frozen = self._slowed = 0.0  # s left of each

    @property
    def frozen(self) -> bool:
        return self._frozen > 0

    @property
    def slowness(self) -> float:
        """From 0 at full speed to 1 in the depth of slow motion."""
        return min(1.0, self._slowed / _QUICKENING_SECONDS)

    def note(self, frame: Frame, events: Iterable[Event]) -> None:
        for event in events:
            beat = beat_of(event, frame)
            self._frozen = max(self._frozen, beat.freeze)
            self.slow_down(beat.slow)

    def slow_down(self, seconds: float) -> None:
        self._slowed = max(self._slowed, seconds)

    def resume(self) -> None:
        self._frozen = self._slowed = 0.0

    def spend(self, seconds: float) -> float:
        """The seconds of the fight that pass in some seconds of watching."""
        thawed = max(0.0, seconds - self._frozen)
        self._frozen = max(0.0, self._frozen - seconds)
        passed = thawed * (1 - (1 - _SLOW) * self.slowness)
        self._slowed = max(0.0, self._slowed - thawed)
        return passed
