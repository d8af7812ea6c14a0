"""The bout that ends the first lesson."""

from dataclasses import dataclass

from game.career.hints import hints_from
from game.match.live import LiveMatch
from game.match.stakes import Stakes


@dataclass
class FirstBout(Stakes):
    allows_rematch = False
    won: bool = False

    def settle(self, live: LiveMatch) -> list[str]:
        self.won = live.winner == 0
        return ["Its first win!"] if self.won else ["Have another go.", *hints_from(live.recordings)]
