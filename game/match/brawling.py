"""Brawls without a window. Nobody learns."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from random import Random
from string import ascii_uppercase

from game.ai.tactics.captain import Plan
from game.fight.setup import Setup, teams_of
from game.match.bout import Bout, Result
from game.match.contestants import Contestant, billing_of


@dataclass
class Brawling:
    contestants: Sequence[Contestant]  # by seat
    setup: Setup  # with terms for each
    seed: int
    plans: Sequence[Plan] = ()  # by team
    recorded: bool = False

    def bout(self, number: int) -> Bout:
        """Each round has its own generators, so that it does not depend on those before it."""
        seats = [
            contestant.seat(Random(f"{self.seed} {number} {letter}"))
            for contestant, letter in zip(self.contestants, ascii_uppercase, strict=False)
        ]
        billed = billing_of(*self.contestants, teams=teams_of(self.setup.terms)) if self.recorded else None
        return Bout(seats, replace(self.setup, number=number), billed, self.plans)

    def rounds(self, count: int) -> Generator[Result]:
        for number in range(count):
            yield self.bout(number).play()
