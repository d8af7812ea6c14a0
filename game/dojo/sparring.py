"""Rounds without a window."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from random import Random

from game.dojo.bout import Bout, Coach, Result
from game.dojo.contestants import Contestant
from game.fight.round import ROUND_SECONDS, Setup


@dataclass
class Sparring:
    """One contestant against some others in turn. Only the first learns."""

    student: Contestant
    opponents: Sequence[Contestant]
    seed: int
    learns: bool = True
    seconds: float = ROUND_SECONDS
    coach: Callable[[Random], Coach] | None = None  # makes each round's

    def opponent(self, number: int) -> Contestant:
        return self.opponents[number % len(self.opponents)]

    def bout(self, number: int) -> Bout:
        """Each round has its own generators, so that it does not depend on those before it."""
        first = self.student.seat(Random(f"{self.seed} {number} A"), self.learns)
        first.coach = self.coach(Random(f"{self.seed} {number} coach")) if self.coach else None
        second = self.opponent(number).seat(Random(f"{self.seed} {number} B"))
        return Bout(first, second, Setup(self.seconds))

    def rounds(self, count: int) -> Generator[Result]:
        for number in range(count):
            result = self.bout(number).play()
            if self.learns and self.student.fighter:
                self.student.fighter.record.add(*result.scores, result.uses[0])
            yield result
