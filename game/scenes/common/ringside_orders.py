"""Orders at the ringside: the desk that is opened over a stopped fight, and the sign that one is obeyed."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ai.explain.replies import in_brief
from game.match.live import LiveMatch
from game.render.arena import Arena
from game.scenes.common.order_desk import OrderDesk
from game.scenes.common.services import Services
from game.talk.orders import FoeCue, StandingOrder
from game.ui.menu import Action

GIVE_AN_ORDER = "Give an order"
_REMINDER_SECONDS = 6.0  # between signs for an order that bears on nearly every move, such as a range


class RingsideOrders:
    """`sides` are the seats whose fighters can be given orders. `changed` is called after each."""

    def __init__(
        self, services: Services, live: LiveMatch, sides: Sequence[int], changed: Callable[[], object]
    ) -> None:
        self._services, self._live, self._changed = services, live, changed
        self.sides = [side for side in sides if live.fixture.entries[side].contestant.fighter]
        self.told_last = next(iter(self.sides), 0)
        self.desk: OrderDesk | None = None
        self.about: FoeCue | None = None  # that an order here most likely begins with
        self._clock = 0.0
        self._next_sign: dict[tuple[int, StandingOrder], float] = {}  # on its clock
        self._looked_at: dict[int, object] = {}  # each side's latest decision

    @property
    def key(self) -> str:
        """What leads to the desk. A pad has no button to spare, and goes by way of the pause."""
        inputs = self._services.inputs
        return inputs.label("pause" if inputs.by_pad else "order")

    def open(self, side: int, carry_on: Action) -> None:
        live = self._live
        fighter, pupil = live.fixture.entries[side].contestant.fighter, live.pupil(side)
        assert fighter is not None
        assert pupil is not None
        ways_out = {"Carry on": carry_on}
        if (other := self.sides[(self.sides.index(side) + 1) % len(self.sides)]) != side:
            ways_out[f"Tell {live.titles[other]}"] = partial(self.open, other, carry_on)
        self.desk = OrderDesk(self._services, fighter, pupil, partial(self.keep, side), ways_out)
        if self.about:
            self.desk.begin_with(self.about)

    def keep(self, side: int) -> None:
        """An order is kept even from a match that teaches nothing else."""
        self.told_last, contestant = side, self._live.fixture.entries[side].contestant
        if contestant.fighter and not contestant.borrowed:
            self._services.save(contestant.fighter)
        self._changed()

    def watch(self, arena: Arena, seconds: float) -> None:
        """A pupil remarks on an answer. The orders that only colour its choices are shown from here."""
        self._clock += seconds
        for side in self.sides:
            pupil = self._live.pupil(side)
            if not (pupil and pupil.decisions) or pupil.decisions[-1] is self._looked_at.get(side):
                continue
            latest = self._looked_at[side] = pupil.decisions[-1]
            for held in (each for each in latest.obeyed if each.kind in ("more", "range", "aim")):
                order = held.as_order(pupil.repertoire)
                if self._clock >= self._next_sign.get((side, order), 0.0):
                    self._next_sign[side, order] = self._clock + _REMINDER_SECONDS
                    arena.obey(side, in_brief(order))
