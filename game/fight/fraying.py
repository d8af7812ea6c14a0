"""Cut the strings: points taken fray the nearest string until it snaps, and the head's goes last."""

from math import dist

from game.body.anatomy import STRINGS, Spot, String
from game.fight.corner import Corner
from game.fight.events import Snapped

# Points that each can take. The first go soon, so that a round is seen to be under way.
_STRENGTHS: dict[String, float] = {
    "lead_hand": 17,
    "rear_hand": 17,
    "lead_foot": 17,
    "rear_foot": 17,
    "head": 27,
}
WHOLE = (1.0,) * len(STRINGS)
ONE_STRING = tuple(float(string == "head") for string in STRINGS)
CUT_LIMB_SHARE = 0.9  # of its force is left to a limb whose string has snapped


def fray(corner: Corner, spot: Spot, points: float) -> list[Snapped]:
    """From a spot in the arena. What one string cannot take passes on to the next."""
    performer, snapped = corner.performer, []
    figure, near = performer.figure, (performer.facing * spot[0], spot[1])
    left = dict(zip(STRINGS, corner.strings, strict=True))
    for string in sorted(STRINGS, key=lambda each: (each == "head", dist(figure.spot(each), near))):
        if left[string] and points > 0:
            bears = left[string] * _STRENGTHS[string]
            left[string], points = max(0.0, round(bears - points, 3)) / _STRENGTHS[string], points - bears
            if not left[string]:
                snapped.append(Snapped(corner.side, string, string == "head"))
                performer.limp |= {string}
    corner.strings = tuple(left.values())
    return snapped


def string_up(corner: Corner, strings: tuple[float, ...]) -> None:
    corner.strings = strings
    corner.performer.limp = frozenset(each for each, left in zip(STRINGS, strings, strict=False) if not left)
