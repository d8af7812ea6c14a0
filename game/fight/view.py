"""What a driver may know: positions and the match, with the other fighter seen late."""

from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import NamedTuple

from game.base.clock import to_ticks
from game.body.anatomy import Point, Spot
from game.body.pose import Pose
from game.fight.falling_floor import Floor, Tile, column_at
from game.fight.performer import LANES
from game.fight.scoring import CHARGE, RecentStrikes, freshness
from game.moves.repertoire import Repertoire
from game.ragdoll.figure import Figure

REACTION_TICKS = to_ticks(0.2)  # about what a quick person takes to see a limb move
SLOWEST_REACTION_TICKS = to_ticks(0.4)
MOMENT_TICKS = 3  # between `foe` and `foe_before`


class Glimpse(NamedTuple):
    """One fighter at one moment. Most are never looked at, so they stay packed."""

    snapshot: bytes
    row: int
    spin: float

    def points(self) -> dict[Point, Spot]:
        return Figure(self.snapshot, self.row, self.spin).points()

    @property
    def x(self) -> float:
        return Figure(self.snapshot, self.row).x


class Terrain(NamedTuple):
    """A falling floor, from where one fighter stands."""

    floor: Floor
    x: float
    facing: int
    lane: int

    def tile(self, ahead: float = 0.0, lanes: int = 0) -> Tile:
        return max(0, min(LANES - 1, self.lane + lanes)), column_at(self.x + self.facing * ahead)

    def holds_for(self, ahead: float = 0.0, lanes: int = 0) -> float:
        return self.floor.holds_for(self.tile(ahead, lanes))


class Other(NamedTuple):
    """Another fighter on the mat."""

    distance: float
    lane: int  # seen late, as the foe's is
    friend: bool
    ahead: bool = True  # on the side that I face


class Marker(NamedTuple):
    """One fighter as a whole team sees it. A foe's lane and footing are seen late."""

    side: int
    team: int
    x: float  # m from the middle of the arena
    lane: int
    target: int
    floored: bool  # off its feet, or not yet back on them
    strings: float  # the share that is left, and 1 where they cannot be cut


_AROUND = {"here": (0.0, 0), "ahead": (0.4, 0), "behind": (-0.4, 0), "near": (0.0, -1), "far": (0.0, 1)}


@dataclass
class View:
    """docs/interface.md promises some of it to bots and coaches, so rename nothing that is listed there."""

    time: float
    time_left: float
    score: float
    foe_score: float
    distance: float
    room_behind: float
    foe_room_behind: float
    lane: int
    foe_lane: int
    my_move: str | None
    warned: bool
    _repertoire: Repertoire
    _recent_strikes: RecentStrikes
    _me: Glimpse
    _foe: Glimpse
    _foe_before: Glimpse
    terrain: Terrain | None  # None on a floor that never falls
    chi: float
    foe_chi: float
    strings: tuple[float, ...]  # what is left of each, as in a frame
    foe_strings: tuple[float, ...]
    catch_in: float | None  # in flight, the seconds until its strings can be caught
    foe_stance: Pose  # how it stands between moves
    _others: tuple[Other, ...] = ()  # left empty in a duel, which has no time to spare for it

    @property
    def others(self) -> tuple[Other, ...]:
        """Everybody else who still hangs from a string. `foe` is one of them."""
        return self._others or (Other(self.distance, self.foe_lane, False),)

    @property
    def signature(self) -> str | None:
        repertoire = self._repertoire
        return repertoire.routines[repertoire.signature].name if repertoire.signature else None

    @property
    def ground(self) -> dict[str, float]:
        """The seconds for which the floor will hold, a step away in each direction."""
        return {way: self.terrain.holds_for(*step) if self.terrain else inf for way, step in _AROUND.items()}

    @property
    def moves(self) -> tuple[str, ...]:
        return self._repertoire.names

    @cached_property
    def me(self) -> dict[Point, Spot]:
        return self._me.points()

    @cached_property
    def foe(self) -> dict[Point, Spot]:
        return self._foe.points()

    @cached_property
    def foe_before(self) -> dict[Point, Spot]:
        """What `foe` was a moment earlier still, as a mind that kept watch would remember it."""
        return self._foe_before.points()

    @property
    def foe_stride(self) -> float:
        """Metres that it went forward between `foe_before` and `foe`."""
        return self._foe.x - self._foe_before.x

    @cached_property
    def freshness(self) -> dict[str, float]:
        """For each of my attacks by name: the share of its points that it would score now."""
        recent = self._recent_strikes
        return {
            routine.name: freshness(recent, routine.strikes[0])
            for routine in self._repertoire.routines.values()
            if routine.strikes
        }

    @cached_property
    def worth(self) -> dict[str, float]:
        """The same, with its chi behind its signature if that is full."""
        if self.chi < 1 or (signature := self.signature) is None:
            return self.freshness
        return self.freshness | {signature: self.freshness[signature] * CHARGE}
