"""A match: the best of a few rounds."""

from dataclasses import dataclass, field

Scores = tuple[float, float]


def winner_of(scores: tuple[float, float]) -> int | None:
    """The side with more, or None for a draw."""
    return None if scores[0] == scores[1] else int(scores[1] > scores[0])


@dataclass
class Match:
    best_of: int = 3
    rounds: list[Scores] = field(default_factory=list)

    @property
    def wins(self) -> tuple[int, int]:
        winners = [winner_of(scores) for scores in self.rounds]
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
