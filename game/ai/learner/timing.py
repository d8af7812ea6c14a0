"""Whether an ordered answer could ever come in time."""

from game.ai.cue_book import CUE_BOOK
from game.base.clock import TICKS_PER_SECOND, to_ticks
from game.moves.families import moves_called
from game.moves.repertoire import Repertoire
from game.moves.routine import Routine
from game.talk.orders import StandingOrder

_GUARD_TICKS = to_ticks(0.05)  # for limbs to be in the way


def too_slow(order: StandingOrder, repertoire: Repertoire) -> bool:
    if order.kind != "when" or order.cue is None or order.move is None:
        return False
    row = CUE_BOOK[order.cue]
    answers = [
        repertoire.routines[each]
        for each in moves_called(repertoire.id_of(order.move) or order.move, repertoire)
    ]
    return bool(answers) and all(
        _ready_after(each) > TICKS_PER_SECOND * (row.over if each.strikes else row.blow) for each in answers
    )


def _ready_after(routine: Routine) -> float:
    """Ticks until its first strike lands, its guard is up, or it is half way out of the way."""
    ticks = 0
    for step in routine.steps:
        if step.strikes:
            return ticks + step.ticks * 2 / 3
        if step.guards and not routine.strikes:
            return ticks + _GUARD_TICKS
        ticks += step.ticks
    return routine.steps[0].ticks / 2
