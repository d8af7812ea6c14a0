"""A replay, format 2: flight, throws, chi and strings, between walls that may be anywhere."""

from contextlib import suppress
from typing import Annotated, Any, Literal

import numpy as np
from msgspec import Meta

from game.base.errors import GameError
from game.formats import replay_1
from game.formats.columns import Column, packed, unpacked
from game.formats.replay_1 import Amount, Began, Contact, Event, Tick

FOOTINGS = (*replay_1.FOOTINGS, "FLYING", "HELD", "CATCHING", "CUT_DOWN")
Hand = Literal["lead_hand", "rear_hand"]
HOLDINGS: tuple[Hand | None, ...] = (None, "lead_hand", "rear_hand")
MOST_TILES = 45
_PLACE, _ANGLE, _FLAG = Column(0.002, -8, 8), Column(0.008, -80, 80), Column(1, 0, 1)
# `strings` are the lead and rear hand's, the lead and rear foot's, and the head's.
PUPPET = replay_1.PUPPET | {
    "bones": [_PLACE, _PLACE, _ANGLE] * len(replay_1.BONES), "x": [_PLACE],
    "footing": [Column(1, 0, len(FOOTINGS) - 1)], "spin": [_ANGLE], "strings": [Column(0.002, 0, 1)] * 5,
    "chi": [Column(0.001, 0, 1)], "charged": [_FLAG], "holding": [Column(1, 0, 2)], "catchable": [_FLAG],
}  # fmt: skip
ROUND = replay_1.ROUND | {"ground": replay_1.ROUND["ground"][:1] * MOST_TILES}
COLUMNS = [column for part in (PUPPET, PUPPET, ROUND) for columns in part.values() for column in columns]

_FEW = Meta(max_length=20_000)  # of one kind in a round


class Hit(replay_1.Hit):
    impulse: tuple[Amount, Amount] = (0.0, 0.0)
    launches: bool = False
    charged: bool = False
    thrown: bool = False
    juggle: Annotated[int, Meta(ge=0, le=9)] = 0


class Placed(Event):
    spot: tuple[Amount, Amount]
    lane: Literal[0, 1, 2]


class Grabbed(Placed):
    limb: Hand


class Snapped(Event):
    string: Literal["lead_hand", "rear_hand", "lead_foot", "rear_foot", "head"]
    last: bool


class Recording(replay_1.Recording, omit_defaults=True):
    hits: Annotated[list[tuple[Tick, Hit]], _FEW] = []  # type: ignore[assignment]
    rules: Literal["timed", "strings"] = "timed"
    wall: Annotated[float, Meta(ge=2, le=5.5)] = 2.75  # m from the middle
    columns: Annotated[int, Meta(ge=1, le=MOST_TILES // 3)] = 7  # of a falling floor's tiles, in each lane
    grabs: Annotated[list[tuple[Tick, Grabbed]], _FEW] = []
    broken_grips: Annotated[list[tuple[Tick, Placed]], _FEW] = []
    bounces: Annotated[list[tuple[Tick, Contact]], _FEW] = []
    landings: Annotated[list[tuple[Tick, Contact]], _FEW] = []
    catches: Annotated[list[tuple[Tick, Event]], _FEW] = []
    charges: Annotated[list[tuple[Tick, Began]], _FEW] = []
    snaps: Annotated[list[tuple[Tick, Snapped]], _FEW] = []


class Replay(replay_1.Replay):
    reels: Annotated[list[Recording], Meta(min_length=1, max_length=replay_1.MOST_RECORDINGS)]  # type: ignore[assignment]


def step_up(replay: dict[str, Any]) -> dict[str, Any]:
    """Each part of a row keeps its columns, and gains more at its end, which are all 0."""
    old, new = (sum(map(len, part.values())) for part in (replay_1.PUPPET, PUPPET))
    places = [*range(old), *range(new, new + old), *range(2 * new, 2 * new + len(replay_1.COLUMNS) - 2 * old)]
    for recording in replay["reels"]:
        rows = np.zeros((recording["ticks"] + 1, len(COLUMNS)), np.float32)
        with suppress(GameError):  # a damaged round stays damaged, and the others can still be watched
            rows[:, places] = unpacked(recording["frames"], len(rows), replay_1.COLUMNS)
            recording["frames"] = packed(rows, COLUMNS)
    return replay
