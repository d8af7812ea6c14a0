"""From where a move lands, found a tick at a time, so that a screen can search between its frames."""

from collections.abc import Generator, Iterable, Iterator
from itertools import islice, repeat
from typing import TypeVar

from game.body.anatomy import ZONE_OF, ZONES
from game.fight.events import Hit
from game.fight.spacing import EDGE, STANDING_GAP
from game.lab.rehearsal import Rehearsal
from game.moves.move import Reach
from game.moves.repertoire import Repertoire
from game.moves.routine import Routine

MOVE_ID = "rehearsed"
DISTANCE_STEP = 0.05  # m between the distances tried
_LONGEST_LIMB = 1.55  # m from its hips at which a fighter can still touch another's pelvis line
_SETTING_UP_TICKS = 8  # cost as much as making a bout does
PLANNING_TICKS = 2  # cost as much as planning one waypoint does
_TICKS_A_FRAME = 20  # about 7 ms

Result = TypeVar("Result")
Work = Generator[None, None, Result]  # it yields after each tick's worth
Landing = tuple[float, list[tuple[int, Hit]]]  # a distance, and the hits made from it


def work_on(work: Iterator[None], ticks: int = _TICKS_A_FRAME) -> None:
    for _ in islice(work, ticks):
        pass


def finished(work: Work[Result]) -> Result:
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: Result = stop.value
        return result


def distances_for(routine: Routine, spacing: float = DISTANCE_STEP) -> list[float]:
    furthest = min(2 * EDGE, _LONGEST_LIMB + max(step.pose.x for step in routine.steps))
    count = max(1, int((furthest - STANDING_GAP) / spacing) + 1)
    return [round(STANDING_GAP + 0.01 + spacing * number, 2) for number in range(count)]


def surveying(repertoire: Repertoire, distances: Iterable[float]) -> Work[list[Landing]]:
    """Those from which the move hits a standing dummy, in the lane where it does best."""
    routine = repertoire.routines[MOVE_ID]
    if not routine.strikes:
        return []
    by_lane: dict[int, list[Landing]] = {lane: [] for lane in struck_lanes(routine) or [0]}
    for distance in distances:
        for lane, found in by_lane.items():
            yield from repeat(None, _SETTING_UP_TICKS)
            hits, ticks = [], Rehearsal(repertoire, MOVE_ID, distance, lane=lane).hits_by_tick()
            for landed in islice(ticks, _ticks_of_danger(routine) + 1):
                hits += landed
                yield
            if hits:
                found.append((distance, hits))
    return max(by_lane.values(), key=best_points)


def _ticks_of_danger(routine: Routine) -> int:
    """Nothing lands after the last strike, but a throw scores as it ends."""
    last = max(index for index, step in enumerate(routine.steps) if step.strikes)
    return routine.ticks if routine.throws else sum(step.ticks for step in routine.steps[: last + 1])


def struck_lanes(routine: Routine) -> list[int]:
    """Those that a dummy can stand in, with the performer in the middle one."""
    lanes = [lane for lane in routine.lanes_struck() if abs(lane) <= 1]
    return lanes[:1] if all(strike.wide for strike in routine.strikes) else lanes


def points_of(landing: Landing) -> float:
    return sum(hit.points for _, hit in landing[1])


def best_points(landed: Iterable[Landing]) -> float:
    return max(map(points_of, landed), default=0.0)


def never_landing(routine: Routine, landed: Iterable[Landing]) -> list[Reach]:
    """A body in flight is hit wherever it happens to be."""
    hits = [hit for _, hits in landed for _, hit in hits]
    struck = {(hit.striker, zone) for hit in hits for zone in (ZONES if hit.juggle else [ZONE_OF[hit.part]])}
    return [strike for strike in routine.strikes if (strike.limb, ZONE_OF[strike.target]) not in struck]
