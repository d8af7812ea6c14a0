"""One round with a driver in each seat. Live play, previews and sparring all run this."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from game.ai.driver import Advice, Driver, Suggestion
from game.ai.learner.pupil import Pupil
from game.ai.learner.reward import Decision
from game.ai.puppeteer import Puppeteer
from game.ai.tactics.captain import Plan
from game.base.clock import TICK_SECONDS, to_ticks
from game.fight.best_of import Scores
from game.fight.conduct import Conduct
from game.fight.events import Began, Event
from game.fight.frame import Frame
from game.fight.round import Ending, Order, Round
from game.fight.setup import ROUND_SECONDS, Setup
from game.fight.stages import Stage
from game.fight.states.flying import Flying
from game.fight.view import View
from game.match.crowd import Crowd
from game.moves.repertoire import Repertoire
from game.pet.record import Foe, Record
from game.replay.recording import Billed, Chosen, Recorder, Recording

_AFTERMATH_TICKS = to_ticks(2.5)

Coach = Callable[[View], Advice | None]  # a scripted one, asked on every tick


@dataclass
class Seat:
    repertoire: Repertoire
    driver: Driver
    coach: Coach | None = None

    @property
    def pupil(self) -> Pupil | None:
        driver = self.driver
        return (
            driver.pupil if isinstance(driver, Puppeteer) else driver if isinstance(driver, Pupil) else None
        )


@dataclass(frozen=True)
class Result:
    scores: Scores  # by seat
    uses: tuple[Counter[str], ...]  # moves begun, by id
    ticks: int
    winner: int | None  # a team
    ending: Ending
    conduct: tuple[Conduct, ...] = field(compare=False)
    recording: Recording | None = None
    decisions: tuple[list[Decision], ...] = field(compare=False, default=())  # of those that are learning

    def enter_in(self, record: Record, side: int, foe: Foe | None = None) -> None:
        """Of a duel."""
        won = None if self.winner is None else self.winner == side
        if foe:
            record.meet(foe.key, won)
        if foe and foe.rating:
            weight = min(1.0, self.ticks * TICK_SECONDS / ROUND_SECONDS)
            record.rate(foe.rating, self.scores[side], self.scores[1 - side], weight)
        record.add(self.scores[side], self.scores[1 - side], self.uses[side], won)
        record.note(self.conduct[side], self.ticks * TICK_SECONDS)


class Bout:
    def __init__(
        self,
        seats: Sequence[Seat],
        setup: Setup,
        billed: Sequence[Billed] | None = None,
        plans: Sequence[Plan] = (),
    ) -> None:
        """With `billed`, the round is recorded. `plans` are the teams' tactics, if there is a crowd."""
        self.seats, self._sides = tuple(seats), range(len(seats))
        self.round = Round([seat.repertoire for seat in seats], setup)
        self.crowd = Crowd(self.round, plans) if self.round.crowded else None
        self._billed = billed
        self._recorder = Recorder(self.round.frame()) if billed else None
        self.conduct = tuple(Conduct(side, seat.repertoire) for side, seat in enumerate(seats))
        self.advised: tuple[list[Advice], ...] = tuple([] for _ in seats)
        self._uses: tuple[Counter[str], ...] = tuple(Counter() for _ in seats)
        for side, seat in enumerate(self.seats):
            seat.driver.start_round(side)

    @property
    def stage(self) -> Stage:
        return self.round.setup.stage

    @property
    def over(self) -> bool:
        return self.round.over

    def frame(self) -> Frame:
        return self.round.frame()

    def advise(self, side: int, advice: Advice) -> None:
        """The one way in for keys, pads, voice and scripted coaches."""
        self.advised[side].append(advice)
        if self.crowd and isinstance(advice, Suggestion):
            self.crowd.heed(side)
        self.seats[side].driver.advise(advice, self.round.tick)

    def step(self) -> list[Event]:
        if self.crowd:
            self.crowd.look(seat.driver for seat in self.seats)
        events = self.round.step([self._order(side) for side in self._sides])
        if events:
            for event in events:
                if isinstance(event, Began):
                    self._uses[event.side][event.move_id] += 1
            for side, seat in enumerate(self.seats):
                if noticed := self.crowd.noticed_by(side, events) if self.crowd else events:
                    seat.driver.observe(self.round.tick, noticed)
                    self.conduct[side].observe(self.round.tick, noticed)
        if self._recorder:
            self._recorder.add(self.round.frame(), events)
        return events

    def _order(self, side: int) -> Order:
        seat, fight = self.seats[side], self.round
        if fight.over:
            return None  # after the bell, moves under way only run out
        if seat.coach and (advice := seat.coach(fight.view(side))):
            self.advise(side, advice)
        performer = fight.corners[side].performer
        if performer.free or (seat.driver.impatient and performer.interruptible):
            if self.crowd:
                return self.crowd.order(side, seat.driver)
            return seat.driver.choose(fight.view(side, seat.driver.reaction_ticks))
        if isinstance(performer.state, Flying):
            return seat.driver.catch(fight.view(side, seat.driver.reaction_ticks))
        if seat.driver.watchful:
            seat.driver.glance(fight.view(side, seat.driver.reaction_ticks))
        return None

    def finish(self) -> Result:
        """Let the drivers learn their last from the round, at the bell or when it is abandoned."""
        for seat in self.seats:
            seat.driver.end_round(self.round.tick)
        return Result(
            self.round.scores,
            self._uses,
            min(self.round.tick, self.round.last_tick),
            self.round.winner,
            self.round.ending,
            self.conduct,
            self.recording(),
            tuple(seat.pupil.decisions if seat.pupil and seat.pupil.learns else [] for seat in self.seats),
        )

    def recording(self) -> Recording | None:
        """Of the round so far."""
        if not (self._recorder and self._billed):
            return None
        for seat, billed in zip(self.seats, self._billed, strict=True):
            if seat.pupil and billed.own and self.round.setup.teaches and not self.crowd:
                billed.choices = [
                    Chosen(each.tick, each.move_id, bytes(each.situation)) for each in seat.pupil.decisions
                ]
        return self._recorder.recording(self._billed, self.round.setup, self.round.beaten)

    def play(self) -> Result:
        while not self.round.over:
            self.step()
        # A recording goes on until the one who was cut down has fallen, but never past the bell.
        for _ in range(min(_AFTERMATH_TICKS, self.round.unspent_ticks) if self._recorder else 0):
            self.step()
        return self.finish()
