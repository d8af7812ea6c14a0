"""A player on the strings: presses become orders, the way an arcade fighter takes them."""

from collections.abc import Sequence

from game.ai.driver import Advice, Driver, Suggestion, Suggestions
from game.ai.learner.pupil import Pupil
from game.ai.masters.shadow import Witness
from game.base.clock import to_ticks
from game.fight.events import Event
from game.fight.round import Order
from game.fight.view import View

_KEPT_TICKS = to_ticks(0.25)  # a press this long before the fighter is free still counts


class Puppeteer(Driver):
    """A suggestion is a press. A pupil, if there is one, learns by watching."""

    def __init__(self, pupil: Pupil | None = None, witness: Witness | None = None) -> None:
        self.pupil, self.witness = pupil, witness
        self.watchful = pupil is not None
        self.held: Order = None  # repeated for as long as nothing is pressed: a walk or a block
        self._pressed = Suggestions(_KEPT_TICKS)
        self._last: Order = None

    def start_round(self, side: int) -> None:
        self._pressed, self.impatient = Suggestions(_KEPT_TICKS), False
        if self.pupil:
            self.pupil.start_round(side)

    def advise(self, advice: Advice, tick: int) -> None:
        if isinstance(advice, Suggestion):
            self._pressed.add(advice, tick)
            self.impatient = True
        elif self.pupil:
            self.pupil.advise(advice, tick)

    def choose(self, view: View) -> Order:
        if view.my_move is not None and self._pressed.next_is(self._last):
            return None  # tapping a direction must not restart its step and gain speed
        order = self._pressed.take(to_ticks(view.time)) or (self.held if view.my_move is None else None)
        self.impatient = False
        if self.witness:
            self.witness.note(view, order)
        if order:
            self._last = order
            if self.pupil:
                self.pupil.watch(view, order)
        return order

    def catch(self, view: View) -> Order:
        """Only a press will do, and not a block that is held."""
        return self._pressed.take(to_ticks(view.time))

    def glance(self, view: View) -> None:
        if self.pupil:
            self.pupil.glance(view)

    def observe(self, tick: int, events: Sequence[Event]) -> None:
        if self.pupil:
            self.pupil.observe(tick, events)

    def end_round(self, tick: int) -> None:
        if self.pupil:
            self.pupil.end_round(tick)
