"""What a fighter is born wanting: to close in, to block and throw by reflex, and to attack after a lull.

Far apart no move scores within the horizon, so there would be nothing to learn from. And habits
learned from an opponent who comes to it would leave it kicking at air before one who never does.
"""

from collections.abc import Iterator

from game.ai.learner.perception import DISTANCE_GRAIN, FEATURE_NUMBER, NEAREST, SAME_LANE, SHAPES, Situation
from game.ai.pose_classifier import DANGER, Seen
from game.base.clock import TICK_SECONDS
from game.body.anatomy import ARMS
from game.body.pose import clamp
from game.moves.repertoire import Repertoire
from game.moves.routine import Routine

_URGE = 2.5  # log odds
_PATIENCE = 1.5  # s without a score before boredom sets in, and for each degree of it after that
_MOST_BORED = 3.0
_OUT_OF_REACH, _OUT_OF_BORED_REACH = 1.45, 1.1  # m
_FUTILITY = 12.0  # log odds against an attack that cannot land
_FINDING_ITS_REACH = 150  # decisions, or about two rounds: a newborn flails
_WALKING = 0.3  # m/s that a foe is expected to come on at. Any more, and two pupils kick at air
_REFLEX = 8.0  # log odds for blocking an attack that it sees coming, and for throwing one whom it has blocked
_CHIN = 1.3  # m
_BODY = 0.2  # m from a striking point at full stretch to the pelvis of someone that it touches
_DISTANCE, _LANE_OFFSET, _SHAPE, _CHI = (
    FEATURE_NUMBER[name] for name in ("distance", "lane_offset", "foe_shape", "chi")
)


def boredom_after(lull: float) -> float:
    return clamp(lull / _PATIENCE - 1, 0.0, _MOST_BORED)


class Instinct:
    def __init__(self, repertoire: Repertoire) -> None:
        routines = repertoire.routines.items()
        movements = [(move_id, routine) for move_id, routine in routines if routine.kind == "movement"]
        self._advances = [move_id for move_id, routine in movements if routine.travel > 0.1]
        self._crossings = {
            way: [move_id for move_id, routine in movements if routine.steps[-1].lane == way]
            for way in (-1, 1)
        }
        self._reflexes = {
            SHAPES.index(shape): [move_id for move_id, routine in routines if _guards(routine, high)]
            for shape, high in ((Seen.STRIKING_HIGH, True), (Seen.STRIKING_LOW, False))
        }
        throws = [move_id for move_id, routine in routines if routine.throws]
        self._reflexes[SHAPES.index(Seen.REBUFFED)] = throws
        self._signature = repertoire.signature
        self._attacks = [
            (move_id, _reach(routine), 0.0 if routine.throws else _wind_up(routine), routine.lanes_struck())
            for move_id, routine in routines
            if routine.strikes
        ]

    def urges(self, situation: Situation, boredom: float, decisions: int) -> Iterator[tuple[str, float]]:
        """Moves, and what to add to their log odds."""
        distance = NEAREST + DISTANCE_GRAIN * (situation[_DISTANCE] + 0.5)
        lanes_away = situation[_LANE_OFFSET] - SAME_LANE
        closing = self._crossings[1 if lanes_away > 0 else -1] if lanes_away else []
        if distance > (_OUT_OF_BORED_REACH if boredom or lanes_away else _OUT_OF_REACH):
            closing = closing + self._advances
        for move_id in closing:
            yield move_id, _URGE * (1 + boredom / 2)
        sense = min(1.0, decisions / _FINDING_ITS_REACH)
        if not lanes_away and distance < DANGER:
            yield from ((move_id, _REFLEX * sense) for move_id in self._reflexes.get(situation[_SHAPE], ()))
        for move_id, reach, wind_up, lanes in self._attacks:
            in_line = lanes_away in lanes
            # A foe may walk this far into a strike while it winds up. A grab cannot count on that.
            hopeless = distance > reach + _WALKING * wind_up or not in_line
            urge = _URGE * (1.5 * boredom if in_line and distance <= reach else -boredom)
            if move_id == self._signature and situation[_CHI] and in_line and distance <= reach:
                urge += _URGE
            if urge := urge - _FUTILITY * sense * hopeless:
                yield move_id, urge


def _guards(routine: Routine, high: bool) -> bool:
    hands = [max(step.pose.spot(arm.tip)[1] for arm in ARMS) for step in routine.steps if step.guards]
    return (
        routine.kind == "defence"
        and bool(hands)
        and (hands[0] > _CHIN) == high
        and routine.steps[0].pose.y > 0.6
    )


def _reach(routine: Routine) -> float:
    return _BODY + max(step.pose.shown(strike.limb)[0] for step in routine.steps for strike in step.strikes)


def _wind_up(routine: Routine) -> float:
    """Seconds until its last strike is over."""
    last = max(number for number, step in enumerate(routine.steps) if step.strikes)
    return TICK_SECONDS * sum(step.ticks for step in routine.steps[: last + 1])
