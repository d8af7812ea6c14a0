"""What a fighter does untaught: it closes in, attacks after a lull, and grows reflexes to block and throw.

Far apart no move scores within the horizon, so there would be nothing to learn from. And habits
learned from an opponent who comes to it would leave it kicking at air before one who never does.
"""

from collections.abc import Iterator

from game.ai.learner.bearings import Bearings, place_in
from game.ai.learner.perception import FEATURE_NUMBER, SHAPES, Situation
from game.ai.pose_classifier import Seen
from game.ai.reflexes import DANGER
from game.body.anatomy import ARMS
from game.body.pose import clamp
from game.moves.repertoire import Repertoire
from game.moves.routine import Routine

_CLOSING = 2.5  # log odds for a step toward a foe who is out of reach
_RESTLESS = 2.5  # log odds for an attack in reach, for each degree of boredom
_PATIENCE = 1.5  # s without a score before boredom sets in, and for each degree of it after that
_MOST_BORED = 3.0
_OUT_OF_REACH, _OUT_OF_BORED_REACH = 1.45, 1.1  # m
_FUTILITY = 12.0  # log odds against an attack that cannot land
_FINDING_ITS_REACH = 150  # decisions, or about two rounds: a newborn flails
_REFLEX = 8.0  # log odds for blocking an attack that it sees coming, and throwing one whom it has blocked
_HALF_GROWN = 2000  # decisions, or about 25 rounds
_CHIN = 1.3  # m
_SHAPE = FEATURE_NUMBER["foe_shape"]


def boredom_after(lull: float) -> float:
    return clamp(lull / _PATIENCE - 1, 0.0, _MOST_BORED)


def knack_after(decisions: int) -> float:
    """From 0 to 1. Reflexes come with age, and until they do a coach's word must stand in for them."""
    return decisions**2 / (decisions**2 + _HALF_GROWN**2)


class Instinct:
    def __init__(self, repertoire: Repertoire, bearings: Bearings) -> None:
        routines, self._bearings = repertoire.routines.items(), bearings
        self._reflexes = {
            SHAPES.index(shape): [move_id for move_id, routine in routines if _guards(routine, high)]
            for shape, high in ((Seen.STRIKING_HIGH, True), (Seen.STRIKING_LOW, False))
        }
        throws = [move_id for move_id, routine in routines if routine.throws]
        self._reflexes[SHAPES.index(Seen.REBUFFED)] = throws

    def urges(self, situation: Situation, boredom: float, decisions: int) -> Iterator[tuple[str, float]]:
        """Moves, and what to add to their log odds."""
        distance, lanes_away = place_in(situation)
        closing = self._bearings.crossing(lanes_away)
        if distance > (_OUT_OF_BORED_REACH if boredom or lanes_away else _OUT_OF_REACH):
            closing = closing + self._bearings.advances
        for move_id in closing:
            yield move_id, _CLOSING * (1 + boredom / 2)
        sense = min(1.0, decisions / _FINDING_ITS_REACH)
        if not lanes_away and distance < DANGER:
            reflex = _REFLEX * knack_after(decisions)
            yield from ((move_id, reflex) for move_id in self._reflexes.get(situation[_SHAPE], ()))
        hopeless = self._bearings.hopeless(situation)
        for move_id in self._bearings.attacks:
            if move_id in hopeless:
                yield move_id, -_RESTLESS * boredom - _FUTILITY * sense
            elif boredom:
                yield move_id, 1.5 * _RESTLESS * boredom


def _guards(routine: Routine, high: bool) -> bool:
    hands = [max(step.pose.spot(arm.tip)[1] for arm in ARMS) for step in routine.steps if step.guards]
    return (
        routine.kind == "defence"
        and bool(hands)
        and (hands[0] > _CHIN) == high
        and routine.steps[0].pose.y > 0.6
    )
