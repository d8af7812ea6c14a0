"""A match: the best of a few rounds."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

Scores = tuple[float, ...]


def by_team(scores: Scores, teams: Sequence[int]) -> Scores:
    totals = [0.0] * (max(teams) + 1)
    for score, team in zip(scores, teams, strict=True):
        totals[team] = round(totals[team] + score, 1)
    return tuple(totals)


def winner_of(scores: Scores, beaten: Collection[int] = ()) -> int | None:
    """Of the teams that still hang from a string, the one with the most. None for a draw."""
    standing = {team: score for team, score in enumerate(scores) if team not in beaten}
    leaders = [team for team, score in standing.items() if score == max(standing.values())]
    return leaders[0] if len(leaders) == 1 else None


class Outcome(NamedTuple):
    """Of one round, by team."""

    scores: Scores
    winner: int | None


@dataclass
class Match:
    best_of: int = 3
    rounds: list[Outcome] = field(default_factory=list)
    team_count: int = 2

    @property
    def wins(self) -> tuple[int, ...]:
        winners = [outcome.winner for outcome in self.rounds]
        return tuple(map(winners.count, range(self.team_count)))

    @property
    def over(self) -> bool:
        """Once the rounds that are left could not change the result. A level match gets one more."""
        *_, second, first = sorted(self.wins)
        left = self.best_of - len(self.rounds)
        return left < 0 or first - second > left

    @property
    def winner(self) -> int | None:
        return winner_of(self.wins)
