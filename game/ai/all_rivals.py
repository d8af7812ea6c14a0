"""The built-in opponents."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from game.ai.bots import Bot, Script
from game.ai.driver import Driver
from game.ai.floor_safety import warily
from game.ai.masters.crane import Crane
from game.ai.masters.monkey import Monkey
from game.ai.masters.tiger import Tiger
from game.ai.rivals import basics
from game.ai.rivals.standins import AVERAGE, EXPERT, NOVICE, StandIn
from game.fight.view import View
from game.moves.repertoire import starter_repertoire


class Rival(NamedTuple):
    habit: str  # how it fights, for the player
    driver: Callable[[Random], Driver] | None  # None for the shadow, which is made from the player


def _scripted(script: Script, habit: str) -> Rival:
    return Rival(habit, partial(Bot, "The rival", script))


def _wary(script: Callable[[View, Random], str]) -> Script:
    """Or it would be hauled out of a hole and walk straight back in, after its foe."""
    return lambda view, rng: warily(view, script(view, rng), starter_repertoire())


RIVALS: dict[str, Rival] = {
    "dummy": _scripted(basics.dummy, "Stands still and takes it."),
    "random": _scripted(basics.random, "Does anything, for no reason."),
    "rusher": _scripted(_wary(basics.rusher), "Charges in and never stops swinging."),
    "turtle": _scripted(_wary(basics.turtle), "Blocks what it sees, then hits back."),
    "spacer": _scripted(_wary(basics.spacer), "Keeps its distance and kicks."),
    "novice": Rival("Slow to react, and often dithers.", partial(StandIn, NOVICE)),
    "average": Rival("Blocks the obvious and mixes it up.", partial(StandIn, AVERAGE)),
    "expert": Rival("Blocks on sight, punishes and adapts.", partial(StandIn, EXPERT)),
    "crane": Rival("Watches your limbs, slips aside, and counters the miss.", Crane),
    "monkey": Rival("Was never taught. It was bred, for a hundred generations.", Monkey),
    "shadow": Rival("Is you. It copies what you do when you pull the strings.", None),
    "tiger": Rival("Plans several exchanges ahead.", Tiger),
}

MASTERS = ("crane", "monkey", "shadow", "tiger")
