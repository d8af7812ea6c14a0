"""What hangs on a match beyond the match itself: a running tally, a place in a bracket, or a belt."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from game.match.house_rules import fixture_for
from game.match.live import Fixture, LiveMatch
from game.settings import Rules


class Stakes:
    """By default, nothing."""

    allows_rematch = True
    rounds_won = "Rounds won"  # as the results put it

    def progress(self, live: LiveMatch) -> str:
        """A line to show during the match."""
        return ""

    def settle(self, live: LiveMatch) -> list[str]:
        """Called once, as the match ends. Gives the news for the results."""
        return []

    def headline(self, live: LiveMatch) -> str:
        """Of the results."""
        if live.winner is None:
            return "A draw!"
        return f"{live.title_of(live.winner)} {'wins' if live.teams.count(live.winner) == 1 else 'win'}!"

    def last_word(self, live: LiveMatch) -> str:
        """Of a rival, in place of its usual one."""
        return ""

    def featured(self, live: LiveMatch) -> Sequence[int]:
        """The sides that the results are about."""
        return live.sides

    def rematch(self, fixture: Fixture) -> Fixture:
        return replace(fixture, seed=fixture.seed + 1)


@dataclass
class Series(Stakes):
    """Matches won in one sitting."""

    rules: Rules
    seats: list[int]  # the place on the couch of each fighter
    wins: Counter[int]  # by place on the couch

    def settle(self, live: LiveMatch) -> list[str]:
        self.wins.update(
            seat for seat, team in zip(self.seats, live.teams, strict=True) if team == live.winner
        )
        if len(self.seats) == 2:
            return ["Matches so far: {} to {}".format(*(self.wins[seat] for seat in self.seats))]
        tally = (f"{title} {self.wins[seat]}" for title, seat in zip(live.titles, self.seats, strict=True))
        return [f"Matches so far: {', '.join(tally)}"]

    def rematch(self, fixture: Fixture) -> Fixture:
        return fixture_for(fixture.entries, self.rules, Random())
