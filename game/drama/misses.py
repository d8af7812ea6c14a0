"""Notices a strike that would have landed, had its target been in the same lane."""

from collections.abc import Iterable
from math import hypot
from typing import Literal, NamedTuple

from game.body.anatomy import Spot, Striker
from game.fight.events import Blocked, Event, Hit, Swung
from game.fight.frame import Footing, Frame, Puppet
from game.fight.referee import ENGAGING_DISTANCE

_TOUCHING = 0.3  # m from a joint: about half a bone, and the flesh on it


class LaneMiss(NamedTuple):
    side: int  # who struck
    spot: Spot
    depth: float  # of the striker


def share_a_lane(first: Puppet, second: Puppet) -> bool:
    return round(first.depth) == round(second.depth)


def foe_of(frame: Frame, side: int) -> Puppet:
    """In a frame that names no targets, it is whoever else is there."""
    target = frame.puppets[side].target
    return frame.puppets[side - 1 if target is None else target]


def hindrance_of(frame: Frame, side: int) -> Literal["lane", "distance"] | None:
    """Why the referee would not count an attack from where a fighter stands."""
    puppet, foe = frame.puppets[side], foe_of(frame, side)
    if not share_a_lane(puppet, foe):
        return "lane"
    return "distance" if abs(puppet.x - foe.x) >= ENGAGING_DISTANCE else None


class Misses:
    def __init__(self) -> None:
        self._under_way: dict[tuple[int, Striker], LaneMiss | None] = {}

    def follow(self, frame: Frame, events: Iterable[Event]) -> list[LaneMiss]:
        """For one tick. A miss is told when its strike is over, since until then it may yet land."""
        for event in events:
            if isinstance(event, Swung):
                self._under_way.setdefault((event.side, event.striker), None)
            elif isinstance(event, Hit | Blocked):
                self._under_way = {key: miss for key, miss in self._under_way.items() if key[0] != event.side}
        missed = {}
        for (side, striker), miss in list(self._under_way.items()):
            if striker in frame.puppets[side].strikers:
                self._under_way[side, striker] = _passing(frame, side, striker) or miss
            elif self._under_way.pop((side, striker)) and miss:
                missed[side] = miss
        return list(missed.values())


def _passing(frame: Frame, side: int, striker: Striker) -> LaneMiss | None:
    puppet = frame.puppets[side]
    x, y = puppet.arena_spot(striker)
    for foe in frame.puppets if puppet.target is None else [frame.puppets[puppet.target]]:
        if foe.footing <= Footing.STAGGERED and not share_a_lane(puppet, foe):
            ahead = (x - foe.x) * foe.facing
            if any(hypot(ahead - across, y - up) < _TOUCHING for across, up, _ in foe.bones):
                return LaneMiss(side, (x, y), puppet.depth)
    return None
