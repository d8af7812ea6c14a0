"""Whatever decides what a fighter does: a player, a learner, a rival or a bot."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.fight.events import Event
from game.fight.round import Order
from game.fight.view import REACTION_TICKS, View


@dataclass(frozen=True, slots=True)
class Suggestion:
    move_id: str


@dataclass(frozen=True, slots=True)
class Verdict:
    """Praise or scolding."""

    praise: bool
    seconds_ago: float = 0.0  # since the coach gave it, if it was slow to arrive


Advice = Suggestion | Verdict


class Driver:
    """Only `choose` has to be written."""

    # True while it wants to cut into a walk, and not wait until the fighter is free.
    impatient = False
    reaction_ticks = REACTION_TICKS  # how late it sees the other fighter

    def choose(self, view: View) -> Order:
        raise NotImplementedError

    def start_round(self, side: int) -> None:
        pass

    def observe(self, tick: int, events: Sequence[Event]) -> None:
        """Told of each tick in which something happened."""

    def advise(self, advice: Advice, tick: int) -> None:
        pass

    def end_round(self, tick: int) -> None:
        pass
