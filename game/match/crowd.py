"""What a bout needs once there are more than two. Each driver is still shown a duel, with its target."""

from collections.abc import Sequence

from game.ai.tactics.footwork import steps_of
from game.base.clock import to_ticks
from game.fight.events import Blocked, Bounced, Event, Grabbed, Hit, Snapped
from game.fight.round import Order, Round
from game.fight.targets import foes_of, gap, meant_by, nearest, next_foe

_CHOSEN_TICKS = to_ticks(2.0)  # for which a target that a player has picked is not changed for them
_LOYALTY = 0.3  # m by which another foe must be nearer, or a fighter between two would spin like a top


class Crowd:
    def __init__(self, fight: Round) -> None:
        self._round = fight
        self._chosen_until = [0] * len(fight.corners)

    def switch_target(self, side: int) -> None:
        corner = self._round.corners[side]
        corner.target = next_foe(corner, self._round.corners)
        self._chosen_until[side] = self._round.tick + _CHOSEN_TICKS

    def follow(self, side: int, order: Order) -> Order:
        """A player's target follows what they do. A step that turns them round still goes the same way."""
        corners = self._round.corners
        corner = corners[side]
        if not order or self._round.tick < self._chosen_until[side]:
            return order
        me, routine = corner.performer, corner.repertoire.routines[order]
        corner.target = meant_by(corner, corners, routine)
        if routine.casual and routine.travel and me.has_behind(corners[corner.target].performer.x):
            return steps_of(corner.repertoire).get((-1 if routine.travel > 0 else 1, 0), order)
        return order

    def lead(self, side: int) -> Order:
        """Picks the target of one who thinks for itself."""
        corners = self._round.corners
        corner = corners[side]
        foe = nearest(corner, foes_of(corner, corners))
        me, target = corner.performer, corners[corner.target].performer
        if (
            foe
            and self._round.tick >= self._chosen_until[side]
            and gap(me, foe.performer) < gap(me, target) - _LOYALTY
        ):
            corner.target = foe.side
        return None

    def noticed_by(self, side: int, events: Sequence[Event]) -> list[Event]:
        """Its own doings, its target's, and the blows between it and any foe."""
        return [event for event in events if self._concerns(side, event)]

    def _concerns(self, side: int, event: Event) -> bool:
        corners = self._round.corners
        if isinstance(event, Hit | Blocked | Grabbed):
            return (
                side in (event.side, event.victim) and corners[event.side].team != corners[event.victim].team
            )
        if isinstance(event, Bounced | Snapped) and (struck := corners[event.side].struck):
            return side in (event.side, struck.by)
        return event.side in (side, corners[side].target)
