"""A match with people in the seats: who drives each fighter, and what is kept of each round."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from game.ai.habits import habits_of, what_changed
from game.ai.pupil import Pupil
from game.ai.puppeteer import Puppeteer
from game.clock import TICK_SECONDS
from game.dojo.bout import Bout, Seat
from game.dojo.contestants import Contestant
from game.fight.match import Match
from game.fight.round import ROUND_SECONDS, Setup
from game.pet.fighter import Fighter

Mode = Literal["puppet", "coach", "alone"]


@dataclass(frozen=True)
class Entry:
    """One seat's fighter, and how it is driven."""

    contestant: Contestant
    mode: Mode = "alone"
    learns: bool = False


@dataclass(frozen=True)
class Fixture:
    entries: tuple[Entry, Entry]
    seed: int
    seconds: float = ROUND_SECONDS
    best_of: int = 3


class LiveMatch:
    def __init__(self, fixture: Fixture) -> None:
        self.fixture = fixture
        self.match = Match(fixture.best_of)
        first, second = (
            self._seat(entry, Random(f"{fixture.seed} {side}")) for side, entry in enumerate(fixture.entries)
        )
        self.seats = (first, second)
        self._habits = {
            side: habits_of(fighter.brain, self.seats[side].repertoire)
            for side, fighter in self.learners().items()
        }
        self.bout = Bout(first, second, Setup(fixture.seconds))
        self._finished = False

    @staticmethod
    def _seat(entry: Entry, rng: Random) -> Seat:
        seat = entry.contestant.seat(rng, entry.learns)
        if entry.mode == "puppet":
            seat.driver = Puppeteer(seat.driver if isinstance(seat.driver, Pupil) else None)
        return seat

    def learners(self) -> dict[int, Fighter]:
        entries = enumerate(self.fixture.entries)
        return {
            side: entry.contestant.fighter
            for side, entry in entries
            if entry.learns and entry.contestant.fighter
        }

    def pupil(self, side: int) -> Pupil | None:
        driver = self.seats[side].driver
        return (
            driver.pupil if isinstance(driver, Puppeteer) else driver if isinstance(driver, Pupil) else None
        )

    def finish_round(self) -> bool:
        """A round left early still teaches, but does not count. Says whether there is news to save."""
        if self._finished or not self.bout.round.tick:
            return False
        self._finished = True
        result = self.bout.finish()
        over = self.bout.round.over
        if over:
            self.match.rounds.append(result.scores)
        for side, fighter in self.learners().items():
            pupil = self.pupil(side)
            if pupil and pupil.learns:
                fighter.earn_focus(result.ticks * TICK_SECONDS, self.bout.advised[side])
                if over:
                    fighter.record.add(result.scores[side], result.scores[1 - side], result.uses[side])
        return True

    def set_pace(self, pace: float) -> None:
        for side in (0, 1):
            if pupil := self.pupil(side):
                pupil.pace = pace

    def next_round(self) -> None:
        self.bout = Bout(*self.seats, Setup(self.fixture.seconds))
        self._finished = False

    def lessons(self) -> list[str]:
        """What this match has changed in whoever was learning."""
        lines = []
        for side, fighter in self.learners().items():
            repertoire = self.seats[side].repertoire
            after = habits_of(fighter.brain, repertoire)
            lines += what_changed(fighter.name, self._habits[side], after, repertoire)
        return lines
