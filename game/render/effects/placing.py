"""Finds places for bubbles, numbers and banners, so that none covers a face or another."""

from collections.abc import Sequence

from pygame import FRect

_GAP = 3  # pixels round each


def free_place(wanted: FRect, taken: Sequence[FRect], room: FRect) -> FRect | None:
    """The nearest to where it is wanted, or None if there is none.

    The nearest place is always flush with the edges of what is in the way, so only those are tried.
    """
    wanted = wanted.clamp(room)
    if wanted.collidelist(taken) < 0:
        return wanted
    lefts, tops = {wanted.left}, {wanted.top}
    for each in taken:
        lefts |= {each.left - _GAP - wanted.width, each.right + _GAP}
        tops |= {each.top - _GAP - wanted.height, each.bottom + _GAP}
    places = (FRect((left, top), wanted.size).clamp(room) for left in lefts for top in tops)
    return min(
        (place for place in places if place.collidelist(taken) < 0),
        key=lambda place: (place.x - wanted.x) ** 2 + (place.y - wanted.y) ** 2,
        default=None,
    )
