"""One round with a driver in each seat. Live play, previews and sparring all run this."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from game.ai.driver import Advice, Driver
from game.fight.events import Began, Event
from game.fight.round import Order, Round, Setup
from game.fight.view import View
from game.moves.repertoire import Repertoire

Coach = Callable[[View], Advice | None]  # a scripted one, asked on every tick


@dataclass
class Seat:
    repertoire: Repertoire
    driver: Driver
    coach: Coach | None = None


@dataclass(frozen=True)
class Result:
    scores: tuple[float, float]
    uses: tuple[Counter[str], Counter[str]]  # moves begun, by id
    ticks: int


class Bout:
    def __init__(self, first: Seat, second: Seat, setup: Setup) -> None:
        self.seats = (first, second)
        self.round = Round((first.repertoire, second.repertoire), setup)
        self.advised = [0, 0]  # times, by side
        self._uses: tuple[Counter[str], Counter[str]] = (Counter(), Counter())
        for side, seat in enumerate(self.seats):
            seat.driver.start_round(side)

    def advise(self, side: int, advice: Advice) -> None:
        """The one way in for keys, pads, voice and scripted coaches."""
        self.advised[side] += 1
        self.seats[side].driver.advise(advice, self.round.tick)

    def step(self) -> list[Event]:
        events = self.round.step((self._order(0), self._order(1)))
        if events:
            for event in events:
                if isinstance(event, Began):
                    self._uses[event.side][event.move_id] += 1
            for seat in self.seats:
                seat.driver.observe(self.round.tick, events)
        return events

    def _order(self, side: int) -> Order:
        seat, fight = self.seats[side], self.round
        if fight.over:
            return None  # after the bell, moves under way only run out
        if seat.coach and (advice := seat.coach(fight.view(side))):
            self.advise(side, advice)
        performer = fight.corners[side].performer
        if performer.free or (seat.driver.impatient and performer.interruptible):
            return seat.driver.choose(fight.view(side, seat.driver.reaction_ticks))
        return None

    def finish(self) -> Result:
        """Let the drivers learn their last from the round, at the bell or when it is abandoned."""
        for seat in self.seats:
            seat.driver.end_round(self.round.tick)
        return Result(self.round.scores, self._uses, min(self.round.tick, self.round.last_tick))

    def play(self) -> Result:
        for _ in range(self.round.last_tick - self.round.tick):
            self.step()
        return self.finish()
