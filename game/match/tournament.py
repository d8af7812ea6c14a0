"""A knockout for three to eight."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.match.contestants import titles_of
from game.match.live import Entry, LiveMatch
from game.match.stakes import Stakes

FEWEST_ENTRANTS, MOST_ENTRANTS = 3, 8


class Entrant(NamedTuple):
    """Whoever drives it does so for the whole tournament."""

    entry: Entry
    seat: int | None = None  # its player's place on the couch. One with none is passed a spare pad or keys


class Tournament(Stakes):
    """The bracket is a heap: place 1 is the champion's, and place N goes to the winner of 2N and 2N + 1."""

    allows_rematch = False

    def __init__(self, entrants: Sequence[Entrant], rng: Random) -> None:
        contestants = [each.entry.contestant for each in entrants]
        for contestant, title in zip(contestants, titles_of(contestants), strict=True):
            contestant.title = title  # so that Pip II is still Pip II when Pip is not on the mat
        self.entrants = rng.sample(entrants, len(entrants))
        self.titles = [each.entry.contestant.title for each in self.entrants]
        # With this many places, those nearer the top have a bye.
        self.size = 2 * len(entrants)
        self.places: dict[int, int] = {len(entrants) + number: number for number in range(len(entrants))}

    @property
    def champion(self) -> Entrant | None:
        return self.entrants[self.places[1]] if 1 in self.places else None

    @property
    def at_stake(self) -> int:
        """The place that the next match is for: the earliest round first, from the top. 0 once it is over."""
        empty = (place for place in range(1, self.size) if place not in self.places)
        return min(empty, key=lambda place: (-place.bit_length(), place), default=0)

    @property
    def pairing(self) -> tuple[int, int]:
        """The entrants in the next match, from left to right as their players sit."""
        upper, lower = self.places[2 * self.at_stake], self.places[2 * self.at_stake + 1]
        # Only the first seat has a claim to the left against a fighter with no seat.
        first, second = (
            0.5 if seat is None else seat for _, seat in (self.entrants[upper], self.entrants[lower])
        )
        return (upper, lower) if first <= second else (lower, upper)

    def is_out(self, place: int) -> bool:
        return self.places.get(place // 2, self.places[place]) != self.places[place]

    def settle(self, live: LiveMatch) -> list[str]:
        if live.winner is None:
            return ["Nobody goes through on a draw, so they fight again."]
        winner = self.places[self.at_stake] = self.pairing[live.winner]
        return [f"{self.titles[winner]} {'is the champion!' if self.champion else 'goes through.'}"]
