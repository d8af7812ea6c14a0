"""What a bout needs once there are more than two. Each driver is still shown a duel, with its target."""

from collections.abc import Iterable, Sequence
from typing import Literal

from game.ai.driver import Driver
from game.ai.floor_safety import is_safe, way_off
from game.ai.puppeteer import Puppeteer
from game.ai.tactics.captain import Captain, Plan
from game.ai.tactics.footwork import Footwork, Strike, Way, steps_of
from game.ai.tactics.influence import InfluenceMap, Tactic
from game.base.clock import to_ticks
from game.fight.corner import Corner
from game.fight.events import Blocked, Bounced, Event, Grabbed, Hit, Snapped
from game.fight.round import Order, Round
from game.fight.targets import meant_by, next_foe
from game.fight.view import View

_LOOK_TICKS = to_ticks(0.1)  # between a captain's looks at the mat
_CHOSEN_TICKS = to_ticks(2.5)  # for which a target that a person has picked is not changed for them
_THOUGHTS = 3  # that a mind is asked for in one tick, when only a blow will do
_HEEDING_TICKS = to_ticks(1.2)  # after a coach calls a move, in which the captain keeps quiet


class Crowd:
    def __init__(self, fight: Round, plans: Sequence[Plan] = ()) -> None:
        """There is a plan for each team, and by default it is `auto`."""
        self._round, teams, seats = fight, sorted(set(fight.teams)), len(fight.corners)
        self.captains = [Captain(team, plans[team] if plans else "auto") for team in teams]
        self._footwork = [Footwork() for _ in range(seats)]
        self._chosen_until, self._heeding_until = [0] * seats, [0] * seats

    def switch_target(self, side: int) -> None:
        corner = self._round.corners[side]
        corner.target = next_foe(corner, self._round.corners)
        self._chosen_until[side] = self._round.tick + _CHOSEN_TICKS

    def call_tactic(self, side: int, tactic: Tactic | Literal["auto"]) -> None:
        self.captains[self._round.teams[side]].call(tactic, self._round.tick)

    def heed(self, side: int) -> None:
        self._heeding_until[side] = self._round.tick + _HEEDING_TICKS

    def influence(self, team: int) -> InfluenceMap | None:
        return self.captains[team].influence

    def look(self, drivers: Iterable[Driver]) -> None:
        """Before a tick's orders. Every captain looks before any fighter turns, so that no seat sees more."""
        fight = self._round
        if fight.tick % _LOOK_TICKS or fight.over:
            return
        wilful = {
            side
            for side, driver in enumerate(drivers)
            if isinstance(driver, Puppeteer) or fight.tick < self._chosen_until[side]
        }
        for team, captain in enumerate(self.captains):
            captain.look(fight.survey(team), fight.tick, wilful)
        for corner in fight.corners:
            if corner.side not in wilful:
                corner.target = self.captains[corner.team].targets.get(corner.side, corner.target)

    def order(self, side: int, driver: Driver) -> Order:
        fight, corner = self._round, self._round.corners[side]
        view = fight.view(side, driver.reaction_ticks)
        if isinstance(driver, Puppeteer):
            return self._follow(corner, driver.choose(view))
        way = self._way_of(corner, view)
        if way == "strike":
            return self._blow(corner, view, driver)
        if way and not corner.performer.free:
            return None
        return (way and self._step(corner, view, way)) or driver.choose(view)

    def _way_of(self, corner: Corner, view: View) -> Way | Strike | None:
        fight = self._round
        if not self.influence(corner.team) or fight.tick < self._heeding_until[corner.side] or way_off(view):
            return None
        markers = {marker.side: marker for marker in fight.survey(corner.team)}
        if corner.target not in markers:
            return None
        me, foe = markers[corner.side], markers[corner.target]
        return self._footwork[corner.side].way_to(me, foe, list(markers.values()), fight.tick)

    def _step(self, corner: Corner, view: View, way: Way) -> Order:
        me, foe = corner.performer, self._round.corners[corner.target].performer
        facing = -me.facing if me.has_behind(foe.x) else me.facing
        step = steps_of(corner.repertoire).get((way[0] * facing, way[1]))
        return (
            None
            if step and view.terrain and not is_safe(view.terrain, corner.repertoire.routines[step])
            else step
        )

    def _blow(self, corner: Corner, view: View, driver: Driver) -> Order:
        """A duellist would block blows that are meant for its friend, or step on top of it."""
        for _ in range(_THOUGHTS):
            order = driver.choose(view)
            if order and view.foe_lane - view.lane in corner.repertoire.routines[order].lanes_struck():
                self._footwork[corner.side].struck()
                return order
        return None

    def _follow(self, corner: Corner, order: Order) -> Order:
        """A player's target follows what they do. A step that turns them round still goes the same way."""
        corners, routine = self._round.corners, corner.repertoire.routines[order] if order else None
        if self._round.tick < self._chosen_until[corner.side]:
            return order
        corner.target = meant_by(corner, corners, routine)
        turns = corner.performer.has_behind(corners[corner.target].performer.x)
        if turns and routine and routine.casual and routine.travel:
            return steps_of(corner.repertoire).get((-1 if routine.travel > 0 else 1, 0), order)
        return order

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
