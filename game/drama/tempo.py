"""How fast a fight's time runs for those who watch. It puts ticks off, and never skips or alters one."""

from collections.abc import Iterable

from game.drama.weight import ends_round, weight_of
from game.fight.events import Blocked, Event, Hit
from game.fight.frame import Frame

# Long enough to feel a blow land, and short enough not to break the rhythm.
_LONGEST_FREEZE = 0.14  # s, for a weight of 1
_SLOW = 0.22  # of full speed
_LAST_BLOW_SECONDS = 1.7  # on the watcher's clock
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
            if isinstance(event, Hit | Blocked):
                self._frozen = max(self._frozen, _LONGEST_FREEZE * weight_of(event))
            if ends_round(event, frame):
                self.slow_down(_LAST_BLOW_SECONDS)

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
