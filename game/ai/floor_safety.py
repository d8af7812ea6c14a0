"""Where it is safe to step on the falling floor. Any mind may use this."""

from random import Random

from game.ai.reflexes import REACH, toward_foes_lane
from game.base.clock import TICK_SECONDS
from game.fight.view import Terrain, View
from game.moves.repertoire import Repertoire
from game.moves.routine import Routine

_MARGIN = 0.7  # s that a tile must outlast a move
_UNEASY = 2.2  # s left under its feet at which it wants to be elsewhere
_BLOCKED = 1.25  # m: a foe this near in the same lane is standing on the next tile
_DETOUR = 0.4  # of the urge to escape
_STRIDE = 0.8  # m: far enough to be on the next tile
_WAYS = {"step near": (0.0, -1), "step far": (0.0, 1), "forward": (_STRIDE, 0), "back": (-_STRIDE, 0)}


def is_safe(terrain: Terrain, routine: Routine) -> bool:
    """A tile that it is already on is no reason to refuse a move that leaves it."""
    here, needed = terrain.tile(), routine.ticks * TICK_SECONDS + _MARGIN
    trodden = {terrain.tile(1.1 * step.pose.x, step.lane) for step in routine.steps}
    return all(terrain.floor.holds_for(tile) > needed for tile in trodden - {here})


def way_off(view: View) -> str | None:
    """The step to take if the tile underfoot is about to go."""
    terrain = view.terrain
    if terrain is None or terrain.holds_for() > _UNEASY:
        return None
    in_the_way = view.foe_lane == view.lane and view.distance < _BLOCKED
    ways = {
        name: min(terrain.holds_for(*way), 2 * _UNEASY + 1)
        for name, way in _WAYS.items()
        if terrain.tile(*way) != terrain.tile() and not (in_the_way and name == "forward")
    }
    return max(ways, key=ways.__getitem__, default=None)


def warily(view: View, move_id: str, repertoire: Repertoire) -> str:
    """The move, unless the floor calls for another."""
    if view.terrain is None:
        return move_id
    choices = (way_off(view) or move_id, *(("step near", "step far") if move_id == "forward" else ()))
    return next((each for each in choices if is_safe(view.terrain, repertoire.routines[each])), "guard")


def misgivings(view: View, repertoire: Repertoire) -> dict[str, float]:
    """By move id: from -1 for one that ends in a hole, to 1 for the one that escapes."""
    if view.terrain is None:
        return {}
    doubts = {
        move_id: -1.0
        for move_id, routine in repertoire.routines.items()
        if not is_safe(view.terrain, routine)
    }
    if "forward" in doubts and view.distance > _BLOCKED:  # the way to the foe is round the hole
        doubts = {"step near": _DETOUR, "step far": _DETOUR} | doubts
    escape = way_off(view)
    return {escape: 1.0, **doubts} if escape else doubts


def chase(view: View, rng: Random, repertoire: Repertoire) -> str | None:
    """For a mind with no habit of closing in: the step toward the foe, once the referee has warned it."""
    if not view.warned or (view.lane == view.foe_lane and view.distance <= REACH["jab"]):
        return None
    return warily(
        view, "forward" if view.distance > REACH["jab"] else toward_foes_lane(view, rng), repertoire
    )
