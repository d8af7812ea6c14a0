"""Rounds without a window."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from random import Random

from game.fight.setup import ROUND_SECONDS, Setup, WayToWin
from game.fight.stages import Stage
from game.match.bout import Bout, Coach, Result
from game.match.contestants import Contestant, billing_of
from game.pet.tutoring import go_over


@dataclass
class Sparring:
    """One contestant against some others in turn. Only the first learns."""

    student: Contestant
    opponents: Sequence[Contestant]
    seed: int
    learns: bool = True
    seconds: float = ROUND_SECONDS
    coach: Callable[[Random], Coach] | None = None  # makes each round's
    recorded: bool = False
    stage: Stage = "courtyard"
    rules: WayToWin = "timed"

    def opponent(self, number: int) -> Contestant:
        return self.opponents[number % len(self.opponents)]

    def bout(self, number: int) -> Bout:
        """Each round has its own generators, so that it does not depend on those before it."""
        first = self.student.seat(Random(f"{self.seed} {number} A"), self.learns)
        first.coach = self.coach(Random(f"{self.seed} {number} coach")) if self.coach else None
        second = self.opponent(number).seat(Random(f"{self.seed} {number} B"))
        billed = billing_of(self.student, self.opponent(number)) if self.recorded else None
        return Bout((first, second), Setup(self.seconds, stage=self.stage, rules=self.rules), billed)

    def rounds(self, count: int) -> Generator[Result]:
        for number in range(count):
            result = self.bout(number).play()
            if self.learns and self.student.fighter:
                result.enter_in(self.student.fighter.record, 0, self.opponent(number).as_foe)
                go_over(result.decisions[0], self.student.fighter, self.opponent(number).fighter)
            yield result
