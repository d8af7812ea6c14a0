"""After a round together, an elder goes over it with its pupil."""

from collections.abc import Iterable

from game.ai.learner.qtree import INBORN_DEPTH, Estimate, path_to
from game.ai.learner.reward import Decision
from game.pet.fighter import Fighter

_TELLING = 3.0  # tries of its own, that being told once is worth


def is_elder_of(elder: Fighter, pupil: Fighter) -> bool:
    taught = any(each.name == pupil.name for each in elder.life.pupils)
    return taught and any(each.name == elder.name for each in pupil.life.elders[-1:])


def go_over(decisions: Iterable[Decision], pupil: Fighter, foe: Fighter | None) -> None:
    """For each broad situation that the pupil was in, its elder tells it what every move is worth there."""
    if foe is None or not is_elder_of(foe, pupil):
        return
    shared = [key for key, move in pupil.moves.items() if foe.moves.get(key) == move]
    places = {
        id(mine): (mine, theirs)
        for each in decisions
        for mine, theirs in zip(
            path_to(pupil.brain.tree, each.situation)[: INBORN_DEPTH + 1],
            path_to(foe.brain.tree, each.situation),
            strict=False,
        )
    }
    for mine, theirs in places.values():
        for move_id in shared:
            told, own = theirs.estimates.get(move_id), mine.estimates.get(move_id, Estimate(0.0, 0.0, 0.0))
            if told and (weight := min(_TELLING, told.count - own.count)) > 0:
                own.count += weight
                own.value += (told.value - own.value) * weight / own.count
                own.strike += (told.strike - own.strike) * weight / own.count
                mine.estimates[move_id] = own
