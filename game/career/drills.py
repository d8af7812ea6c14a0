"""Drills: the dummy feeds one cue, and the coach watches an answer take hold."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.ai.cue_book import CUE_BOOK
from game.ai.driver import Advice, Driver, Suggestion, Verdict
from game.ai.explain.situations import at_cue
from game.ai.explain.summary import taught_answer
from game.ai.learner.perception import Situation
from game.ai.learner.policy import Policy
from game.ai.learner.pupil import Pupil
from game.ai.learner.reward import Decision
from game.ai.rivals.feeder import FEEDS, Feeder, feed_of
from game.base.clock import TICK_SECONDS, to_ticks
from game.fight.events import Event, Grabbed, Hit
from game.fight.performer import COMPOSURE
from game.fight.round import Order
from game.fight.states.flying import Flying
from game.fight.view import View
from game.match.contestants import Contestant, of_fighter
from game.match.live import Entry, Fixture, Practice, endless_practice
from game.moves.move import Move
from game.moves.starters import starter_moves
from game.pet.fighter import Fighter
from game.pet.look import DUMMY_LOOK
from game.talk.orders import FoeCue
from game.talk.sentences import as_they_do

USUAL_ANSWERS = {cue: row.answer for cue, row in CUE_BOOK.items()}
RUN = 5  # of the latest attempts, by which it is judged
_ENOUGH = 4  # of them, answered with no call from the coach
_BREATHER_TICKS = to_ticks(40.0)  # after which both go back to their places, and the fighter reflects
_QUICKEST_VERDICT = 0.2  # s after a move begins. Any sooner, and it is about the one before
_CORNERED = 0.5  # m behind the dummy
_MIXED_IN: tuple[FoeCue, ...] = ("kicks", "punches", "blocks", "jumps", "backs off")
_TOPPLE = ((-1.0, 2.6), -3.0)  # m/s and radians a second: no move can lie down
_FED = "fed"  # the id of the drill's own move, among the dummy's


@dataclass(frozen=True)
class Drill:
    cue: FoeCue
    move: Move | None = None  # the one attack to show it with

    @property
    def title(self) -> str:
        return f"Against the {self.move.name}" if self.move else f"When they {as_they_do(self.cue)}"

    @property
    def subject(self) -> str:
        return self.move.name if self.move else f"they {as_they_do(self.cue)}"


class Attempt(NamedTuple):
    cue: FoeCue
    move_id: str | None  # None if it never saw the cue
    right: bool  # it gave the answer that it is being taught
    called: bool
    hurt: bool


class Progress(NamedTuple):
    answer: str | None  # the move or family that it is being taught, if the coach has shown one
    chance: float  # that it gives that answer by itself
    latest: list[Attempt]

    @property
    def mastered(self) -> bool:
        return sum(each.right and not each.called for each in self.latest) >= _ENOUGH

    @property
    def backfires(self) -> bool:
        """It gives the answer, and is mostly hit for it."""
        return 2 * sum(each.right and each.hurt for each in self.latest) > RUN


def _fixture_for(fighter: Fighter, drill: Drill, seed: int) -> Fixture:
    moves = starter_moves() | ({_FED: drill.move} if drill.move else {})
    dummy = Contestant("dummy", DUMMY_LOOK, lambda rng: Driver(), borrowed_moves=moves)
    entries = (Entry(of_fighter(fighter), "coach", learns=True), Entry(dummy))
    return endless_practice(entries, seed)


class _Drilled(Pupil):
    """It stands ready, and moves only in answer to a feed. Left to itself it would never let one begin."""

    def start_round(self, side: int) -> None:
        super().start_round(side)
        self.fed_at: float | None = None  # s into the round from which it can see the feed under way
        self.fed_cue: FoeCue | None = None
        self._answered_feed: float | None = None
        self.prompts: dict[FoeCue, Suggestion] = {}

    def choose(self, view: View) -> Order:
        cues = self._perception.cues
        cues.look(view)
        if self.fed_at is None or (cues.sightings and cues.sightings[-1][0] < self.fed_at):
            cues.answered()  # the dummy was only taking its place
        if view.my_move or (cue := cues.waiting(view.time)) is None:
            return None
        # A punch leans in before it shows, and that is not yet the thing to answer.
        if self._answered_feed == self.fed_at or cue == "gets close" != self.fed_cue:
            return None
        if prompt := self.prompts.pop(cue, None):
            self.advise(prompt, to_ticks(view.time))
        move_id = super().choose(view)
        # One move a feed, even a mere step, so that a verdict is plain. It may step in to reach, though.
        _, taught = taught_answer(self.brain, self.repertoire, cue) or (None, [])
        if prompt or not taught or move_id in taught or move_id not in self._policy.bearings.advances:
            self._answered_feed = self.fed_at
        return move_id

    def _cue_answered(self, decision: Decision) -> FoeCue | None:
        """Never what the dummy did just before, to take its place."""
        return decision.cue

    def _curious(self) -> bool:
        """It casts about for an answer only until it has been shown one."""
        return self.learns and not (self.fed_cue and taught_answer(self.brain, self.repertoire, self.fed_cue))


class DrillMatch(Practice):
    """A move that the coach calls for is held back until the cue shows. Nobody could time it by hand."""

    def __init__(self, fighter: Fighter, drills: list[Drill], seed: int) -> None:
        """With several drills, it feeds each of their cues. Only the first may have a move."""
        self.fighter, self._rng = fighter, Random(seed)
        self.called: dict[FoeCue, Suggestion] = {}
        self.attempts: list[Attempt] = []
        self._seen: dict[FoeCue, deque[Situation]] = {each.cue: deque(maxlen=RUN) for each in drills}
        super().__init__(_fixture_for(fighter, drills[0], seed))
        self._policy, dummy = Policy(self.repertoire(0)), self.repertoire(1)
        wanted = [[feed_of(each.cue, _FED, dummy)] if each.move else FEEDS[each.cue] for each in drills]
        others = [FEEDS[cue] for cue in _MIXED_IN if cue not in self._seen] or wanted
        self._pupil = _Drilled(fighter.brain, self.repertoire(0), self._rng)
        self._feeder = Feeder(wanted, others, self._ready, self._rng)
        self.hand_over(0, self._pupil)
        self.hand_over(1, self._feeder)

    def next_round(self) -> None:
        super().next_round()
        self._judged, self._hurt_at = -1, -1  # ticks: of the last feed judged, and of the last blow taken

    def _ready(self) -> bool:
        return self._pupil.fed_at is None and self.bout.round.corners[0].performer.free

    @property
    def feeding(self) -> FoeCue | None:
        """The cue that the dummy is showing now."""
        latest = self._feeder.latest
        return latest[1].cue if latest and self._pupil.fed_at is not None else None

    @property
    def due_a_breather(self) -> bool:
        """Never in the middle of a feed, or of the verdict on one."""
        fight = self.bout.round
        return self._feeder.rested(fight.tick + 1) and (
            fight.tick > _BREATHER_TICKS or fight.view(1).room_behind < _CORNERED
        )

    def advise(self, side: int, advice: Advice) -> None:
        if isinstance(advice, Suggestion):
            self.call(next(iter(self._seen)), advice)
        elif isinstance(advice, Verdict) and not advice.move:
            super().advise(side, replace(advice, move=self._answer_meant(advice)))
        else:
            super().advise(side, advice)

    def _answer_meant(self, verdict: Verdict) -> str | None:
        """It makes one move a feed, so however late a verdict comes, there is no doubt what it is for."""
        pupil = self._pupil
        given = self.bout.round.tick - to_ticks((verdict.seconds_ago + _QUICKEST_VERDICT) * pupil.pace)
        return next((each.move_id for each in reversed(pupil.decisions) if each.tick <= given), None)

    def call(self, cue: FoeCue, suggestion: Suggestion) -> None:
        """For the next time that the dummy shows this cue."""
        self.called[cue] = suggestion
        self.bout.advised[0].append(suggestion)

    def step(self) -> list[Event]:
        events, tick = super().step(), self.bout.round.tick
        if any(isinstance(event, Hit | Grabbed) and event.side == 1 for event in events):
            self._hurt_at = tick
        if self._feeder.latest and (began := self._feeder.latest[0]) != self._judged:
            (cue, *_, ticks), pupil = self._feeder.latest[1], self._pupil
            if pupil.fed_at is None:
                pupil.fed_at = (began + pupil.reaction_ticks) * TICK_SECONDS
                pupil.fed_cue = cue
                pupil.prompts = {cue: self.called[cue]} if cue in self.called else {}
                if cue == "is down":
                    self._topple()
            elif tick >= began + ticks:
                pupil.fed_at, self._judged = None, began
                self._judge(began, cue)
        return events

    def _topple(self) -> None:
        dummy = self.bout.round.corners[1].performer
        dummy.composure = COMPOSURE  # or the rules would spare it after two falls
        dummy.enter(Flying(*_TOPPLE))

    def run(self, seconds: float) -> Iterator[Attempt]:
        """With no screen. It yields each attempt as it ends, when a coach would give a verdict."""
        for _ in range(to_ticks(seconds)):
            before = len(self.attempts)
            self.step()
            yield from self.attempts[before:]
            if self.due_a_breather:
                self.finish_round()
                self.next_round()
        self.finish_round()
        self.next_round()

    def progress(self, cue: FoeCue) -> Progress:
        brain, repertoire = self.fighter.brain, self.repertoire(0)
        name, moves = taught_answer(brain, repertoire, cue) or (None, [])
        moments = self._seen[cue] or [at_cue(repertoire.stance, cue)]
        chances = [self._policy.weigh(brain, moment).chances for moment in moments]
        latest = [each for each in self.attempts if each.cue == cue and each.move_id][-RUN:]
        return Progress(
            name,
            fmean(sum(each[move_id] for move_id in moves) for each in chances),
            [each._replace(right=each.move_id in moves) for each in latest],
        )

    def _judge(self, began: int, cue: FoeCue) -> None:
        if cue not in self._seen:
            return
        routines = self.repertoire(0).routines
        seen = [each for each in self._pupil.decisions if each.tick >= began and each.cue == cue]
        _, moves = taught_answer(self.fighter.brain, self.repertoire(0), cue) or (None, [])
        telling = (each for each in seen if each.move_id in moves or not routines[each.move_id].casual)
        answer = next(telling, seen[0] if seen else None)
        if answer is None:
            self.attempts.append(Attempt(cue, None, False, False, self._hurt_at >= began))
            return
        self._seen[cue].append(answer.situation)
        if answer.called:
            self.called.pop(cue, None)
        self.attempts.append(
            Attempt(cue, answer.move_id, answer.move_id in moves, answer.called, self._hurt_at >= began)
        )
