"""A match in the window."""

from typing import Literal

import pygame

from game.devices.controls import Device, Press
from game.dojo.live import LiveMatch
from game.fight.match import winner_of
from game.pet.look import told_apart
from game.render.hud import Billing, announce, draw_hud
from game.render.palette import GOLD, PAPER
from game.render.panels import veil
from game.render.text import lettering, place
from game.scenes.hands import Hands
from game.scenes.legend import STRIP, Legend, legend_strip
from game.scenes.playback import Playback
from game.scenes.remarks import show_remarks
from game.scenes.routes import ToFight, ToResults
from game.scenes.scene import House, Scene
from game.ui.menu import Button, Menu, column
from game.ui.page import MENU_HINTS, draw_hints

_INTRO_SECONDS, _SHOUT_SECONDS, _OUTRO_SECONDS = 0.9, 0.5, 2.2
_HALVES: tuple[Device, Device] = ("left keys", "right keys")
_ROLES = {"puppet": "you pull the strings", "coach": "you coach", "alone": ""}


class FightScene(Scene):
    def __init__(self, house: House, route: ToFight) -> None:
        super().__init__(house)
        self._leave_to = route.back
        self.live = LiveMatch(route.fixture)
        entries = route.fixture.entries
        self._looks = told_apart(entries[0].contestant.look, entries[1].contestant.look)
        players = [side for side, entry in enumerate(entries) if entry.mode != "alone"]
        # One player may use either half of the keyboard.
        self._hands = [
            Hands(side, _HALVES if len(players) == 1 else (_HALVES[side],), entries[side].contestant.slots)
            for side in players
        ]
        self.paused = False
        self._strip: pygame.Surface | None = None
        self._begin_round()

    def _begin_round(self) -> None:
        self.playback = Playback(self.live.bout, self._looks)
        self.phase: Literal["intro", "fight", "outro"] = "intro"
        self._clock = 0.0  # s into the phase

    @property
    def still(self) -> bool:
        return self.paused

    def handle(self, event: pygame.Event) -> None:
        if self.paused:
            super().handle(event)

    def press(self, press: Press) -> None:
        if press.down and press.control == "back":
            self._resume() if self.paused else self.interrupt()
        elif self.paused:
            self.menu.press(press)
        else:
            self._strip = None  # the keyboard may just have learned a label
            for hands in self._hands:
                hands.press(press, self.live.bout, self.phase == "fight")

    def interrupt(self) -> None:
        for hands in self._hands:
            hands.let_go()
        self.paused = True
        areas = column(2, (300, 60), 290, middle=880 if len(self._hands) == 1 else 640)
        self.menu = Menu(
            [
                Button(areas[0], "Carry on", self._resume, main=True),
                Button(areas[1], "Leave the fight", self.going(self._leave_to)),
            ]
        )

    def _resume(self) -> None:
        self.paused = False

    def update(self, seconds: float) -> None:
        if self.paused:
            return
        self._clock += seconds
        if self.phase == "intro":
            if self._clock >= _INTRO_SECONDS:
                self.phase, self._clock = "fight", 0.0
            return
        for hands in self._hands:
            hands.hold(self.live.bout)
        self.playback.update(seconds)
        for side in (0, 1):
            if pupil := self.live.pupil(side):
                show_remarks(pupil, side, self.playback.arena)
        if self.phase == "fight" and self.live.bout.round.over:
            self._end_round()
        elif self.phase == "outro" and self._clock >= _OUTRO_SECONDS:
            if self.live.match.over:
                self.go(ToResults(self.live, self._leave_to))
            else:
                self.live.next_round()
                self._begin_round()

    def _end_round(self) -> None:
        self.close()
        self.phase, self._clock = "outro", 0.0
        winner = winner_of(self.live.match.rounds[-1])
        if winner is not None:
            self.playback.arena.feel(winner, "beam", _OUTRO_SECONDS)
            self.playback.arena.feel(1 - winner, "sulk", _OUTRO_SECONDS)

    def close(self) -> None:
        if self.live.finish_round():
            for fighter in self.live.learners().values():
                self.house.save(fighter)

    def draw(self, screen: pygame.Surface) -> None:
        arena = self.playback.arena
        self.playback.draw(screen)
        draw_hud(screen, arena.frame, (self._billing(0), self._billing(1)), (arena.mood(0), arena.mood(1)))
        if self.paused:
            self._draw_pause(screen)
            return
        self._strip = self._strip or legend_strip(self._legends())
        screen.blit(self._strip, STRIP)
        if self.phase == "intro":
            announce(screen, f"Round {len(self.live.match.rounds) + 1}", self._clock, PAPER)
        elif self.phase == "fight" and self._clock < _SHOUT_SECONDS:
            announce(screen, "Fight!", self._clock)
        elif self.phase == "outro":
            winner = winner_of(self.live.match.rounds[-1])
            words = "A draw" if winner is None else f"Round to {self._billing(winner).name}"
            announce(screen, words, self._clock)

    def _billing(self, side: int) -> Billing:
        entry, match = self.live.fixture.entries[side], self.live.match
        return Billing(
            entry.contestant.title,
            self._looks[side],
            _ROLES[entry.mode],
            match.wins[side],
            match.best_of // 2 + 1,
        )

    def _legends(self) -> list[Legend]:
        entries, puppets = self.live.fixture.entries, self.playback.arena.frame.puppets
        return [
            Legend(self.house.keyboard, hands.devices[0], entries[hands.side], puppets[hands.side].facing)
            for hands in self._hands
        ]

    def _draw_pause(self, screen: pygame.Surface) -> None:
        veil(screen, 90)
        legends = self._legends()
        for legend, x in zip(legends, (420,) if len(legends) == 1 else (245, 1035), strict=False):
            place(screen, legend.full(), (x, 380))
        place(
            screen,
            lettering("Paused", 52, GOLD, "display", outline=3),
            (self.menu.buttons[0].area.centerx, 230),
        )
        self.menu.draw(screen)
        draw_hints(screen, MENU_HINTS)
