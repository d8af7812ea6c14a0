"""Tiger's way across the falling floor."""

from collections import deque

from game.fight.falling_floor import TILES, Floor, Tile
from game.fight.view import Terrain, View

_CROSSING_SECONDS = 0.7  # for each tile on the way
_STAYING_SECONDS = 4.0  # that a tile should hold after it is reached


def _beside(tile: Tile) -> list[Tile]:
    lane, column = tile
    return [
        each
        for each in ((lane - 1, column), (lane + 1, column), (lane, column - 1), (lane, column + 1))
        if each in TILES
    ]


def paths_from(floor: Floor, start: Tile, occupied: Tile) -> dict[Tile, list[Tile]]:
    """The shortest way to every tile that can be reached before the floor goes."""
    paths: dict[Tile, list[Tile]] = {start: []}
    edge = deque([start])
    while edge:
        tile = edge.popleft()
        for each in _beside(tile):
            holds = floor.holds_for(each) > _CROSSING_SECONDS * (len(paths[tile]) + 2)
            if holds and each not in paths and each != occupied:
                paths[each] = [*paths[tile], each]
                edge.append(each)
    return paths


def step_to_safety(view: View, terrain: Terrain) -> str | None:
    """The first step toward the reachable tile that is best surrounded by firm ground."""
    floor, here = terrain.floor, terrain.tile()
    paths = paths_from(floor, here, terrain.tile(view.distance, view.foe_lane - view.lane))

    def worth(tile: Tile) -> float:
        firm = [floor.holds_for(each) > _STAYING_SECONDS for each in (tile, *_beside(tile))]
        return 10 * firm[0] + sum(firm[1:]) - 1.1 * len(paths[tile])

    if not (path := paths[max(paths, key=worth)]):
        return None
    lane, column = path[0]
    if lane != here[0]:
        return "step near" if lane < here[0] else "step far"
    return "forward" if (column - here[1]) * terrain.facing > 0 else "back"
