"""A fighter, format 3: an id, a signature, orders, lessons for cues, moves of format 2."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.formats import fighter_2
from game.formats.fighter_2 import MOST_MOVES, Count, MoveId, Whole
from game.formats.move_2 import Move
from game.formats.stored import Stored

Feature = Literal[fighter_2.Feature, "chi", "foe_chi", "foe_shape", "foe_cue"]
Cue = Literal["jumps", "kicks", "punches", "blocks", "grabs", "gets close", "backs off", "is down"]
MOST_ORDERS = 24
Slot = Annotated[str, Meta(pattern=r"^((forward ){0,2}|(back ){1,2})[1-8]\Z")]
FIRST_STARTERS = (
    "guard", "forward", "back", "step near", "step far", "jump", "duck", "high block", "low block",
    "jab", "cross", "hook", "uppercut", "front kick", "high kick", "sweep",
)  # fmt: skip


class Node(fighter_2.Node, omit_defaults=True):
    feature: Feature | None = None  # type: ignore[assignment]
    children: dict[int, "Node"] = {}  # type: ignore[assignment]


class Order(Stored, omit_defaults=True):
    kind: Literal["when", "after", "never", "more", "less", "range", "aim"]
    move: MoveId | None = None  # or a family, as `first` may be
    cue: Cue | None = None
    first: MoveId | None = None
    range: Literal["close", "far"] | None = None
    aim: Literal["head", "body", "legs"] | None = None
    chances: Whole = 0
    followed: Whole = 0
    hurt: Whole = 0
    won: Count = 0.0
    lost: Count = 0.0

    def __post_init__(self) -> None:
        needs = {"when": ("cue", "move"), "after": ("first", "move"), "range": ("range",), "aim": ("aim",)}
        for name in needs.get(self.kind, ("move",)):
            if getattr(self, name) is None:
                raise ValueError(f"an order of the kind {self.kind!r} needs its `{name}`")


class Lesson(Stored):
    praise: dict[str, tuple[Count, Count]] = {}  # by move id: given and expected
    scolding: dict[str, Count] = {}


class Brain(fighter_2.Brain):
    tree: Node | None = None
    orders: Annotated[list[Order], Meta(max_length=MOST_ORDERS)] = []  # the oldest first
    lessons: dict[Cue, Lesson] = {}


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
