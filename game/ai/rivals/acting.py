"""A rival in character: it fights as it always does, and shows off a move or two of its own besides."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from game.ai.driver import Driver
from game.ai.floor_safety import warily
from game.ai.pose_classifier import DANGER, Seen, read
from game.fight.events import Event
from game.fight.round import Order
from game.fight.view import View
from game.moves.repertoire import Repertoire


class InCharacter(Driver):
    def __init__(
        self, rival: Driver, plain: Repertoire, own: Repertoire, quirks: Mapping[str, float], rng: Random
    ) -> None:
        """`plain` is all that the rival knows of. A quirk is a move's id, and its share of the turns."""
        self._rival, self._plain, self._own, self._quirks, self._rng = rival, plain, own, quirks, rng
        self.reaction_ticks = rival.reaction_ticks

    def choose(self, view: View) -> Order:
        if not view.my_move and (move_id := self._flourish(view)):
            self.impatient = False
            return warily(view, move_id, self._own)
        # Its chi is kept for its signature, so the rival is not told of it.
        order = self._rival.choose(replace(view, _repertoire=self._plain, chi=0.0))
        self.impatient = self._rival.impatient
        return order

    def _flourish(self, view: View) -> str | None:
        if view.lane != view.foe_lane or view.distance > DANGER or read(view) is Seen.DOWN:
            return None
        charged = {self._own.signature: 1.0} if view.chi == 1 and self._own.signature else {}
        for move_id, share in {**self._quirks, **charged}.items():
            routine = self._own.routines[move_id]
            if (not routine.strikes or view.distance <= routine.reach) and self._rng.random() < share:
                return move_id
        return None

    def catch(self, view: View) -> Order:
        return self._rival.catch(view)

    def start_round(self, side: int) -> None:
        self._rival.start_round(side)

    def observe(self, tick: int, events: Sequence[Event]) -> None:
        self._rival.observe(tick, events)

    def end_round(self, tick: int) -> None:
        self._rival.end_round(tick)
