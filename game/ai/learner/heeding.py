"""What a pupil makes of a move that its coach calls for."""

from random import Random

from game.ai.learner.bearings import Bearings
from game.ai.learner.perception import Situation
from game.ai.learner.policy import Weighing
from game.ai.learner.qtree import INBORN_DEPTH
from game.moves.families import moves_called
from game.moves.repertoire import Repertoire

# It declines only what it has often tried here and found both losing and far from its best.
_SEASONED_TRIES = 12
_PLAINLY_WORSE = 1.0  # standard deviations of the local returns
_STUBBORNNESS = 0.7  # the chance that it then declines


def moves_meant(
    word: str, last_deed: str | None, situation: Situation, repertoire: Repertoire, bearings: Bearings
) -> list[str]:
    """Those that would do for a move's id, a family or a shout: the ones that can land, if any can."""
    hopeless = bearings.hopeless(situation)
    moves = moves_called(word, repertoire) or {
        "again": [last_deed] if last_deed else [],
        "attack": [each for each in bearings.attacks if each not in hopeless] or bearings.closing(situation),
        "close in": bearings.closing(situation),
        "back off": bearings.retreats,
    }.get(word, [])
    return [each for each in moves if each not in hopeless] or moves


def pick(moves: list[str], weighing: Weighing, rng: Random) -> str:
    """Among several it goes by its own chances, and so keeps to its orders."""
    weights = [weighing.chances[each] for each in moves]
    return rng.choices(moves, weights if any(weights) else None)[0] if len(moves) > 1 else moves[0]


def declines(weighing: Weighing, move_id: str, rng: Random) -> bool:
    if len(weighing.path) <= INBORN_DEPTH:
        return False
    tried = weighing.path[INBORN_DEPTH].estimates.get(move_id)
    value = weighing.values[move_id]
    worse = max(weighing.values.values()) - value > _PLAINLY_WORSE * weighing.spread
    plainly_bad = tried is not None and tried.count >= _SEASONED_TRIES and value < 0 and worse
    return plainly_bad and rng.random() < _STUBBORNNESS
