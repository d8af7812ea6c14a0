"""A match in the window."""

from dataclasses import replace
from typing import Literal

import pygame

from game.fight.match import winner_of
from game.render.hud import Billing, announce
from game.render.palette import PAPER
from game.scenes.ringside import RingsideScene
from game.scenes.routes import Route, ToFight, ToResults
from game.scenes.scene import House

_INTRO_SECONDS, _SHOUT_SECONDS, _OUTRO_SECONDS = 0.9, 0.5, 2.2
Phase = Literal["intro", "fight", "outro"]


class FightScene(RingsideScene):
    def __init__(self, house: House, route: ToFight) -> None:
        super().__init__(house, route.fixture)
        self._leave_to = route.back
        self._enter("intro")

    def _enter(self, phase: Phase) -> None:
        self.phase: Phase = phase
        self._clock = 0.0  # s into the phase

    @property
    def fighting(self) -> bool:
        return self.phase == "fight"

    def way_out(self) -> Route:
        return self._leave_to

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._clock += seconds
        if self.phase == "intro":
            if self._clock >= _INTRO_SECONDS:
                self._enter("fight")
                self.house.speaker.play("gong")
            return
        self.play(seconds)
        if self.phase == "fight" and self.live.bout.round.over:
            self._end_round()
        elif self.phase == "outro" and self._clock >= _OUTRO_SECONDS:
            if self.live.match.over:
                self.go(ToResults(self.live, self._leave_to))
            else:
                self.next_round()
                self._enter("intro")

    def _end_round(self) -> None:
        self.keep_round()
        self._enter("outro")
        self.house.speaker.play("gong")
        winner = winner_of(self.live.match.rounds[-1])
        if winner is not None:
            self.playback.arena.feel(winner, "beam", _OUTRO_SECONDS)
            self.playback.arena.feel(1 - winner, "sulk", _OUTRO_SECONDS)

    def billing(self, side: int) -> Billing:
        match = self.live.match
        return replace(super().billing(side), wins=match.wins[side], wins_needed=match.best_of // 2 + 1)

    def draw_extras(self, screen: pygame.Surface) -> None:
        if self.phase == "intro":
            announce(screen, f"Round {len(self.live.match.rounds) + 1}", self._clock, PAPER)
        elif self.phase == "fight" and self._clock < _SHOUT_SECONDS:
            announce(screen, "Fight!", self._clock)
        elif self.phase == "outro":
            winner = winner_of(self.live.match.rounds[-1])
            announce(
                screen, "A draw" if winner is None else f"Round to {self.billing(winner).name}", self._clock
            )
