"""A frame: all that drawing may know of one tick."""

from enum import IntEnum
from math import cos
from typing import NamedTuple

from game.body.anatomy import POINT_PLACES, SKELETON, Bone, Hand, Point, Spot, Striker
from game.body.pose import Pose, swung
from game.fight.best_of import Scores, by_team
from game.fight.party import Party
from game.ragdoll.world import WALL


class Footing(IntEnum):
    UP = 0
    STAGGERED = 1
    DOWN = 2
    RISING = 3
    FLYING = 4
    HELD = 5
    CATCHING = 6  # its strings, in the air
    CUT_DOWN = 7


class Puppet(NamedTuple):
    """One marionette as it hangs."""

    # Each bone's joint (forward of the pelvis, above the floor) and angle, as if it faced +x.
    bones: tuple[tuple[float, float, float], ...]
    x: float  # of the pelvis, in the arena
    facing: int  # 1 toward +x, -1 toward -x
    depth: float  # its lane, with fractions while it crosses
    limb_depths: tuple[float, ...] = (0.0, 0.0, 0.0, 0.0)  # of each limb's tip, from the body's
    tensions: tuple[float, ...] = (0.0,) * len(POINT_PLACES)  # 0 slack to 1 straining, by point
    footing: Footing = Footing.UP
    move: str | None = None  # the name of the one under way
    strikers: tuple[Striker, ...] = ()
    guards: tuple[Bone, ...] = ()
    guard_left: float = 1.0  # the share of its guard's strength
    spin: float = 0.0  # rad that the plane of its bones has swung about the upright through its pelvis
    strings: tuple[float, ...] = ()  # of STRINGS, from 1 for whole to 0 for snapped. Empty in a timed round
    chi: float = 0.0  # full at 1
    charged: bool = False  # the move under way is its signature, with its chi behind it
    holding: Hand | None = None
    catchable: bool = False  # a block now would catch its strings
    target: int | None = None  # the seat that it is fighting
    spares: int = 0  # that wait to take its place
    spared: bool = False  # two foes have ganged up on it, and for a moment cannot hit it

    def spot(self, point: Point) -> Spot:
        """Forward of the pelvis, and above the floor."""
        bone, distance = POINT_PLACES[point]
        x, y, angle = self.bones[bone]
        x, y = swung((x, y), angle, -distance)
        return x * cos(self.spin), y

    def arena_spot(self, point: Point) -> Spot:
        x, y = self.spot(point)
        return self.x + self.facing * x, y


def posed(pose: Pose, depth: float = 1.0) -> Puppet:
    """A pose as a puppet, for showing a plan and not a performance."""
    hips = pose.shown("pelvis")
    bones: list[tuple[float, float, float]] = []
    for build, angle in zip(SKELETON, pose.bone_angles(), strict=True):
        x, y, parent_angle = (0.0, hips[1], 0.0) if build.parent is None else bones[build.parent]
        bones.append((*swung((x, y), parent_angle, -build.socket), angle + pose.turn))
    tensions = tuple(0.0 if point.endswith(("elbow", "knee")) else 0.4 for point in POINT_PLACES)
    return Puppet(tuple(bones), hips[0], 1, depth, tensions=tensions, spin=pose.spin)


class Frame(NamedTuple):
    tick: int
    seconds_left: float
    scores: tuple[float, ...]  # by seat
    puppets: tuple[Puppet, ...]
    warned: tuple[bool, ...] = (False, False)

    sudden_death: bool = False
    ground: tuple[float, ...] = ()  # of each tile of a falling floor, lane by lane: see falling_floor.py
    wall: float = WALL  # m from the middle of the stage to either wall
    teams: tuple[int, ...] = (0, 1)  # by seat
    party: Party = frozenset()

    @property
    def team_scores(self) -> Scores:
        return by_team(self.scores, self.teams)

    @property
    def teams_standing(self) -> set[int]:
        """Those with somebody who still hangs from a string, or waits to."""
        seats = zip(self.teams, self.puppets, strict=False)
        return {team for team, puppet in seats if puppet.spares or puppet.footing is not Footing.CUT_DOWN}
