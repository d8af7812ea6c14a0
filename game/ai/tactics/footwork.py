"""Walks a fighter to a place, with whatever steps it knows."""

from functools import lru_cache

from game.moves.repertoire import Repertoire

Way = tuple[int, int]  # forward or back, and lanes away from the camera: one is 1 or -1, and the other 0


@lru_cache(maxsize=8)
def steps_of(repertoire: Repertoire) -> dict[Way, str]:
    """The id of its quickest plain step each way. They are found by what they do, since any can be edited."""
    steps = {}
    for move_id, routine in sorted(repertoire.routines.items(), key=lambda each: -each[1].ticks):
        if routine.kind == "movement" and abs(lanes := routine.steps[-1].lane) == 1:
            steps[0, lanes] = move_id
        elif routine.kind == "movement" and routine.casual and routine.travel:
            steps[1 if routine.travel > 0 else -1, 0] = move_id
    return steps
