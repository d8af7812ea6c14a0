"""The moves that every fighter is born with. They are ordinary move files."""

from functools import cache

from game.base.paths import ASSETS
from game.moves.file import read_move
from game.moves.move import Move

STARTER_NAMES = (
    "guard", "forward", "back", "step near", "step far", "jump", "duck", "high block", "low block",
    "jab", "cross", "hook", "uppercut", "front kick", "high kick", "sweep", "throw", "flip kick",
)  # fmt: skip
FIRST_SIGNATURE = "uppercut"


@cache
def starter_moves() -> dict[str, Move]:
    """By id. A starter's id is the name that it is born with."""
    folder = ASSETS / "moves"
    return {name: read_move(folder / f"{name.replace(' ', '_')}.json") for name in STARTER_NAMES}
