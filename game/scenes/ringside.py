"""What a match and a lesson share: live rounds, the players' hands, the readouts and the pause."""

import pygame

from game.devices.controls import Device, Press
from game.dojo.live import Fixture, LiveMatch
from game.pet.look import told_apart
from game.render.hud import Billing, draw_hud
from game.render.palette import GOLD
from game.render.panels import veil
from game.render.text import lettering, place
from game.scenes.hands import Hands
from game.scenes.legend import STRIP, Legend, legend_strip
from game.scenes.playback import Playback
from game.scenes.remarks import show_remarks
from game.scenes.routes import Route
from game.scenes.scene import House, Scene
from game.ui.menu import Button, Menu, column
from game.ui.page import MENU_HINTS, draw_hints

_HALVES: tuple[Device, Device] = ("left keys", "right keys")
_ROLES = {"puppet": "you pull the strings", "coach": "you coach", "alone": ""}


class RingsideScene(Scene):
    leaving = "Leave the fight"

    def __init__(self, house: House, fixture: Fixture) -> None:
        super().__init__(house)
        self.live = LiveMatch(fixture)
        entries = fixture.entries
        self._looks = told_apart(entries[0].contestant.look, entries[1].contestant.look)
        players = [side for side, entry in enumerate(entries) if entry.mode != "alone"]
        # One player may use either half of the keyboard.
        self._hands = [
            Hands(side, _HALVES if len(players) == 1 else (_HALVES[side],), entries[side].contestant.slots)
            for side in players
        ]
        self.paused = False
        self._strip: pygame.Surface | None = None
        self.playback = Playback(self.live.bout, self._looks)

    @property
    def still(self) -> bool:
        return self.paused

    @property
    def fighting(self) -> bool:
        """Whether presses reach the fighters."""
        return True

    def way_out(self) -> Route:
        raise NotImplementedError

    def next_round(self) -> None:
        self.live.next_round()
        self.playback = Playback(self.live.bout, self._looks)

    def play(self, seconds: float) -> None:
        for hands in self._hands:
            hands.hold(self.live.bout)
        self.playback.update(seconds)
        for side in (0, 1):
            if pupil := self.live.pupil(side):
                show_remarks(pupil, side, self.playback.arena)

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
                hands.press(press, self.live.bout, self.fighting)

    def interrupt(self) -> None:
        for hands in self._hands:
            hands.let_go()
        self.paused = True
        carry_on, leave = column(2, (300, 60), 290, middle=880 if len(self._hands) == 1 else 640)
        self.menu = Menu([
            Button(carry_on, "Carry on", self._resume, main=True),
            Button(leave, self.leaving, lambda: self.go(self.way_out())),
        ])  # fmt: skip

    def _resume(self) -> None:
        self.paused = False

    def keep_round(self) -> None:
        if self.live.finish_round():
            for fighter in self.live.learners().values():
                self.house.save(fighter)

    def close(self) -> None:
        self.keep_round()

    def billing(self, side: int) -> Billing:
        entry = self.live.fixture.entries[side]
        return Billing(entry.contestant.title, self._looks[side], _ROLES[entry.mode])

    def draw(self, screen: pygame.Surface) -> None:
        arena = self.playback.arena
        self.playback.draw(screen)
        draw_hud(screen, arena.frame, (self.billing(0), self.billing(1)), (arena.mood(0), arena.mood(1)))
        if self.paused:
            self._draw_pause(screen)
            return
        self._strip = self._strip or legend_strip(self._legends())
        screen.blit(self._strip, STRIP)
        self.draw_extras(screen)

    def draw_extras(self, screen: pygame.Surface) -> None:
        pass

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
