"""A move staged so that it is seen at its best, without trying it from every distance first."""

from game.lab.rehearsal import Rehearsal
from game.lab.report import MOVE_ID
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
    first = next((step for step in routine.steps if step.strikes), None)
    if first is None:
        return Rehearsal(repertoire, MOVE_ID, _ONLOOKER)
    stretch = max(first.pose.shown(strike.limb)[0] for strike in first.strikes)
    return Rehearsal(
        repertoire, MOVE_ID, max(_NEAREST, stretch), lane=max(-1, min(1, routine.lanes_struck()[0]))
    )


def _ticks_to_strike(routine: Routine) -> int:
    first = next(number for number, step in enumerate(routine.steps) if step.strikes)
    return sum(step.ticks for step in routine.steps[:first]) + routine.steps[first].ticks // 2
