"""A move tried against a dummy in the match physics, frame by frame, with its plan beside it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.base.clock import TICKS_PER_SECOND
from game.body.anatomy import LIMBS, Point, Spot
from game.fight.events import Blocked, Bounced, Event, GripsBroken, Hit
from game.fight.frame import Footing, Frame
from game.lab.demonstration import likely_distance
from game.lab.rehearsal import SETTLING_TICKS, Placing, Rehearsal
from game.lab.survey import MOVE_ID, struck_lanes, work_on
from game.match.bout import Bout
from game.moves.repertoire import Repertoire, starter_repertoire
from game.moves.routine import Routine


class Dummy(NamedTuple):
    answer: str | None = None  # a starter move
    placing: Placing = "open"


STANDING = Dummy()
DUMMIES: dict[str, Dummy] = {
    "stands": STANDING,
    "blocks high": Dummy("high block"),
    "blocks low": Dummy("low block"),
    "ducks": Dummy("duck"),
    "steps aside": Dummy("step far"),
    "jumps": Dummy("jump"),
    "is in the air": Dummy(placing="airborne"),
    "is against the wall": Dummy(placing="walled"),
    **{
        f"attacks: {name}": Dummy(name)
        for name, routine in starter_repertoire().routines.items()
        if routine.strikes
    },
}
_SPARRING_DISTANCE = 1.0  # m: every starter attack lands from here
_FALLING_TICKS = 38  # after it is tossed up, at which a dummy is back within reach
_IN_TIME_TICKS = 13  # before a strike lands, at which a well-timed answer begins
_LINGER_TICKS = 30  # after the move, and after whoever it sent flying has come down
_FLIGHT_TICKS = 150  # more than any flight lasts
_ALOFT = (Footing.FLYING, Footing.HELD)
TICKS_A_FRAME = 18  # simulated ahead on each drawn frame: a long move fills in without a pause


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
    def __init__(self, repertoire: Repertoire, distance: float, dummy: Dummy = STANDING) -> None:
        routine = repertoire.routines[MOVE_ID]
        delay, lane = _timing(repertoire, dummy), next(iter(struck_lanes(routine)), 0)
        self.rehearsal = Rehearsal(
            repertoire, MOVE_ID, distance, dummy.answer, delay, lane, placing=dummy.placing
        )
        self.start = self.rehearsal.first_tick - SETTLING_TICKS  # the frame from which the move sets out
        self.ticks_played: int | None = None  # once the move is over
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
        next(self._ticks)

    def advance(self, ticks: int = TICKS_A_FRAME) -> None:
        work_on(self._ticks, ticks)

    def seconds_at(self, index: int) -> float:
        return (index - self.start) / TICKS_PER_SECOND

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
            words += self._feats([event for event in mine if isinstance(event, Hit)])
        answer = self.rehearsal.answer
        if answer and starter_repertoire().routines[answer].strikes:
            hits = [event for event in theirs if isinstance(event, Hit)]
            fate = "Hit by" if hits else "Blocks" if theirs else "Escapes"
            words.append("Is thrown" if any(hit.thrown for hit in hits) else f"{fate} the {answer}")
        return ". ".join(words)

    def _feats(self, hits: list[Hit]) -> list[str]:
        feats = {
            "Off the wall": any(isinstance(event, Bounced) for tick in self.events for event in tick)
            and self.rehearsal.placing == "walled",
            "A throw": any(hit.thrown for hit in hits),
            "A juggle": any(hit.juggle for hit in hits),
            "A launch": any(hit.launches for hit in hits),
        }
        return [f"{words}!" for words, done in feats.items() if done][:1]

    def _play(self) -> Iterator[None]:
        for bout, events in seen_out(self.rehearsal):
            frame, performer = bout.round.frame(), bout.round.corners[0].performer
            if self.ticks_played is None and len(self.frames) > self.start and not frame.puppets[0].move:
                self.ticks_played = len(self.frames) - self.start - 1
            self.frames.append(frame)
            self.events.append(events)
            for point, path in self.paths.items():
                x, y = performer.pose.shown(point)
                planned = (performer.facing * (performer.marionette.bar_x + x), y)
                path.append(Trace(planned, frame.puppets[0].arena_spot(point), performer.depth))
            yield
        self.complete = True


def first_distance(routine: Routine) -> float:
    """From which to try a move, until its best is known."""
    return _SPARRING_DISTANCE if routine.kind == "defence" else likely_distance(routine)


def _timing(repertoire: Repertoire, dummy: Dummy) -> int:
    """Ticks after the move that the dummy starts, so that one of them is the other's answer."""
    if dummy.placing == "airborne":
        return _ticks_to_land(repertoire, MOVE_ID) - _FALLING_TICKS
    if (answer := dummy.answer) is None:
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
