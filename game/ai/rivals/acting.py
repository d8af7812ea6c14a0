"""A rival in character: it fights as it always does, and shows off a move or two of its own besides."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from game.ai.driver import Driver
from game.ai.floor_safety import warily
from game.ai.pose_classifier import Seen, read
from game.ai.reflexes import DANGER
from game.fight.events import Event
from game.fight.round import Order
from game.fight.view import View
from game.moves.repertoire import Repertoire

# s for which a block is kept up. One block is over before it can be seen and a throw can arrive.
_SHELL_SECONDS = 1.4


class InCharacter(Driver):
    def __init__(
        self, rival: Driver, plain: Repertoire, own: Repertoire, quirks: Mapping[str, float], rng: Random
    ) -> None:
        """`plain` is all that the rival knows of. A quirk is a move's id, and its share of the turns."""
        self._rival, self._plain, self._own, self._quirks, self._rng = rival, plain, own, quirks, rng
        self.reaction_ticks = rival.reaction_ticks
        self._shell: str | None = None  # the block that it is keeping up
        self._shell_until = 0.0

    def choose(self, view: View) -> Order:
        if view.time >= self._shell_until:
            self._shell = None
        if not (view.my_move or self._shell) and (move_id := self._flourish(view)):
            self.impatient = False
            if self._defends(move_id):
                self._shell, self._shell_until = move_id, view.time + _SHELL_SECONDS
            return warily(view, move_id, self._own)
        # Its chi is kept for its signature, so the rival is not told of it.
        order = self._rival.choose(replace(view, _repertoire=self._plain, chi=0.0))
        self.impatient = self._rival.impatient
        if self._shell and not self._defends(order):  # it may change its block, but not come out
            return None if view.my_move else self._shell
        return order

    def _defends(self, order: Order) -> bool:
        return order in self._own.routines and self._own.routines[order].kind == "defence"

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
        self._shell = None
        self._rival.start_round(side)

    def observe(self, tick: int, events: Sequence[Event]) -> None:
        self._rival.observe(tick, events)

    def end_round(self, tick: int) -> None:
        self._rival.end_round(tick)
