"""Which of the last few moves a coach meant."""

from collections.abc import Sequence

from game.ai.learner.reward import Decision
from game.base.clock import to_ticks
from game.moves.repertoire import Repertoire
from game.moves.routine import Routine

# A person answers what they saw between these many ticks ago.
EARLIEST, LATEST = to_ticks(1.2), to_ticks(0.2)
_EYE_CATCHING_TICKS = to_ticks(0.45)  # from a move's start: its wind-up and its strike
# How much each sort of move draws a coach's eye.
_ATTENTION = {"attack": 1.0, "defence": 0.7, "movement": 0.4}
_STROLLING = 0.1  # a plain step or a pause
_AWAITED = 2.0  # times as much for a move that the coach called for, and so was watching for


def shares_of_credit(
    decisions: Sequence[Decision], tick: int, repertoire: Repertoire, pace: float = 1.0
) -> list[tuple[Decision, float]]:
    """Shares of a verdict given at a tick. They add up to 1, the largest first."""
    weighed = []
    for decision in decisions:
        routine = repertoire.routines[decision.move_id]
        end = decision.tick + min(routine.ticks, _EYE_CATCHING_TICKS)
        overlap = min(end, tick - LATEST * pace) - max(decision.tick, tick - EARLIEST * pace)
        if overlap > 0:
            weighed.append((decision, overlap * _attention(routine) * (_AWAITED if decision.called else 1)))
    total = sum(weight for _, weight in weighed)
    return sorted(((decision, weight / total) for decision, weight in weighed), key=lambda each: -each[1])


def blind_shares(decision: Decision, repertoire: Repertoire) -> dict[str, float]:
    """The credit that each move would get in a decision's place from verdicts at random times."""
    weights = {
        move_id: chance * min(routine.ticks, _EYE_CATCHING_TICKS) * _attention(routine)
        for move_id, chance in decision.chances.items()
        for routine in [repertoire.routines[move_id]]
    }
    total = sum(weights.values())
    return {move_id: weight / total for move_id, weight in weights.items()}


def _attention(routine: Routine) -> float:
    return _STROLLING if routine.casual else _ATTENTION[routine.kind]
