"""One row for each cue: how it is drilled, what answers it, and how soon."""

from math import inf
from typing import NamedTuple

from game.talk.orders import FoeCue


class CueRow(NamedTuple):
    answer: str  # a sound one among the starter moves, for a coach who has no idea yet
    ways: tuple[tuple[str, ...], ...]  # for the dummy to show it: each is moves, one straight after another
    near: float  # m between pelvises, from which the dummy does so
    far: float
    # From when a fighter sees it, for most starter moves that show it: the seconds until its blow arrives,
    # and until the foe can act again. Without them, it lasts for as long as the foe likes.
    blow: float = inf
    over: float = inf
    seconds: float = 1.1  # by which, in a drill, it has been seen and answered, and has landed


CUE_BOOK: dict[FoeCue, CueRow] = {
    "jumps": CueRow("uppercut", (("jump",),), 0.8, 1.15, over=0.38),
    # Only kicks that one answer can stop. A high kick, which needs another, is a drill of its own.
    "kicks": CueRow("low block", (("front kick",), ("sweep",)), 0.95, 1.3, blow=0.15, over=0.65),
    # From just out of reach: a punch lands before a block can answer it, so the lesson is to hit back.
    "punches": CueRow("front kick", (("cross",), ("hook",)), 1.28, 1.52, blow=0.0, over=0.43),
    "blocks": CueRow("throw", (("high block",) * 2, ("low block",) * 2), 0.8, 1.15),
    "grabs": CueRow("jab", (("throw",),), 0.75, 1.1, blow=0.05, over=0.9),  # within a jab's reach
    "gets close": CueRow("front kick", (("forward",) * 4,), 1.55, 1.9),
    "backs off": CueRow("front kick", (("back",) * 3,), 0.7, 1.2),
    "is down": CueRow("back", (("guard",),), 0.8, 1.1, seconds=1.6),  # its strings are dropped for it
}
