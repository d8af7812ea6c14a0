"""The built-in opponents."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from game.ai import basics
from game.ai.bots import Bot, Script
from game.ai.driver import Driver


class Rival(NamedTuple):
    habit: str  # how it fights, for the player
    driver: Callable[[Random], Driver]


def _scripted(script: Script, habit: str) -> Rival:
    return Rival(habit, partial(Bot, "The rival", script))


RIVALS: dict[str, Rival] = {
    "dummy": _scripted(basics.dummy, "Stands still and takes it."),
    "random": _scripted(basics.random, "Does anything, for no reason."),
    "rusher": _scripted(basics.rusher, "Charges in and never stops swinging."),
    "turtle": _scripted(basics.turtle, "Blocks what it sees, then hits back."),
    "spacer": _scripted(basics.spacer, "Keeps its distance and kicks."),
}

# No fighter may take one of these, whether or not the rival is in this version of the game.
RESERVED_NAMES = frozenset(RIVALS) | {"novice", "average", "expert", "crane", "monkey", "shadow", "tiger"}
