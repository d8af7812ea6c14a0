"""A player on the strings: presses become orders, the way an arcade fighter takes them."""

from collections.abc import Sequence

from game.ai.driver import Advice, Driver, Suggestion
from game.ai.pupil import Pupil
from game.clock import to_ticks
from game.fight.events import Event
from game.fight.round import Order
from game.fight.view import View

_KEPT_TICKS = to_ticks(0.25)  # a press this long before the fighter is free still counts


class Puppeteer(Driver):
    """A suggestion is a press. A pupil, if there is one, learns by watching."""

    def __init__(self, pupil: Pupil | None = None) -> None:
        self.pupil = pupil
        self.held: Order = None  # repeated for as long as nothing is pressed: a walk or a block
        self._pressed: tuple[str, int] | None = None
        self._last: Order = None

    def start_round(self, side: int) -> None:
        self._pressed, self.impatient = None, False
        if self.pupil:
            self.pupil.start_round(side)

    def advise(self, advice: Advice, tick: int) -> None:
        if isinstance(advice, Suggestion):
            self._pressed, self.impatient = (advice.move_id, tick), True
        elif self.pupil:
            self.pupil.advise(advice, tick)

    def choose(self, view: View) -> Order:
        order = self.held if view.my_move is None else None
        if self._pressed:
            move_id, tick = self._pressed
            if view.my_move is not None and move_id == self._last:
                return None  # tapping a direction must not restart its step and gain speed
            if to_ticks(view.time) - tick <= _KEPT_TICKS:
                order = move_id
        self._pressed, self.impatient = None, False
        if order:
            self._last = order
            if self.pupil:
                self.pupil.watch(view, order)
        return order

    def observe(self, tick: int, events: Sequence[Event]) -> None:
        if self.pupil:
            self.pupil.observe(tick, events)

    def end_round(self, tick: int) -> None:
        if self.pupil:
            self.pupil.end_round(tick)
