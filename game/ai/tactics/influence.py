"""The influence map: the mat in nine blocks, as one team sees it, and its foes in one cluster or two."""

from collections.abc import Sequence
from itertools import product
from statistics import fmean
from typing import Literal, NamedTuple

from game.body.pose import clamp
from game.fight.performer import LANES
from game.fight.targets import LANE_METRES
from game.fight.view import Marker
from game.ragdoll.world import WALL

Tactic = Literal["gather", "split"]

STRETCHES = 3
_STRETCH = 2 * WALL / STRETCHES  # m
_FELT = 3.0  # m of walking at which a fighter's influence has faded to nothing: two seconds' worth
_FLOORED = 0.2  # of its influence is left to one who is off its feet
_FRAYED = 0.4  # of its influence goes with its strings
_WHOLE_PRIZE = 0.6  # on a foe with all its strings, against 1 on one that is about to drop
_APART = 1.9  # m of walking beyond which two foes cannot help each other


class Block(NamedTuple):
    lane: int
    left: float  # m from the middle of the arena
    right: float
    threat: float  # the foes' strength here. These three are from 0 to 1
    power: float  # the team's own
    gain: float  # what there is to win by going here


class Cluster(NamedTuple):
    x: float
    depth: float  # in lanes
    sides: tuple[int, ...]  # the seats in it


class InfluenceMap(NamedTuple):
    blocks: tuple[Block, ...]  # lane by lane, from left to right
    clusters: tuple[Cluster, ...]  # the one with the more to gain comes first
    tactic: Tactic = "split"
    called: bool = False  # by a coach

    def at(self, x: float, depth: float) -> Block:
        """The blend of the two blocks whose middles a place lies between."""
        along = clamp((x + WALL) / _STRETCH - 0.5, 0.0, STRETCHES - 1.0)
        first = round(depth) * STRETCHES + min(int(along), STRETCHES - 2)
        one, other, share = self.blocks[first], self.blocks[first + 1], along - first % STRETCHES
        return Block(one.lane, x, x, *(a + (b - a) * share for a, b in zip(one[3:], other[3:], strict=True)))


def walk(one: Marker, other: Marker) -> float:
    """In metres."""
    return abs(one.x - other.x) + LANE_METRES * abs(one.lane - other.lane)


def strength(marker: Marker) -> float:
    return (_FLOORED if marker.floored else 1.0) * (1 - _FRAYED * (1 - marker.strings))


def menace(foe: Marker, friend: Marker) -> float:
    """From 1, for a foe that is after this one and upon it, to 0 for one that is far off or after another."""
    return strength(foe) * _nearness(foe, friend.x, friend.lane) * (foe.target == friend.side)


def prize(foe: Marker) -> float:
    """Nothing lands on one who is down, and the fewer strings it has, the sooner it is out of the fight."""
    return 0.0 if foe.floored else 1 - (1 - _WHOLE_PRIZE) * foe.strings


def _nearness(marker: Marker, x: float, lane: int) -> float:
    return max(0.0, 1 - (abs(marker.x - x) + LANE_METRES * abs(marker.lane - lane)) / _FELT)


def map_of(friends: Sequence[Marker], foes: Sequence[Marker]) -> InfluenceMap:
    blocks = []
    for lane, stretch in product(range(LANES), range(STRETCHES)):
        left = stretch * _STRETCH - WALL
        middle = left + _STRETCH / 2
        power = sum(strength(each) * _nearness(each, middle, lane) for each in friends)
        threat = prizes = 0.0
        for foe in foes:
            nearness = _nearness(foe, middle, lane)
            threat, prizes = threat + strength(foe) * nearness, prizes + prize(foe) * nearness
        gain = 2 * prizes * (1 + power) / (2 + power + threat)
        blocks.append(Block(lane, left, left + _STRETCH, min(1.0, threat), min(1.0, power), min(1.0, gain)))
    plain = InfluenceMap(tuple(blocks), ())
    ranked = sorted(clusters_of(foes), key=lambda each: -plain.at(each.x, each.depth).gain)
    return plain._replace(clusters=tuple(ranked))


def clusters_of(foes: Sequence[Marker]) -> list[Cluster]:
    """The one who is furthest from any other stands alone, if that is far enough. There are at most three."""

    def loneliness(foe: Marker) -> float:
        return min((walk(foe, other) for other in foes if other is not foe), default=0.0)

    loner = max(foes, key=loneliness)
    groups = [[each for each in foes if each is not loner], [loner]] if loneliness(loner) > _APART else [foes]
    return [
        Cluster(
            fmean(each.x for each in group),
            fmean(each.lane for each in group),
            tuple(each.side for each in group),
        )
        for group in groups
    ]
