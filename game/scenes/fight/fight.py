"""A match in the window."""

from dataclasses import replace
from typing import Literal

from game.devices.controls import Press
from game.devices.fight_sounds import noises
from game.render.canvas import Canvas
from game.render.hud.scoreboard import Billing, announce
from game.render.palette import EMBER, GOLD, INK, NEON, PAPER
from game.render.panels import hint
from game.render.recording_view import RecordingView
from game.render.text import write
from game.scenes.common.key_legend import STRIP
from game.scenes.common.ringside import RingsideScene
from game.scenes.common.routes import Route, ToFight, ToResults
from game.scenes.common.services import Services

_INTRO_SECONDS, _SHOUT_SECONDS, _OUTRO_SECONDS = 0.9, 0.5, 1.6
_SLOW_MOTION = 0.35  # of full speed

Phase = Literal["intro", "fight", "outro", "best strike"]


def _title_of_round(number: int, best_of: int) -> str:
    if number > best_of:
        return "Extra round"
    return "Final round" if number == best_of > 1 else f"Round {number}"


class FightScene(RingsideScene):
    def __init__(self, services: Services, route: ToFight) -> None:
        super().__init__(services, route.fixture, route.devices)
        self._route = route
        self.live.set_pace(services.settings.speed)
        self._encore: tuple[RecordingView, int, str] | None = None  # with its last tick and its caption
        self._enter("intro")

    def _enter(self, phase: Phase) -> None:
        self.phase: Phase = phase
        self._clock = 0.0  # s into the phase

    @property
    def fighting(self) -> bool:
        return self.phase == "fight"

    @property
    def skippable(self) -> bool:
        return self._encore is not None and not self.paused

    def way_out(self) -> Route:
        return self._route.back

    def press(self, press: Press) -> None:
        if self.skippable and press.menu == "ok" and press.control != "talk":
            self._move_on()
        else:
            super().press(press)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._clock += seconds
        if self.phase == "intro":
            if self._clock >= _INTRO_SECONDS:
                self._enter("fight")
                self.services.speaker.play("gong")
        elif self._encore:
            view, last_tick, _ = self._encore
            for passed in view.advance(seconds * _SLOW_MOTION):
                self.services.speaker.play_all(noises(*passed))
            if view.tick >= last_tick:
                self._move_on()
        else:
            self._play_on(seconds)

    def _play_on(self, seconds: float) -> None:
        level = self.real_time.arena.frame.sudden_death
        self.play(seconds * self.services.settings.speed)
        if self.phase == "outro":
            if self._clock >= _OUTRO_SECONDS:
                self._show_best_strike()
        elif self.live.round_over:
            self._end_round()
        elif self.real_time.arena.frame.sudden_death and not level:
            self._enter("fight")
            self.services.speaker.play("clapper")

    def _end_round(self) -> None:
        self.keep_round()
        self._enter("outro")
        self.services.speaker.play("gong")
        winner = self.live.rounds[-1].winner
        if winner is not None:
            self.real_time.arena.feel(winner, "beam", _OUTRO_SECONDS)
            self.real_time.arena.feel(1 - winner, "sulk", _OUTRO_SECONDS)

    def _show_best_strike(self) -> None:
        recording = self.live.recordings[-1]
        if (best := recording.best_strike()) is None:
            self._move_on()
            return
        (tick, hit), view = best, RecordingView(recording, self.services.settings)
        first_tick, last_tick = recording.around(tick)
        view.seek(first_tick)
        words = (
            f"Best strike: {recording.sides[hit.side].name}'s {recording.move_at(hit.side, tick)}, "
            f"{hit.points:g} points"
        )
        self._encore = (view, last_tick, words)
        self._enter("best strike")

    def _move_on(self) -> None:
        self._encore = None
        if self.live.over:
            news = self._route.stakes.settle(self.live)
            for fighter in self.live.keepers():  # it may have won a belt
                self.services.save(fighter)
            self.go(ToResults(self.live, self._route, news, self.keep_replay()))
        else:
            self.next_round()
            self._enter("intro")

    def billing(self, side: int) -> Billing:
        return replace(
            super().billing(side), wins=self.live.wins[side], wins_needed=self.live.best_of // 2 + 1
        )

    def draw(self, canvas: Canvas) -> None:
        if self._encore and not self.paused:
            view, _, words = self._encore
            view.draw(canvas)
            with canvas.docked("midbottom"):
                canvas.fill(INK, canvas.bled(STRIP))
                write(canvas, (24, STRIP.centery), words, 28, GOLD, "display", "midleft", fit=980)
                canvas.place(
                    hint((self.services.inputs.label("ok"),), "Skip"),
                    (STRIP.right - 24, STRIP.centery),
                    "midright",
                )
        else:
            super().draw(canvas)

    def draw_extras(self, canvas: Canvas) -> None:
        match = self.live
        if progress := self._route.stakes.progress(self.live):
            write(canvas, (24, 614), progress, 20, NEON, "display", "midleft", outline=2, fit=900)
        if self.phase == "intro":
            announce(canvas, _title_of_round(len(match.rounds) + 1, match.best_of), self._clock, PAPER)
        elif self.phase == "outro":
            winner = match.rounds[-1].winner
            announce(
                canvas, "A draw" if winner is None else f"Round to {self.billing(winner).name}", self._clock
            )
        elif self.real_time.arena.frame.sudden_death:
            write(canvas, (640, 128), "Sudden death! The next point wins", 30, EMBER, "display", outline=3)
        elif self._clock < _SHOUT_SECONDS:
            announce(canvas, "Fight!", self._clock)
