"""Reads the map for one team, picks its tactic, and gives each of its fighters a target."""

from collections.abc import Callable, Collection, Sequence
from itertools import product
from math import dist
from typing import Literal

from game.ai.tactics.influence import InfluenceMap, Tactic, map_of, menace, prize, walk
from game.ai.tactics.likeness import Picture, by_likeness, picture_of
from game.base.clock import to_ticks
from game.fight.view import Marker

Plan = Literal["auto", "gather", "split", "nearest"]  # `nearest` uses no map

_REAL_CHANGE = 0.4  # between two pictures: a foe floored or arrived, and not one step taken
_CALL_TICKS = to_ticks(8.0)  # for which a coach's word stands
_LOYALTY = 0.3  # m by which another foe must be the better, or a fighter between two would spin like a top
_GRUDGE = 6.0  # m that others will walk, so that a fighter need not turn its back on a foe who is upon it
_DOUBLING = 10.0  # m: a split puts two on one foe only when there are not enough to go round
_STICKING = 1.3  # times the worth of the foe that is already the focus


class Captain:
    def __init__(self, team: int, plan: Plan, choose: Callable[[Picture], Tactic] = by_likeness) -> None:
        self._team, self.plan, self.choose = team, plan, choose
        self.influence: InfluenceMap | None = None
        self.targets: dict[int, int] = {}  # by seat
        self._chosen: Tactic = "gather" if plan == "gather" else "split"
        self._chosen_for: Picture | None = None
        self._focus: int | None = None
        self._call: tuple[Tactic, int] | None = None  # a coach's, and the tick until which it stands

    def call(self, tactic: Tactic | Literal["auto"], tick: int) -> None:
        self._call = None if tactic == "auto" else (tactic, tick + _CALL_TICKS)

    def look(self, markers: Sequence[Marker], tick: int, wilful: Collection[int] = ()) -> None:
        """Those who are `wilful` keep their own targets, and the rest fall in with them."""
        friends = [each for each in markers if each.team == self._team]
        foes = [each for each in markers if each.team != self._team]
        called = self._call[0] if self._call and tick < self._call[1] else None
        if not (friends and foes):
            self.influence, self.targets = None, {}
        elif self.plan == "nearest" and not called:
            self.influence, self.targets = None, {each.side: _nearest(each, foes).side for each in friends}
        else:
            influence = map_of(friends, foes)
            led = {each.side: each.target for each in friends if each.side in wilful}
            focus, pairs = (
                self._pick_focus(influence, friends, foes, led.values()),
                _one_each(friends, foes, led),
            )
            if self.plan == "auto" and (leaving := [pair for pair in pairs if pair[1] is not focus]):
                self._reconsider(picture_of(influence, markers, *leaving[0], focus))
            tactic = called or self._chosen
            self.influence = influence._replace(tactic=tactic, called=bool(called))
            self.targets = {friend.side: (focus if tactic == "gather" else foe).side for friend, foe in pairs}

    def _pick_focus(
        self, influence: InfluenceMap, friends: Sequence[Marker], foes: Sequence[Marker], led: Collection[int]
    ) -> Marker:
        def worth(foe: Marker) -> tuple[bool, float, float]:
            walking = sum(walk(friend, foe) for friend in friends)
            gain = influence.at(foe.x, foe.lane).gain * prize(foe) / (1 + walking)
            return foe.side in led, gain * (_STICKING if foe.side == self._focus else 1.0), -walking

        focus = max(foes, key=worth)
        self._focus = focus.side
        return focus

    def _reconsider(self, picture: Picture) -> None:
        if self._chosen_for is None or dist(picture, self._chosen_for) > _REAL_CHANGE:
            self._chosen, self._chosen_for = self.choose(picture), picture


def _nearest(friend: Marker, foes: Sequence[Marker]) -> Marker:
    return min(foes, key=lambda foe: walk(friend, foe) - _LOYALTY * (foe.side == friend.target))


def _one_each(
    friends: Sequence[Marker], foes: Sequence[Marker], led: dict[int, int]
) -> list[tuple[Marker, Marker]]:
    """The pairing with the least walking, in which each would rather face whoever is after it."""

    def cost(taken: Sequence[Marker]) -> float:
        return _DOUBLING * (len(taken) - len(set(taken))) + sum(
            walk(friend, foe)
            - _LOYALTY * (foe.side == friend.target)
            - _GRUDGE * menace(foe, friend)
            - 2 * _DOUBLING * (foe.side == led.get(friend.side))
            for friend, foe in zip(friends, taken, strict=True)
        )

    taken = min(product(foes, repeat=len(friends)), key=cost)
    return list(zip(friends, taken, strict=True))
