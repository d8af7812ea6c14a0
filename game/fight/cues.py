"""The cues for one step, tick by tick. Fights repeat themselves, so these are remembered."""

from math import dist

from game.base.caches import cached
from game.body.anatomy import Point, Spot
from game.body.pose import Pose
from game.moves.limits import FOLLOW_THROUGH_TICKS
from game.moves.passage import Passage, Sweep, smooth
from game.ragdoll.strings import Cue, cue_for

_REMEMBERED = 1000  # passages: about 20 MB when full, and nearly all that a fight asks for
_HOP_TICKS = 24  # within which it may change feet with both off the floor
_HALTS = 16  # places along a strike at which it can be stopped: about 4 cm apart


@cached(_REMEMBERED)
def cues_between(
    start: Pose,
    end: Pose,
    ticks: int,
    striking: frozenset[Point] = frozenset(),
    glides: bool = False,
    with_joints: bool = False,
    sweep: Sweep | None = None,
) -> tuple[Cue, ...]:
    """A strike or a walk keeps its speed to the end; anything else eases in and out."""
    arrived = cue_for(end, with_joints)
    if start == end:
        return (arrived,) * ticks
    passage = Passage(start, end, striking, sweep, slow=ticks > _HOP_TICKS)
    moving = ticks - FOLLOW_THROUGH_TICKS if striking else ticks
    on_the_way = []
    for tick in range(1, ticks if sweep else moving):
        share = min(1.0, tick / moving)
        pose = passage.at(share if striking or glides else smooth(share), tick / ticks)
        on_the_way.append(cue_for(pose, with_joints))
    return (*on_the_way, *[arrived] * (ticks - len(on_the_way)))


def halted(
    start: Pose, end: Pose, striking: frozenset[Point], striker: Point, spot: Spot, beyond: float
) -> Pose:
    """The pose in which a strike has gone some metres beyond a spot."""
    origin = start.spot(striker)
    share = (dist(origin, spot) + beyond) / (dist(origin, end.spot(striker)) or 1.0)
    return _part_way(start, end, striking, min(_HALTS, round(share * _HALTS)))


@cached(_REMEMBERED)
def _part_way(start: Pose, end: Pose, striking: frozenset[Point], place: int) -> Pose:
    return Passage(start, end, striking).at(place / _HALTS)
