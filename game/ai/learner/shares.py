"""Terms in the softmax, each just as big as it must be to give some moves a certain share.

A fixed term would be lost beside the values of a veteran, and would swamp those of a newborn. Scaling a
move's chance is the same as adding to its log odds, so moves that share a term keep the tree's own order.
"""

from collections.abc import Collection

Chances = dict[str, float]  # by move id. None is ever quite 0


def share_of(chances: Chances, moves: Collection[str]) -> float:
    return sum(chances[move_id] for move_id in moves)


def set_share(chances: Chances, moves: Collection[str], share: float) -> None:
    """The other moves make room, or take it up, in proportion."""
    inside = share_of(chances, moves)
    outside = sum(chance for move_id, chance in chances.items() if move_id not in moves)
    if inside and outside:
        for move_id in chances:
            chances[move_id] *= share / inside if move_id in moves else (1 - share) / outside


def claim(chances: Chances, moves: Collection[str], part: float, pool: Collection[str] | None = None) -> None:
    """Hand these moves a part of the chances of a pool of others, or of all others."""
    inside = share_of(chances, moves)
    others = [move_id for move_id in (chances if pool is None else pool) if move_id not in moves]
    if inside:
        gain = 1 + part * share_of(chances, others) / inside
        for move_id in others:
            chances[move_id] *= 1 - part
        for move_id in moves:
            chances[move_id] *= gain


def curb(chances: Chances, moves: Collection[str], part: float) -> None:
    """Take a part of these moves' chances away."""
    set_share(chances, moves, share_of(chances, moves) * (1 - part))
