"""A replay, format 2: flight, throws, chi and strings, for two to four, with the walls anywhere."""

from contextlib import suppress
from itertools import takewhile
from typing import Annotated, Any, Literal

import numpy as np
from msgspec import Meta

from game.base.errors import GameError
from game.formats import replay_1
from game.formats.columns import Column, packed, unpacked
from game.formats.move_1 import Striker
from game.formats.replay_1 import Amount, Billed, Tick
from game.formats.stored import Stored

FOOTINGS = (*replay_1.FOOTINGS, "FLYING", "HELD", "CATCHING", "CUT_DOWN")
Hand = Literal["lead_hand", "rear_hand"]
HOLDINGS: tuple[Hand | None, ...] = (None, "lead_hand", "rear_hand")
MOST_TILES, MOST_FIGHTERS = 45, 4
Seat = Literal[0, 1, 2, 3]
PartyRule = Literal["low gravity", "ice", "bouncy walls", "one string", "endless chi"]
_PLACE, _ANGLE, _FLAG = Column(0.002, -8, 8), Column(0.008, -80, 80), Column(1, 0, 1)
# `strings` are the lead and rear hand's, the lead and rear foot's, and the head's.
PUPPET = replay_1.PUPPET | {
    "bones": [_PLACE, _PLACE, _ANGLE] * len(replay_1.BONES), "x": [_PLACE],
    "footing": [Column(1, 0, len(FOOTINGS) - 1)], "spin": [_ANGLE], "strings": [Column(0.002, 0, 1)] * 5,
    "chi": [Column(0.001, 0, 1)], "charged": [_FLAG], "holding": [Column(1, 0, 2)], "catchable": [_FLAG],
    "target": [Column(1, 0, MOST_FIGHTERS - 1)], "spares": [Column(1, 0, 999)], "spared": [_FLAG],
}  # fmt: skip
_FEW = Meta(max_length=20_000)  # of one kind in a round
_EACH_SEAT = Meta(min_length=2, max_length=MOST_FIGHTERS)


def round_part(fighters: int) -> dict[str, list[Column]]:
    counts = {"scores": fighters, "warned": fighters, "ground": MOST_TILES}
    return {name: columns[:1] * counts.get(name, 1) for name, columns in replay_1.ROUND.items()}


def columns_for(fighters: int) -> list[Column]:
    parts = (*[PUPPET] * fighters, round_part(fighters))
    return [column for part in parts for columns in part.values() for column in columns]


class Event(Stored):
    side: Seat


class Began(replay_1.Began):
    side: Seat  # type: ignore[assignment]


class Swung(Event):
    striker: Striker


class Penalty(Event):
    points: Amount


class Placed(Event):
    spot: tuple[Amount, Amount]
    lane: Literal[0, 1, 2]


class Contact(Placed):
    speed: Amount


class Blocked(Contact):
    victim: Seat = 1


class Hit(replay_1.Hit):
    side: Seat  # type: ignore[assignment]
    impulse: tuple[Amount, Amount] = (0.0, 0.0)
    launches: bool = False
    charged: bool = False
    thrown: bool = False
    juggle: Annotated[int, Meta(ge=0, le=9)] = 0
    victim: Seat = 1
    friendly: bool = False
    missile: Seat | None = None


class Grabbed(Placed):
    limb: Hand
    victim: Seat = 1


class Snapped(Event):
    string: Literal["lead_hand", "rear_hand", "lead_foot", "rear_foot", "head"]
    last: bool


class Recording(replay_1.Recording, omit_defaults=True):
    sides: Annotated[tuple[Billed, ...], _EACH_SEAT]  # type: ignore[assignment]
    scores: Annotated[tuple[Amount, ...], _EACH_SEAT]  # type: ignore[assignment]
    began: Annotated[list[tuple[Tick, Began]], _FEW] = []  # type: ignore[assignment]
    swings: Annotated[list[tuple[Tick, Swung]], _FEW] = []  # type: ignore[assignment]
    hits: Annotated[list[tuple[Tick, Hit]], _FEW] = []  # type: ignore[assignment]
    blocks: Annotated[list[tuple[Tick, Blocked]], _FEW] = []  # type: ignore[assignment]
    warnings: Annotated[list[tuple[Tick, Event]], _FEW] = []  # type: ignore[assignment]
    fines: Annotated[list[tuple[Tick, Penalty]], _FEW] = []  # type: ignore[assignment]
    falls: Annotated[list[tuple[Tick, Penalty]], _FEW] = []  # type: ignore[assignment]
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
    entrances: Annotated[list[tuple[Tick, Placed]], _FEW] = []
    teams: Annotated[tuple[Seat, ...], _EACH_SEAT] = (0, 1)  # by seat
    beaten: Annotated[tuple[Seat, ...], Meta(max_length=MOST_FIGHTERS - 1)] = ()  # teams that were cut down
    party: Annotated[tuple[PartyRule, ...], Meta(max_length=5)] = ()

    def __post_init__(self) -> None:
        count, teams = len(self.sides), set(self.teams)
        if not len(self.scores) == len(self.teams) == count or teams != set(range(max(2, len(teams)))):
            raise ValueError("its scores and teams are not those of its fighters")
        lists = (getattr(self, name) for name in self.__struct_fields__ if name != "features")
        events = [event for each in lists if isinstance(each, list) for _, event in each]
        if any(
            (getattr(each, role, 0) or 0) >= count
            for each in events
            for role in ("side", "victim", "missile")
        ):
            raise ValueError("something happens in it to a fighter who is not there")


class Replay(replay_1.Replay):
    reels: Annotated[list[Recording], Meta(min_length=1, max_length=replay_1.MOST_RECORDINGS)]  # type: ignore[assignment]


def step_up(replay: dict[str, Any]) -> dict[str, Any]:
    """Each part of a row keeps its columns, and gains more at its end, which are all 0 but the target."""
    columns, before_target = columns_for(2), takewhile(lambda name: name != "target", PUPPET)
    target = sum(len(PUPPET[name]) for name in before_target)
    old, new = (sum(map(len, part.values())) for part in (replay_1.PUPPET, PUPPET))
    places = [*range(old), *range(new, new + old), *range(2 * new, 2 * new + len(replay_1.COLUMNS) - 2 * old)]
    for recording in replay["reels"]:
        for _, event in (*recording.get("hits", ()), *recording.get("blocks", ())):
            event["victim"] = 1 - event["side"]
        rows = np.zeros((recording["ticks"] + 1, len(columns)), np.float32)
        rows[:, target] = 1
        with suppress(GameError):  # a damaged round stays damaged, and the others can still be watched
            rows[:, places] = unpacked(recording["frames"], len(rows), replay_1.COLUMNS)
            recording["frames"] = packed(rows, columns)
    return replay
