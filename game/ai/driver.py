"""Whatever decides what a fighter does: a player, a learner, a rival or a bot."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from game.base.clock import to_ticks
from game.fight.events import Event
from game.fight.round import Order
from game.fight.states.flying import CATCH_TICKS
from game.fight.view import REACTION_TICKS, View
from game.talk.orders import StandingOrder


@dataclass(frozen=True, slots=True)
class Suggestion:
    move_id: str  # or, to a pupil, a family, "attack", "again", "close in" or "back off"
    in_turn: bool = False  # it waits behind earlier ones, as spoken commands do, and does not replace them


@dataclass(frozen=True, slots=True)
class Verdict:
    """Praise or scolding."""

    praise: bool
    seconds_ago: float = 0.0  # since the coach gave it, if it was slow to arrive
    move: str | None = None  # the id or the family that it names, as in "nice kick"


Advice = Suggestion | Verdict | StandingOrder

_IN_TURN_TICKS = to_ticks(2.5)  # long enough for three moves called out in one breath
_MOST_WAITING = 4


class Suggestions:
    """Those that wait for the fighter to be free. An old one is about a moment now gone."""

    def __init__(self, kept_ticks: int) -> None:
        self._kept_ticks = kept_ticks
        # Each with its first tick and its last.
        self._waiting: deque[tuple[str, int, int]] = deque(maxlen=_MOST_WAITING)
        self.called_at = 0  # the tick of the one last taken

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, suggestion: Suggestion, tick: int) -> None:
        if not suggestion.in_turn:
            self._waiting.clear()
        self._waiting.append(
            (suggestion.move_id, tick, tick + (_IN_TURN_TICKS if suggestion.in_turn else self._kept_ticks))
        )

    def next_is(self, move_id: Order) -> bool:
        return bool(self._waiting) and self._waiting[0][0] == move_id

    def take(self, tick: int) -> Order:
        while self._waiting:
            move_id, self.called_at, last_tick = self._waiting.popleft()
            if tick <= last_tick:
                return move_id
        return None


class Driver:
    """Only `choose` has to be written."""

    # True while it wants to cut into a walk, and not wait until the fighter is free.
    impatient = False
    watchful = False  # True while it wants to go on looking when the fighter is busy
    reaction_ticks = REACTION_TICKS  # how late it sees the other fighter

    def choose(self, view: View) -> Order:
        raise NotImplementedError

    def catch(self, view: View) -> Order:
        """Asked on every tick of a flight. Any defence, well timed, catches its strings."""
        return None

    def glance(self, view: View) -> None:
        """Shown on every tick that the fighter is busy, if it is watchful."""

    def start_round(self, side: int) -> None:
        pass

    def observe(self, tick: int, events: Sequence[Event]) -> None:
        """Told of each tick in which something happened."""

    def advise(self, advice: Advice, tick: int) -> None:
        pass

    def end_round(self, tick: int) -> None:
        pass


def timed_catch(view: View, rng: Random, skill: float, defence: Order = "guard") -> Order:
    """For a mind that finds the moment in this share of its flights."""
    in_time = view.catch_in is not None and view.catch_in <= 0
    return defence if in_time and rng.random() > (1 - skill) ** (1 / CATCH_TICKS) else None
