"""A fighter, format 3: an id, a signature, moves of format 2, and more for its tree to branch on."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.formats import fighter_2
from game.formats.fighter_2 import MOST_MOVES, MoveId
from game.formats.move_2 import Move

Feature = Literal[fighter_2.Feature, "chi", "foe_chi", "foe_shape"]
Slot = Annotated[str, Meta(pattern=r"^((forward ){0,2}|(back ){1,2})[1-8]\Z")]
FIRST_STARTERS = (
    "guard", "forward", "back", "step near", "step far", "jump", "duck", "high block", "low block",
    "jab", "cross", "hook", "uppercut", "front kick", "high kick", "sweep",
)  # fmt: skip


class Node(fighter_2.Node, omit_defaults=True):
    feature: Feature | None = None  # type: ignore[assignment]
    children: dict[int, "Node"] = {}  # type: ignore[assignment]


class Brain(fighter_2.Brain):
    tree: Node | None = None


class Fighter(fighter_2.Fighter):
    moves: Annotated[dict[MoveId, Move], Meta(max_length=MOST_MOVES)]  # type: ignore[assignment]
    slots: dict[Slot, MoveId]
    brain: Brain
    id: Annotated[str, Meta(max_length=40)] = ""  # tells it from another that has since taken its name
    signature: MoveId = "uppercut"
    # The starter moves that it has been given, kept or not. It gains any newer ones when it is opened.
    starters: Annotated[list[MoveId], Meta(max_length=MOST_MOVES)] = field(
        default_factory=lambda: [*FIRST_STARTERS]
    )
