"""A decision's return: my points less theirs over the next moments, the sooner the dearer."""

from dataclasses import dataclass, field

from game.ai.learner.order_book import Held
from game.ai.learner.perception import Situation, cue_in
from game.base.clock import TICKS_PER_SECOND, to_ticks
from game.fight.events import Event, Fell, Fined, Hit
from game.fight.scoring import CHARGE
from game.talk.orders import FoeCue

HORIZON_TICKS = to_ticks(1.6)  # long enough for a move, and for the answer to it
DISCOUNT = 0.3 ** (1 / TICKS_PER_SECOND)  # a tick: points a second away count for three tenths


@dataclass(slots=True)
class Decision:
    tick: int
    situation: Situation
    move_id: str
    called_at: int | None = None  # the tick at which the coach called for it
    # The return, with the move's own strikes counted as if fresh and uncharged: those are allowed for
    # when choosing, so that what is learned of a move does not depend on what came before it.
    outcome: float = 0.0
    strike: float = 0.0  # the part of the outcome that those strikes earned
    won: float = 0.0  # points as they were scored, within the horizon
    lost: float = 0.0
    scored: bool = False  # while it was the latest move, it hit or blocked
    hurt: bool = False  # or was hit
    obeyed: list[Held] = field(default_factory=list)  # the orders that it followed

    @property
    def called(self) -> bool:
        return self.called_at is not None

    @property
    def cue(self) -> FoeCue | None:
        return cue_in(self.situation)


def credit(decisions: list[Decision], side: int, tick: int, event: Event) -> None:
    """Add an event's points to the return of every decision within its horizon."""
    if isinstance(event, Hit):
        points = event.points if event.side == side else -event.points
    elif isinstance(event, Fined | Fell):
        points = -event.points if event.side == side else event.points
    else:
        return
    for decision in decisions:
        weight = DISCOUNT ** (tick - decision.tick)
        if tick - decision.tick <= HORIZON_TICKS:
            decision.won, decision.lost = decision.won + max(points, 0.0), decision.lost + max(-points, 0.0)
        if decision is decisions[-1] and isinstance(event, Hit) and event.side == side:
            plain = weight * points / event.freshness / (CHARGE if event.charged else 1.0)
            decision.strike += plain
            decision.outcome += plain
        elif tick - decision.tick <= HORIZON_TICKS:
            decision.outcome += weight * points
