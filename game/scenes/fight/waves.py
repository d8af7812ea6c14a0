"""An ambush in the window."""

from dataclasses import replace

from game.match.ambush import HEROES, Ambush, Survival
from game.render.hud.scoreboard import Billing
from game.scenes.fight.fight import FightScene


class WavesScene(FightScene):
    leaving = "Give up"
    encores = False
    match = Ambush
    live: Ambush

    def title_of_round(self) -> str:
        return f"Wave {self.live.wave}"

    def verdict(self) -> str:
        return "Wave cleared!" if self.live.rounds[-1].winner == HEROES else "Overwhelmed!"

    def billing(self, side: int) -> Billing:
        billing = replace(super().billing(side), wins=0, wins_needed=0)
        return billing if side in self.live.heroes else replace(billing, role="")

    def tend_work(self, seconds: float) -> None:
        """The best is kept after every wave, and on giving up."""
        stakes = self._route.stakes
        if self.unsaved and isinstance(stakes, Survival) and stakes.note(self.live):
            self.services.keep_settings()
        super().tend_work(seconds)
