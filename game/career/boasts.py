"""What a fighter did in a match that is worth telling everyone."""

from collections.abc import Collection
from heapq import nlargest

from game.fight.conduct import Conduct, Feat

_MOST = 4
# The words for one and for several, and how many of it make an ordinary round.
_FEATS: dict[Feat, tuple[str, str, float]] = {
    "strings_cut": ("string cut", "strings cut", 1),
    "signatures": ("signature move", "signature moves", 0.5),
    "wall_bounces": ("wall bounce", "wall bounces", 0.5),
    "throws": ("throw", "throws", 1),
    "launches": ("launch", "launches", 1),
    "knockdowns": ("knockdown", "knockdowns", 4),
    "blocks": ("block", "blocks", 5),
}


def boasts(rounds: Collection[Conduct]) -> list[str]:
    """The most remarkable first."""
    counts = {feat: count for feat in _FEATS if (count := sum(each.feats[feat] for each in rounds))}
    best = nlargest(_MOST, counts, key=lambda feat: counts[feat] / _FEATS[feat][2])
    return [f"{counts[feat]} {_FEATS[feat][0] if counts[feat] == 1 else _FEATS[feat][1]}" for feat in best]
