"""A match: the best of a few rounds."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

Scores = tuple[float, float]


def winner_of(scores: tuple[float, float], cut_down: Collection[int] = ()) -> int | None:
    """Whoever alone still hangs from a string, or else the side with more. None for a draw."""
    if len(standing := [side for side in range(len(scores)) if side not in cut_down]) == 1:
        return standing[0]
    return None if scores[0] == scores[1] else int(scores[1] > scores[0])


class Outcome(NamedTuple):
    """Of one round."""

    scores: Scores
    winner: int | None


@dataclass
class Match:
    best_of: int = 3
    rounds: list[Outcome] = field(default_factory=list)

    @property
    def wins(self) -> tuple[int, int]:
        winners = [outcome.winner for outcome in self.rounds]
        return winners.count(0), winners.count(1)

    @property
    def over(self) -> bool:
        """Once the rounds that are left could not change the result. A level match gets one more."""
        first, second = self.wins
        left = self.best_of - len(self.rounds)
        return left < 0 or abs(first - second) > left

    @property
    def winner(self) -> int | None:
        return winner_of(self.wins)
