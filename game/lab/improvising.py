"""A move made up on the spot: the best of a few wild tries. Meditation takes fifty times as long."""

from collections.abc import Collection
from random import Random

from msgspec.structs import replace

from game.body.anatomy import sideless
from game.lab.invention import RESTYLINGS, Manner, name_for
from game.lab.report import landings, rehearsed
from game.lab.survey import MOVE_ID, points_of
from game.moves.move import Move
from game.moves.mutation import tweaked
from game.moves.stance import Stance

_TRIES = 5
_SPACING = 0.2  # m between the distances tried


def improvised(parent: Move, manner: Manner, stance: Stance, taken: Collection[str], rng: Random) -> Move:
    """It keeps its parent's sort of limb and its target. Failing all else, it is its parent by a new name."""

    def like_parent(move: Move) -> bool:
        mine, its = move.strikes[0], parent.strikes[0]
        same_limb = sideless(mine.limb) == sideless(its.limb)
        return manner != "plain" or (same_limb and mine.target == its.target)

    children = (tweaked(RESTYLINGS[manner](parent, rng), rng) for _ in range(20 * _TRIES))
    tries = [child for _, child in zip(range(_TRIES), filter(like_parent, children), strict=False)]
    worth, best = max(
        ((_worth(each, stance), each) for each in tries), key=lambda each: each[0], default=(0, parent)
    )
    best = best if worth else parent
    return replace(best, name=name_for(best, rng.choice(("points", "reach", "time to contact")), taken, rng))


def _worth(move: Move, stance: Stance) -> float:
    """Points for its time, over all the distances that it lands from."""
    repertoire = rehearsed(move, stance)
    return sum(map(points_of, landings(repertoire, _SPACING))) / repertoire.routines[MOVE_ID].ticks ** 2
