"""What a fighter tends to do, and what a lesson changed, in plain words from its real values."""

from typing import NamedTuple

from game.ai.learner.brain import Brain
from game.ai.learner.perception import FEATURE_NUMBER, FEATURES, SAME_LANE, Situation
from game.ai.learner.policy import Policy
from game.ai.learner.qtree import INBORN_DEPTH, path_to
from game.moves.repertoire import Repertoire

_NOTICEABLE = 0.06  # of a move's chance


class Place(NamedTuple):
    words: str
    distance: int  # as perceived
    lanes_away: int = 0


PLACES = (
    Place("Up close", 6),
    Place("At arm's length", 10),
    Place("At kicking range", 15),
    Place("A step away", 22),
    Place("Beside a foe in another lane", 6, 1),
)

Habits = dict[Place, dict[str, float]]  # the chance of each move, by id


def habits_of(brain: Brain, repertoire: Repertoire) -> Habits:
    policy = Policy(repertoire)
    return {place: policy.weigh(brain, _situation_at(place), depth=INBORN_DEPTH).chances for place in PLACES}


def likings_of(brain: Brain, repertoire: Repertoire, place: Place) -> dict[str, float]:
    """The chance that each move would have from coaching alone, whatever it scores."""
    liked = brain.tastes_on(path_to(brain.tree, _situation_at(place))[: INBORN_DEPTH + 1])
    rest = (1 - sum(liked.values())) / len(repertoire.routines)
    return {move_id: max(0.0, rest + liked.get(move_id, 0.0)) for move_id in repertoire.routines}


def _situation_at(place: Place) -> Situation:
    values = [0] * len(FEATURES)
    values[FEATURE_NUMBER["distance"]] = place.distance
    values[FEATURE_NUMBER["lane_offset"]] = SAME_LANE + place.lanes_away
    return tuple(values)


def what_changed(
    name: str, before: Habits, after: Habits, repertoire: Repertoire, most: int = 3
) -> list[str]:
    """The biggest shifts, one for each place."""
    changes = []
    for place, chances in after.items():
        shifts = {move_id: chance - before[place].get(move_id, 0.0) for move_id, chance in chances.items()}
        # A new favourite is better news than the old one's decline.
        favourite = max(chances, key=chances.__getitem__)
        is_new = shifts[favourite] > _NOTICEABLE and favourite != max(
            before[place], key=before[place].__getitem__
        )
        move_id = favourite if is_new else max(shifts, key=lambda each: abs(shifts[each]))
        shift, move = shifts[move_id], repertoire.routines[move_id].name
        if abs(shift) < _NOTICEABLE:
            continue
        habit = f"now prefers {move}" if is_new else f"uses {move} {'more' if shift > 0 else 'less'}"
        odds = f"{chances[move_id] - shift:.0%} to {chances[move_id]:.0%}"
        changes.append((abs(shift), f"{place.words}, {name} {habit} ({odds})."))
    return [words for _, words in sorted(changes, reverse=True)[:most]] or [f"{name} kept to its habits."]
