"""What hangs on a match beyond the match itself: a running tally, a place in a bracket, or a belt."""

from dataclasses import dataclass, field

from game.match.live import LiveMatch


class Stakes:
    """By default, nothing."""

    allows_rematch = True

    def progress(self, live: LiveMatch) -> str:
        """A line to show during the match."""
        return ""

    def settle(self, live: LiveMatch) -> list[str]:
        """Called once, as the match ends. Gives the news for the results."""
        return []


@dataclass
class Series(Stakes):
    """Matches won in one sitting, by seat."""

    wins: list[int] = field(default_factory=lambda: [0, 0])

    def settle(self, live: LiveMatch) -> list[str]:
        if live.winner is not None:
            self.wins[live.winner] += 1
        return [f"Matches so far: {self.wins[0]} to {self.wins[1]}"]
