"""One season of the league, as arithmetic: who meets whom on which day, and who stands where."""

from collections.abc import Iterator
from typing import NamedTuple

from game.pet.life import Season

RIVALS = 7
_WIN, _DRAW = 3, 1  # points

Pair = tuple[int, int]  # seats, the lower first. Seat 0 is the player's fighter


class Standing(NamedTuple):
    seat: int
    played: int
    won: int
    points: int
    lead: int  # rounds won, less rounds lost


def days_of(season: Season) -> list[list[Pair]]:
    """Everybody meets everybody once. Seat 0 stays put while the rest go round, and its match comes first."""
    seats = len(season.rivals) + 1
    ring = [*range(1, seats + seats % 2)]  # an odd number gets an empty seat, for a day off
    days = []
    for day in range(len(ring)):
        first, *rest = ring[day:] + ring[:day]
        pairs = [(0, first), *zip(rest[: len(rest) // 2], reversed(rest), strict=False)]
        days.append([(min(pair), max(pair)) for pair in pairs if seats not in pair])
    return days


def _unplayed(season: Season) -> Iterator[Pair]:
    played = {(each.first, each.second) for each in season.played}
    return (pair for day in days_of(season) for pair in day if pair not in played)


def next_foe(season: Season) -> int | None:
    """The seat that the player's fighter meets next."""
    return next((second for first, second in _unplayed(season) if first == 0), None)


def due(season: Season) -> list[Pair]:
    """The others' matches that come before its next."""
    pairs = [*_unplayed(season)]
    return pairs[: next((at for at, (first, _) in enumerate(pairs) if first == 0), len(pairs))]


def is_over(season: Season) -> bool:
    return next(_unplayed(season), None) is None


def standings(season: Season) -> list[Standing]:
    """The leader first. Level on points, the better lead in rounds goes above."""
    table = []
    for seat in range(len(season.rivals) + 1):
        leads = [
            (each.first_won - each.second_won) * (1 if each.first == seat else -1)
            for each in season.played
            if seat in (each.first, each.second)
        ]
        won = sum(lead > 0 for lead in leads)
        table.append(Standing(seat, len(leads), won, _WIN * won + _DRAW * leads.count(0), sum(leads)))
    return sorted(table, key=lambda each: (-each.points, -each.lead))
