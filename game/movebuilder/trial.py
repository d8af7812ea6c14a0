"""A move tried against a dummy in the match physics, frame by frame, with its plan beside it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.base.clock import TICKS_PER_SECOND
from game.body.anatomy import LIMBS, Point, Spot
from game.fight.events import Blocked, Event, GripsBroken, Hit
from game.fight.frame import Footing, Frame
from game.lab.rehearsal import SETTLING_TICKS, Rehearsal
from game.lab.report import MOVE_ID
from game.match.bout import Bout
from game.moves.repertoire import Repertoire, starter_repertoire

DUMMY_ANSWERS: dict[str, str | None] = {
    "stands": None,
    "blocks high": "high block",
    "blocks low": "low block",
    "ducks": "duck",
    "steps aside": "step far",
    "jumps": "jump",
    **{
        f"attacks: {name}": name for name, routine in starter_repertoire().routines.items() if routine.strikes
    },
}
_IN_TIME_TICKS = 13  # before a strike lands, at which a well-timed answer begins
_LINGER_TICKS = 30  # after the move, and after whoever it sent flying has come down
_FLIGHT_TICKS = 150  # more than any flight lasts
_ALOFT = (Footing.FLYING, Footing.HELD)
_TICKS_A_FRAME = 30  # simulated ahead on each drawn frame: a long move fills in without a pause


class Trace(NamedTuple):
    """One point at one tick."""

    planned: Spot
    real: Spot
    depth: float


def seen_out(rehearsal: Rehearsal) -> Iterator[tuple[Bout, list[Event]]]:
    """Its ticks, until a moment after the moves are over and both bodies are down."""
    quiet = 0
    for bout, events in replace(rehearsal, linger=_FLIGHT_TICKS).play():
        yield bout, events
        busy = bout.round.last_tick - bout.round.tick > _FLIGHT_TICKS
        quiet = 0 if busy or any(each.footing in _ALOFT for each in bout.frame().puppets) else quiet + 1
        if quiet >= _LINGER_TICKS:
            return


class Trial:
    def __init__(self, repertoire: Repertoire, distance: float, answer: str | None, lane: int = 0) -> None:
        routine = repertoire.routines[MOVE_ID]
        self.rehearsal = Rehearsal(repertoire, MOVE_ID, distance, answer, _timing(repertoire, answer), lane)
        self.frames: list[Frame] = []
        self.events: list[list[Event]] = []
        moved: list[Point] = [
            limb.tip for limb in LIMBS if any(limb.tip in step.placed for step in routine.steps)
        ]
        strikers: list[Point] = [strike.limb for strike in routine.strikes]
        watched = strikers or moved or ["pelvis"]
        self.paths: dict[Point, list[Trace]] = {point: [] for point in watched}
        self.complete = False
        self._ticks = self._play()
        self.advance()

    def advance(self) -> None:
        for _ in range(_TICKS_A_FRAME):
            next(self._ticks, None)

    def seconds_at(self, index: int) -> float:
        return (index + SETTLING_TICKS - self.rehearsal.first_tick) / TICKS_PER_SECOND

    def outcome(self) -> str:
        if any(isinstance(event, GripsBroken) for tick in self.events for event in tick):
            return "Two throws at once break apart"
        events = [event for tick in self.events for event in tick if isinstance(event, Hit | Blocked)]
        mine = [event for event in events if event.side == 0]
        theirs = [event for event in events if event.side == 1]
        words = []
        if self.rehearsal.repertoire.routines[MOVE_ID].strikes:
            points = sum(event.points for event in mine if isinstance(event, Hit))
            words.append(f"Scores {points:.1f}" if points else "Blocked" if mine else "Misses")
        answer = self.rehearsal.answer
        if answer and starter_repertoire().routines[answer].strikes:
            hits = [event for event in theirs if isinstance(event, Hit)]
            fate = "Hit by" if hits else "Blocks" if theirs else "Escapes"
            words.append("Is thrown" if any(hit.thrown for hit in hits) else f"{fate} the {answer}")
        return ". ".join(words)

    def _play(self) -> Iterator[None]:
        for bout, events in seen_out(self.rehearsal):
            frame, performer = bout.round.frame(), bout.round.corners[0].performer
            self.frames.append(frame)
            self.events.append(events)
            for point, path in self.paths.items():
                x, y = performer.pose.shown(point)
                planned = (performer.facing * (performer.marionette.bar_x + x), y)
                path.append(Trace(planned, frame.puppets[0].arena_spot(point), performer.depth))
            yield
        self.complete = True


def _timing(repertoire: Repertoire, answer: str | None) -> int:
    """Ticks after the move that the dummy starts, so that one of them is the other's answer."""
    if answer is None:
        return 0
    if starter_repertoire().routines[answer].strikes:
        steps = repertoire.routines[MOVE_ID].steps
        return max(_IN_TIME_TICKS, steps[0].ticks + 2) - _ticks_to_land(starter_repertoire(), answer)
    return max(0, _ticks_to_land(repertoire, MOVE_ID) - _IN_TIME_TICKS)


def _ticks_to_land(repertoire: Repertoire, move_id: str) -> int:
    ticks = 0
    for step in repertoire.routines[move_id].steps:
        if step.strikes:
            return ticks + step.ticks * 3 // 4
        ticks += step.ticks
    return 0
