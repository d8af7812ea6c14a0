"""A fighter, format 2. Format 1 lacks only fields that have defaults, so this reads it too."""

from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, field

from game.base.names import name_key
from game.formats.move_1 import Move, Point, Target
from game.formats.stored import Stored, check_names

MOST_MOVES, MOST_FOCUS = 250, 300.0
MOST_STRETCHES, MOST_SEQUENCES = 200, 8
MOST_DECISIONS = 16_000  # about 200 rounds, and 0.6 MB
MOST_NODES, MOST_LEVELS, FEATURE_VALUES = 1200, 13, 32

Whole = Annotated[int, Meta(ge=0, le=10**12)]
Count = Annotated[float, Meta(ge=0, le=1e12)]
Faded = Annotated[float, Meta(ge=0, le=1e9)]
Points = Annotated[float, Meta(ge=-1e6, le=1e6)]
Leaning = Annotated[float, Meta(ge=-1, le=1)]
MoveId = Annotated[str, Meta(min_length=1, max_length=40)]
Slot = Annotated[str, Meta(pattern=r"^(forward |back )?[1-6]\Z")]
Silk = Literal["crimson", "azure", "jade", "amber", "violet", "ivory", "rose", "ash"]
Headgear = Literal[
    "topknot", "straw hat", "buns", "horns", "plume", "bare",
    "lotus", "cat ears", "visor", "helmet", "scholar's cap", "halo", "crown",
]  # fmt: skip
Trait = Literal["attacks", "kicks", "low", "counters", "defences", "dodges", "seconds"]
Feature = Literal[
    "distance", "lane_offset", "lane", "room_behind", "foe_room_behind", "lead", "time_left", "last_hit",
    "warned", "foe_advance", "foe_head_column", "foe_head_row", "foe_lead_hand_column", "foe_lead_hand_row",
    "foe_rear_hand_column", "foe_rear_hand_row", "foe_lead_foot_column", "foe_lead_foot_row",
    "foe_rear_foot_column", "foe_rear_foot_row", "my_head_row", "my_lead_hand_row", "my_lead_foot_row",
    "ground_here", "ground_ahead", "ground_behind",
]  # fmt: skip


class Look(Stored):
    silk: Silk = "crimson"
    headgear: Headgear = "topknot"
    face: Literal["bright", "sleepy", "lashes", "whiskers", "beard", "painted"] = "bright"
    timber: Literal["maple", "cherry", "walnut", "birch"] = "maple"
    belt: Literal["white", "yellow", "orange", "green", "blue", "purple", "brown", "black"] = "white"
    trousers: Silk | None = None


class Stretch(Stored, array_like=True):
    """Some rounds in a row."""

    rounds: Annotated[int, Meta(ge=1, le=10**12)]
    wins: Whole
    margin: Annotated[float, Meta(ge=-1e15, le=1e15)]  # points for, less points against


class Record(Stored):
    wins: Whole = 0
    losses: Whole = 0
    draws: Whole = 0
    uses: dict[str, Whole] = {}  # by move id
    curve: Annotated[list[Stretch], Meta(max_length=MOST_STRETCHES)] = []
    # These fade, so that they tell of the last dozen rounds or so.
    form: Leaning = 0.0  # 1 after only wins, -1 after only losses
    traits: dict[Trait, Faded] = {}
    landed: dict[str, Faded] = {}  # by move id
    sequences: Annotated[list[tuple[str, str, Faded]], Meta(max_length=MOST_SEQUENCES)] = []  # the best first


class Node(Stored, omit_defaults=True):
    estimates: dict[str, tuple[Count, Points, Points]] = {}  # by move id: count, value and strike
    visits: Whole = 0
    spread: Count = 0.0
    praise: dict[str, tuple[Count, Count]] = {}  # given and expected
    scolding: dict[str, Count] = {}
    feature: Feature | None = None
    edges: list[Annotated[int, Meta(gt=0, lt=FEATURE_VALUES)]] = []
    children: dict[int, "Node"] = {}
    examined: Whole = 0

    def __post_init__(self) -> None:
        if self.edges != sorted(set(self.edges)):
            raise ValueError("a branch's `edges` must rise")
        if not all(self.feature and 0 <= key <= len(self.edges) for key in self.children):
            raise ValueError("a branch's `children` do not match its `edges`")


class SavedMemory(Stored):
    """One column of bytes for each thing remembered, oldest first."""

    features: dict[str, bytes] = {}  # a byte a decision
    move_ids: Annotated[list[str], Meta(max_length=65_535)] = []
    moves: bytes = b""  # little-endian 16-bit places in `move_ids`
    outcomes: bytes = b""  # little-endian 16-bit hundredths of a point
    strikes: bytes = b""

    def __post_init__(self) -> None:
        count = len(self.moves) // 2
        lengths = {len(self.moves), len(self.outcomes), len(self.strikes)}
        lengths |= {2 * len(column) for column in self.features.values()}
        if lengths != {2 * count} or count > MOST_DECISIONS:
            raise ValueError("the columns of the brain's `memory` differ in length")
        if count and np.frombuffer(self.moves, "<u2").max() >= len(self.move_ids):
            raise ValueError("the brain's `memory` holds a move that it does not name")


class Brain(Stored):
    tree: Node | None = None  # None: a newborn's
    memory: SavedMemory = field(default_factory=SavedMemory)

    def __post_init__(self) -> None:
        level, count = [self.tree or Node()], 0
        for _ in range(MOST_LEVELS):
            count += len(level)
            level = [child for node in level for child in node.children.values()]
        if level or count > MOST_NODES:
            raise ValueError("the brain's `tree` is bigger than any fighter grows")


class Fighter(Stored):
    format: int
    name: str
    revision: Whole
    look: Look
    record: Record
    stance: dict[Point, Target]
    slots: dict[Slot, MoveId]
    moves: Annotated[dict[MoveId, Move], Meta(max_length=MOST_MOVES)]
    phrases: dict[MoveId, str]
    focus: Annotated[float, Meta(ge=0, le=MOST_FOCUS)]
    brain: Brain
    exams: Annotated[int, Meta(ge=0, le=1000)] = 0
    warmth: Leaning = 0.0

    def __post_init__(self) -> None:
        check_names("fighter", self.name)
        check_names("phrase", *self.phrases.values())
        if len({name_key(move.name) for move in self.moves.values()}) < len(self.moves):
            raise ValueError("two `moves` have the same name")
        for move_id in ("forward", "back", "step near", "step far", *self.slots.values(), *self.phrases):
            if move_id not in self.moves:
                raise ValueError(f"the move {move_id!r} is missing from `moves`")
