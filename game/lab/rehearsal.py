"""One move performed against a dummy, in the real match physics."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf
from typing import Literal

from game.ai.driver import Driver
from game.base.clock import TICK_SECONDS, to_ticks
from game.fight.events import Event, Grabbed, Hit
from game.fight.frame import Frame
from game.fight.round import Order
from game.fight.setup import Setup
from game.fight.spacing import EDGE
from game.fight.states.flying import Flying
from game.fight.view import View
from game.match.bout import Bout, Seat
from game.moves.repertoire import Repertoire, starter_repertoire

SETTLING_TICKS = 4  # before the move, for the strings to take the weight
_TURNING_ROOM = 0.6  # m that a body lying flat in the air reaches behind its hips
_THROWING_ROOM = 2.6  # m behind it, for a dummy that goes over its head
_OFF_THE_WALL = 0.1  # m that a walled dummy has left to be knocked through
_TOSS, _TUMBLE = (0.0, 4.0), 1.5  # m/s and rad/s: as from the gentlest launch

Placing = Literal["open", "airborne", "walled"]


class Script(Driver):
    """Gives each of some orders at its tick, or as soon after as the fighter is free."""

    def __init__(self, orders: Sequence[tuple[int, str]] = ()) -> None:
        self._orders = sorted(orders)

    def choose(self, view: View) -> Order:
        due = self._orders and self._orders[0][0] <= to_ticks(view.time)
        return self._orders.pop(0)[1] if due else None


@dataclass(frozen=True)
class Rehearsal:
    repertoire: Repertoire
    move_id: str
    distance: float  # m between pelvises at the start. Infinite puts the dummy at the far wall
    answer: str | None = None  # a starter move for the dummy to make
    answer_delay: int = 0  # ticks after the move begins; less than 0 if the dummy goes first
    lane: int = 0  # the dummy's, from the performer's
    linger: int = 0  # ticks to go on for after the move
    placing: Placing = "open"  # of the dummy. An airborne one is tossed up when an answer would begin

    @property
    def first_tick(self) -> int:
        return SETTLING_TICKS - min(0, self.answer_delay)

    def play(self) -> Iterator[tuple[Bout, list[Event]]]:
        """Each tick from the start of the move, as the bout then stands."""
        routine = self.repertoire.routines[self.move_id]
        ticks = routine.ticks
        answers = []
        if self.answer:
            answers = [(self.first_tick + self.answer_delay, self.answer)]
            ticks = max(ticks, self.answer_delay + starter_repertoire().routines[self.answer].ticks)
        # As far back as the move allows, which leaves the most room in front.
        retreat = max(
            _THROWING_ROOM if routine.throws else 0.4,
            *(0.1 + _TURNING_ROOM * routine.tilts - step.pose.x for step in routine.steps),
        )
        start = min(retreat - EDGE, 0.0 if self.distance == inf else EDGE - min(self.distance, 2 * EDGE))
        if self.placing == "walled":
            start = max(-EDGE, EDGE - _OFF_THE_WALL - self.distance)
        last_tick = self.first_tick + ticks + self.linger
        places = (start, min(EDGE, start + self.distance))
        bout = Bout(
            (
                Seat(self.repertoire, Script([(self.first_tick, self.move_id)])),
                Seat(starter_repertoire(), Script(answers)),
            ),
            Setup((last_tick + 1) * TICK_SECONDS, places, (1, 1 + self.lane), refereed=False),
        )
        while bout.round.tick < last_tick:
            if self.placing == "airborne" and bout.round.tick == self.first_tick + self.answer_delay:
                bout.round.corners[1].performer.enter(Flying(_TOSS, _TUMBLE))
            events = bout.step()
            if bout.round.tick >= SETTLING_TICKS:
                yield bout, events

    def hits(self) -> list[tuple[int, Hit]]:
        """Both sides' hits, each with its tick from the start of the move. A throw's is its grab's."""
        return [hit for hits in self.hits_by_tick() for hit in hits]

    def hits_by_tick(self) -> Iterator[list[tuple[int, Hit]]]:
        grabbed = 0
        for bout, events in self.play():
            tick = bout.round.tick - self.first_tick
            grabbed = tick if any(isinstance(event, Grabbed) for event in events) else grabbed
            yield [(grabbed if event.thrown else tick, event) for event in events if isinstance(event, Hit)]

    def frames(self) -> list[Frame]:
        return [bout.round.frame() for bout, _ in self.play()]
