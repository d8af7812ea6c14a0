"""A replay, format 1: the rounds of one match between two fighters."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from game.formats.columns import Column
from game.formats.fighter_2 import Look
from game.formats.move_1 import Part, Striker
from game.formats.stored import Stored, check_names

LONGEST_RECORDING_SECONDS, LONGEST_REPLAY_SECONDS, MOST_RECORDINGS = 660, 3600, 1000
_TICKS_PER_SECOND = 60

# What the numbers in a frame stand for. `strikers` and `guards` have a bit for each.
STRIKERS: tuple[Striker, ...] = get_args(Striker)
FOOTINGS = ("UP", "STAGGERED", "DOWN", "RISING")
BONES = (
    "BELLY", "CHEST", "HEAD", "LEAD_UPPER_ARM", "LEAD_FOREARM", "REAR_UPPER_ARM", "REAR_FOREARM",
    "LEAD_THIGH", "LEAD_SHIN", "REAR_THIGH", "REAR_SHIN", "LEAD_FOOT", "REAR_FOOT",
)  # fmt: skip
_PLACE, _ANGLE = Column(0.002, -4, 4), Column(0.008, -60, 60)  # m and rad: each under a pixel
_FLAGS = Column(1, 0, 2**13)
PUPPET = {
    "bones": [_PLACE, _PLACE, _ANGLE] * len(BONES), "x": [_PLACE], "depth": [Column(0.01, 0, 2)],
    "limb_depths": [Column(0.02, -1, 1)] * 4, "tensions": [Column(1 / 16, 0, 1)] * 10, "facing": [_FLAGS],
    "footing": [Column(1, 0, 3)], "strikers": [_FLAGS], "guards": [_FLAGS],
    "guard_left": [Column(0.01, 0, 1)],
}  # fmt: skip
ROUND = {
    "seconds_left": [Column(1 / 60, 0, 3600)], "scores": [Column(0.1, 0, 1e6)] * 2, "warned": [_FLAGS] * 2,
    "sudden_death": [_FLAGS], "ground": [Column(1 / 600, 0, 2)] * 21,
}  # fmt: skip
COLUMNS = [column for part in (PUPPET, PUPPET, ROUND) for columns in part.values() for column in columns]

Tick = Annotated[int, Meta(ge=0, le=LONGEST_RECORDING_SECONDS * _TICKS_PER_SECOND)]
Amount = Annotated[float, Meta(ge=-1e6, le=1e6)]
_FEW = Meta(max_length=20_000)  # of one kind in a round


class Event(Stored):
    side: Literal[0, 1]


class Began(Event):
    move_id: str
    name: str

    def __post_init__(self) -> None:
        check_names("move", self.name)


class Swung(Event):
    striker: Striker


class Penalty(Event):
    points: Amount


class Contact(Event):
    spot: tuple[Amount, Amount]
    lane: Literal[0, 1, 2]
    speed: Amount


class Hit(Contact):
    move_id: str
    striker: Striker
    part: Part
    points: Amount
    freshness: Amount
    floors: bool
    broke_guard: bool


class Billed(Stored):
    name: str
    look: Look
    own: bool = False
    choices: Annotated[list[tuple[Tick, str, bytes]], _FEW] = []  # with a move's id, and a byte a feature

    def __post_init__(self) -> None:
        check_names("fighter", self.name)


class Recording(Stored, omit_defaults=True):
    sides: tuple[Billed, Billed]
    stage: Literal["courtyard", "bamboo grove", "dojo", "falling floor"]
    scores: tuple[Amount, Amount]
    ticks: Tick
    frames: bytes  # COLUMNS, packed, for each tick from 0 to `ticks`
    features: Annotated[list[str], Meta(max_length=200)] = []
    began: Annotated[list[tuple[Tick, Began]], _FEW] = []
    swings: Annotated[list[tuple[Tick, Swung]], _FEW] = []
    hits: Annotated[list[tuple[Tick, Hit]], _FEW] = []
    blocks: Annotated[list[tuple[Tick, Contact]], _FEW] = []
    warnings: Annotated[list[tuple[Tick, Event]], _FEW] = []
    fines: Annotated[list[tuple[Tick, Penalty]], _FEW] = []
    falls: Annotated[list[tuple[Tick, Penalty]], _FEW] = []


class Replay(Stored):
    format: int
    reels: Annotated[list[Recording], Meta(min_length=1, max_length=MOST_RECORDINGS)]

    def __post_init__(self) -> None:
        ticks = sum(recording.ticks for recording in self.reels)
        if ticks > LONGEST_REPLAY_SECONDS * _TICKS_PER_SECOND + MOST_RECORDINGS:
            raise ValueError(f"it is longer than {LONGEST_REPLAY_SECONDS // 60} minutes")
