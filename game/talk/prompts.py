"""Things that the game suggests a coach might say."""

from collections.abc import Mapping
from itertools import chain, zip_longest

# Each with the moves that it needs.
_ORDERS = {
    "when they kick, low block": ("low block",),
    "stay close": (),
    "when they block, throw": ("throw",),
    "more kicks": (),
    "after the jab, sweep": ("jab", "sweep"),
    "don't jump": ("jump",),
    "uppercut when they jump": ("uppercut",),
    "go for the legs": (),
    "keep away": (),
}
_SHOUTS = (
    "kick him",
    "good job",
    "back off",
    "not like that",
    "get in there",
    "again",
    "block",
    "finish him",
)
_OWN_MOVES = 4


def orders_to_try(moves: Mapping[str, str]) -> list[str]:
    """`moves` has each move's phrase, by its name."""
    return [order for order, needed in _ORDERS.items() if all(name in moves for name in needed)]


def things_to_say(moves: Mapping[str, str]) -> list[str]:
    """A move, a shout and an order by turns. The newest moves come first, as the hardest to guess."""
    newest = [*moves.values()][::-1][:_OWN_MOVES]
    return [each for each in chain.from_iterable(zip_longest(newest, _SHOUTS, orders_to_try(moves))) if each]
