"""One round as it looked. It holds frames and not orders, so no change to the physics can alter it."""

from array import array
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from game.ai.learner.perception import FEATURES
from game.base.caches import cached
from game.fight import falling_floor
from game.fight.best_of import Scores, by_team, winner_of
from game.fight.events import (
    Began,
    Blocked,
    Bounced,
    Caught,
    Charged,
    Entered,
    Event,
    Fell,
    Fined,
    Grabbed,
    GripsBroken,
    Hit,
    Landed,
    Snapped,
    Swung,
    Warned,
)
from game.fight.frame import Frame
from game.fight.party import PartyRule
from game.fight.performer import LANES
from game.fight.setup import Setup, WayToWin
from game.fight.stages import Stage
from game.formats.columns import Rows, packed, unpacked
from game.formats.replay_2 import columns_for
from game.pet.look import Look
from game.replay.frame_rows import flattened, frame_in

_MOST_EVENTS = 32  # in a tick. No real one has more, and a damaged file's could stall the screen


def title_of(names: Sequence[str], teams: Sequence[int]) -> str:
    """Such as "Pip & Moth v Anvil"."""
    return " v ".join(
        " & ".join(name for name, its_team in zip(names, teams, strict=False) if its_team == team)
        for team in sorted(set(teams))
    )


class Chosen(Struct, array_like=True):
    """A move that a learning fighter made, and what it saw then."""

    tick: int
    move_id: str
    situation: bytes  # a byte for each of the recording's `features`


class Billed(Struct):
    name: str
    look: Look
    own: bool = False  # a saved fighter, which can be coached from the replay
    choices: list[Chosen] = []


class Recording(Struct):
    sides: tuple[Billed, ...]
    stage: Stage
    scores: Scores  # by seat
    ticks: int
    frames: bytes  # for each tick from 0 to `ticks`
    features: list[str] = []
    began: list[tuple[int, Began]] = []
    swings: list[tuple[int, Swung]] = []
    hits: list[tuple[int, Hit]] = []
    blocks: list[tuple[int, Blocked]] = []
    warnings: list[tuple[int, Warned]] = []
    fines: list[tuple[int, Fined]] = []
    falls: list[tuple[int, Fell]] = []
    rules: WayToWin = "timed"
    wall: float = 2.75  # m, and the tiles in each lane, as they were before a replay said
    columns: int = 7
    grabs: list[tuple[int, Grabbed]] = []
    broken_grips: list[tuple[int, GripsBroken]] = []
    bounces: list[tuple[int, Bounced]] = []
    landings: list[tuple[int, Landed]] = []
    catches: list[tuple[int, Caught]] = []
    charges: list[tuple[int, Charged]] = []
    snaps: list[tuple[int, Snapped]] = []
    entrances: list[tuple[int, Entered]] = []
    teams: tuple[int, ...] = (0, 1)  # by seat
    beaten: tuple[int, ...] = ()  # the teams that were cut down
    party: tuple[PartyRule, ...] = ()

    @property
    def title(self) -> str:
        return title_of([side.name for side in self.sides], self.teams)

    @property
    def winner(self) -> int | None:
        """A team."""
        return winner_of(by_team(self.scores, self.teams), self.beaten)

    def move_at(self, side: int, tick: int) -> str:
        """The name of the last one begun."""
        return next((each.name for at, each in reversed(self.began) if at <= tick and each.side == side), "")

    def best_strike(self) -> tuple[int, Hit] | None:
        return max(self.hits, key=lambda each: each[1].points, default=None)


_KEPT_IN: dict[type, str] = {
    Began: "began", Swung: "swings", Hit: "hits", Blocked: "blocks", Warned: "warnings", Fined: "fines",
    Fell: "falls", Grabbed: "grabs", GripsBroken: "broken_grips", Bounced: "bounces", Landed: "landings",
    Caught: "catches", Charged: "charges", Snapped: "snaps", Entered: "entrances",
}  # fmt: skip


class Recorder:
    """A round while it is being recorded."""

    def __init__(self, first: Frame) -> None:
        self._values = array("f", flattened(first))
        self._events: dict[str, list[Any]] = {name: [] for name in _KEPT_IN.values()}
        self._last = first

    def add(self, frame: Frame, events: Sequence[Event]) -> None:
        self._values.fromlist(flattened(frame))
        self._last = frame
        for event in events:
            self._events[_KEPT_IN[type(event)]].append((frame.tick, event))

    def recording(self, sides: Sequence[Billed], setup: Setup, beaten: Collection[int] = ()) -> Recording:
        columns = columns_for(len(sides))
        frames = packed(np.frombuffer(self._values, np.float32).reshape(-1, len(columns)), columns)
        return Recording(
            tuple(sides), setup.stage, self._last.scores, self._last.tick, frames, [*FEATURES],
            rules=setup.way_to_win, wall=self._last.wall, columns=falling_floor.COLUMNS,
            teams=self._last.teams, beaten=tuple(sorted(beaten)), party=tuple(sorted(setup.party)),
            **self._events,
        )  # fmt: skip


@cached(4)
def _rows_in(frames: bytes, ticks: int, fighters: int) -> Rows:
    """A round is read for its best moment, again to show it, and again for the match's highlights."""
    return unpacked(frames, ticks + 1, columns_for(fighters))


def excerpt(recording: Recording, first: int, last: int) -> Recording:
    """From one tick to another, as a recording of its own."""
    fighters = len(recording.sides)
    rows = _rows_in(recording.frames, recording.ticks, fighters)[first : last + 1]
    events = {
        name: [(tick - first, event) for tick, event in getattr(recording, name) if first < tick <= last]
        for name in _KEPT_IN.values()
    }
    under_way = {event.side: (0, event) for tick, event in recording.began if tick <= first}
    events["began"] = [*under_way.values(), *events["began"]]
    return replace(
        recording, sides=tuple(replace(each, choices=[]) for each in recording.sides), ticks=last - first,
        frames=packed(rows, columns_for(fighters)), **events,
    )  # fmt: skip


class RecordingReader:
    """A recording unpacked, to be seen at any tick."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self._rows = _rows_in(recording.frames, recording.ticks, len(recording.sides))
        self._events: dict[int, list[Event]] = {}
        for name in _KEPT_IN.values():
            for tick, event in getattr(recording, name):
                self._events.setdefault(tick, []).append(event)

    def frame(self, tick: int) -> Frame:
        recording = self.recording
        tiles = LANES * recording.columns * (recording.stage == "falling floor")
        return frame_in(
            self._rows[tick].tolist(), tick, tiles, recording.rules == "strings", recording.wall,
            recording.teams, frozenset(recording.party),
        )  # fmt: skip

    def events(self, tick: int) -> list[Event]:
        return self._events.get(tick, [])[:_MOST_EVENTS]
