"""The falling floor: tiles that crack when they are stepped on, drop, and slowly come back."""

from collections.abc import Sequence
from itertools import product
from math import inf
from typing import NamedTuple

from game.base.clock import TICK_SECONDS, to_ticks
from game.body.pose import clamp
from game.fight.corner import Corner
from game.fight.events import Fell
from game.fight.performer import LANES, Performer
from game.fight.states.plunging import Plunging
from game.ragdoll.world import WALL

COLUMNS = 9
TILE_WIDTH = 2 * WALL / COLUMNS  # m: about one fighter's stance
CRACKED_TICKS = to_ticks(10.0)
# Two fighters cannot crack every tile in this time, so there is always a place to stand.
_GONE_TICKS = to_ticks(8.0)
_FALL_POINTS = 8.0  # about one good strike
_LEAPING = 1.0  # m: hips this high are over the floor, not on it
_SPARED_TICKS = to_ticks(1.4)  # out of control, after which a plunge waits: together they would pass 3 s
_LANDING_SECONDS = 3.0  # that a tile should still hold, for a fighter to be set down on it
_FIRM = -(10**9)  # the tick at which an untouched tile last dropped

Tile = tuple[int, int]  # its lane and its column
TILES: tuple[Tile, ...] = tuple(product(range(LANES), range(COLUMNS)))


def column_at(x: float) -> int:
    return int(clamp((x + WALL) / TILE_WIDTH, 0, COLUMNS - 1))


def middle_of(column: int) -> float:
    return (column + 0.5) * TILE_WIDTH - WALL


class Floor(NamedTuple):
    """The tiles at one moment. Anyone can see them, and with no delay."""

    drops: tuple[int, ...]  # the tick at which each last dropped, or next will
    tick: int

    def holds_for(self, tile: Tile) -> float:
        """In seconds: infinite if it is whole, and 0 if it is gone."""
        left = self.drops[tile[0] * COLUMNS + tile[1]] - self.tick
        return left * TICK_SECONDS if left > 0 else 0.0 if left > -_GONE_TICKS else inf

    def wear(self) -> tuple[float, ...]:
        """For drawing: 0 when whole, rising to 1 as it drops, and on to 2 as it returns."""
        lefts = (drop - self.tick for drop in self.drops)
        return tuple(
            0.0 if left <= -_GONE_TICKS else 1 - left / (CRACKED_TICKS + 1 if left > 0 else _GONE_TICKS)
            for left in lefts
        )


class Ground:
    def __init__(self) -> None:
        self.floor = Floor((_FIRM,) * len(TILES), 0)

    def bear(self, corners: Sequence[Corner], tick: int) -> list[Fell]:
        """Crack what is stood on, and drop whoever stands on nothing."""
        self.floor = self.floor._replace(tick=tick)
        falls = []
        for corner in corners:
            performer = corner.performer
            aloft = performer.exposed or performer.pose.y > _LEAPING
            if _landing(performer) or aloft or performer.helpless_ticks > _SPARED_TICKS:
                continue
            holds = self.floor.holds_for(_under(performer))
            if holds == inf:
                self._set(_under(performer), tick + CRACKED_TICKS)
            elif not holds:
                falls.append(Fell(corner.side, _FALL_POINTS))
                lane, column = self._refuge(performer, [each.performer for each in corners])
                corner.volley = None
                performer.enter(Plunging(middle_of(column), lane))
        _charge(corners, falls)
        return falls

    def _set(self, tile: Tile, drop: int) -> None:
        drops = list(self.floor.drops)
        drops[TILES.index(tile)] = drop
        self.floor = self.floor._replace(drops=tuple(drops))

    def _refuge(self, performer: Performer, everybody: Sequence[Performer]) -> Tile:
        taken = [
            (landing[1], column_at(landing[0])) if (landing := _landing(other)) else _under(other)
            for other in everybody
            if other is not performer
        ]

        def cost(tile: Tile) -> tuple[bool, bool, float]:
            metres = abs(middle_of(tile[1]) - performer.x) + 0.7 * abs(tile[0] - performer.lane)
            return tile in taken, self.floor.holds_for(tile) < _LANDING_SECONDS, metres

        tile = min(TILES, key=cost)
        if self.floor.holds_for(tile) < _LANDING_SECONDS:
            self._set(tile, _FIRM)
        return tile


def _landing(performer: Performer) -> tuple[float, int] | None:
    return performer.state.landing if isinstance(performer.state, Plunging) else None


def _under(performer: Performer) -> Tile:
    return performer.lane, column_at(performer.x)


def _charge(corners: Sequence[Corner], falls: list[Fell]) -> None:
    """What a faller cannot pay goes to its target, so that a fall is never free."""
    scores = [corner.score for corner in corners]
    for fall in falls:
        paid = min(scores[fall.side], fall.points)
        corners[fall.side].score = round(corners[fall.side].score - paid, 1)
        foe = corners[corners[fall.side].target]
        foe.score = round(foe.score + fall.points - paid, 1)
