"""Which of the last few moves a coach meant, and which cue."""

from collections.abc import Iterable, Sequence

from game.ai.learner.brain import Brain
from game.ai.learner.reward import Decision
from game.ai.learner.taste import verdicts_on
from game.base.clock import to_ticks
from game.moves.repertoire import Repertoire
from game.moves.routine import Routine
from game.talk.orders import FoeCue

# A person answers what they saw between these many ticks ago.
EARLIEST, LATEST = to_ticks(1.2), to_ticks(0.2)
_EYE_CATCHING_TICKS = to_ticks(0.45)  # from a move's start: its wind-up and its strike
_STROLLING = 0.03  # as much as any other move, that a plain step or a pause draws a coach's eye
_TELLING = 3.0  # times as much for each sign: it was called for, or it came off as the verdict says
_SOME = 0.5  # of a use or a verdict, that every move is given to start with
_CALLING_TICKS = to_ticks(0.7)  # after a cue, within which a coach's call answers it
_GUESSING_TICKS = to_ticks(0.5)  # before a cue is seen, within which a defence was a guess at it


def shares_of_credit(
    decisions: Sequence[Decision],
    tick: int,
    praised: bool,
    brain: Brain,
    repertoire: Repertoire,
    pace: float = 1.0,
) -> list[tuple[Decision, float]]:
    """Shares of a verdict given at a tick. They add up to 1, the largest first."""
    weighed, habits = [], blind_shares(brain, repertoire)
    for decision in decisions:
        routine = repertoire.routines[decision.move_id]
        end = decision.tick + min(routine.ticks, _EYE_CATCHING_TICKS)
        overlap = min(end, tick - LATEST * pace) - max(decision.tick, tick - EARLIEST * pace)
        if overlap > 0:
            signs = decision.called + (decision.scored if praised else decision.hurt)
            weight = overlap / (end - decision.tick) * _attention(routine) * _TELLING**signs
            weighed.append((decision, weight * _keenness(brain, decision.move_id, praised, habits)))
    total = sum(weight for _, weight in weighed)
    return sorted(((decision, weight / total) for decision, weight in weighed), key=lambda each: -each[1])


def _keenness(brain: Brain, move_id: str, praised: bool, habits: dict[str, float]) -> float:
    """How much oftener this coach has so judged the move than its use alone would bring about."""
    lessons = (brain.tree, *brain.lessons.values())
    judged = sum(verdicts_on(each, move_id, praised) for each in lessons)
    verdicts = sum(verdicts_on(each, other, praised) for each in lessons for other in habits)
    return ((_SOME + judged) / (_SOME + verdicts * habits[move_id])) ** 2


def cue_answered(
    decision: Decision, routine: Routine, sightings: Iterable[tuple[float, FoeCue]], brain: Brain
) -> FoeCue | None:
    """Of those seen about then: the one that the move is already praised for, or else the nearest."""
    if decision.called_at is None:
        moment, earliest = decision.tick, decision.tick
        latest = decision.tick + _GUESSING_TICKS * (routine.kind == "defence")
    else:
        moment = decision.called_at
        earliest, latest = moment - _CALLING_TICKS, moment + _CALLING_TICKS // 2
    known = {cue: verdicts_on(lesson, decision.move_id, True) for cue, lesson in brain.lessons.items()}
    gaps = {
        cue: abs(to_ticks(time) - moment) / _CALLING_TICKS
        for time, cue in sightings
        if earliest - _CALLING_TICKS * (known.get(cue, 0.0) > 1) <= to_ticks(time) <= latest
    }
    if decision.cue and not (decision.called and gaps):
        gaps[decision.cue] = 0.0

    def likelihood(cue: FoeCue) -> float:
        # Fighters are for ever getting close, so anything else that was seen is the likelier reason.
        return (1 + known.get(cue, 0.0)) / (1 + gaps[cue]) / (_TELLING if cue == "gets close" else 1)

    return max(gaps, key=likelihood, default=None)


def blind_shares(brain: Brain, repertoire: Repertoire, cue: FoeCue | None = None) -> dict[str, float]:
    """The credit that each move would get from verdicts given at random, by how much it is used there.

    Its chance in the one situation would not do: even a rare move is likely where it is made.
    """
    uses = brain.uses(cue)
    weights = {
        move_id: (uses[move_id] + _SOME) * _attention(each) for move_id, each in repertoire.routines.items()
    }
    total = sum(weights.values())
    return {move_id: weight / total for move_id, weight in weights.items()}


def _attention(routine: Routine) -> float:
    return _STROLLING if routine.casual else 1.0
