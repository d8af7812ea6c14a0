"""A knockout for three to eight."""

from collections.abc import Sequence
from random import Random

from game.match.contestants import Contestant
from game.match.live import LiveMatch, Mode
from game.match.stakes import Stakes

FEWEST_ENTRANTS, MOST_ENTRANTS = 3, 8


class Tournament(Stakes):
    """The bracket is a heap: place 1 is the champion's, and place N goes to the winner of 2N and 2N + 1."""

    allows_rematch = False

    def __init__(self, entrants: Sequence[Contestant], rng: Random) -> None:
        self.entrants = rng.sample(entrants, len(entrants))
        # With this many places, those nearer the top have a bye.
        self.size = 2 * len(entrants)
        self.places: dict[int, int] = {len(entrants) + number: number for number in range(len(entrants))}
        self.modes: list[Mode] = ["alone"] * len(entrants)

    @property
    def champion(self) -> Contestant | None:
        return self.entrants[self.places[1]] if 1 in self.places else None

    @property
    def at_stake(self) -> int:
        """The place that the next match is for: the earliest round first, from the top. 0 once it is over."""
        empty = (place for place in range(1, self.size) if place not in self.places)
        return min(empty, key=lambda place: (-place.bit_length(), place), default=0)

    @property
    def pairing(self) -> tuple[int, int]:
        """The entrants in the next match."""
        return self.places[2 * self.at_stake], self.places[2 * self.at_stake + 1]

    def is_out(self, place: int) -> bool:
        return self.places.get(place // 2, self.places[place]) != self.places[place]

    def settle(self, live: LiveMatch) -> list[str]:
        if live.winner is None:
            return ["Nobody goes through on a draw, so they fight again."]
        winner = self.places[self.at_stake] = self.pairing[live.winner]
        return [f"{self.entrants[winner].title} {'is the champion!' if self.champion else 'goes through.'}"]
