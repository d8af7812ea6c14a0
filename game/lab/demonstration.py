"""A move staged so that it is seen at its best, without trying it from every distance first."""

from game.lab.rehearsal import Rehearsal
from game.lab.survey import DISTANCE_STEP, MOVE_ID, Work, best_points, distances_for, surveying
from game.moves.repertoire import Repertoire, starter_repertoire
from game.moves.routine import Routine

_NEAREST = 0.76  # m between pelvises
_ATTACKED_FROM = 1.0  # m: every starter attack lands from here
_ONLOOKER = 1.4  # m, for a move that strikes nothing
_SETTLED_TICKS = 3  # after a counter has reached its first pose, at which the attack arrives


def demonstration(repertoire: Repertoire, answers: str | None = None) -> Rehearsal:
    """A counter is shown against the starter attack that it answers."""
    routine = repertoire.routines[MOVE_ID]
    if answers:
        delay = (
            routine.steps[0].ticks + _SETTLED_TICKS - _ticks_to_strike(starter_repertoire().routines[answers])
        )
        return Rehearsal(repertoire, MOVE_ID, _ATTACKED_FROM, answers, delay)
    lane = max(-1, min(1, next(iter(routine.lanes_struck()), 0)))
    return Rehearsal(repertoire, MOVE_ID, likely_distance(routine), lane=lane)


def likely_distance(routine: Routine) -> float:
    first = next((step for step in routine.steps if step.strikes), None)
    if first is None:
        return _ONLOOKER
    return max(_NEAREST, *(first.pose.shown(strike.limb)[0] for strike in first.strikes))


def likeliest_first(routine: Routine, spacing: float = DISTANCE_STEP) -> list[float]:
    """Every distance from which it might land."""
    likeliest = likely_distance(routine)
    return sorted(distances_for(routine, spacing), key=lambda each: abs(each - likeliest))


def landing_at_all(repertoire: Repertoire) -> Work[bool]:
    """On a standing dummy, from any distance."""
    for distance in likeliest_first(repertoire.routines[MOVE_ID]):
        if best_points((yield from surveying(repertoire, [distance]))):
            return True
    return False


def _ticks_to_strike(routine: Routine) -> int:
    first = next(number for number, step in enumerate(routine.steps) if step.strikes)
    return sum(step.ticks for step in routine.steps[:first]) + routine.steps[first].ticks // 2
