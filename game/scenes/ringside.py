"""What a match and a lesson share: live rounds, the players' hands and voices, the readouts and the pause."""

from collections.abc import Callable
from pathlib import Path

import pygame

from game.ai.pupil import Remark
from game.devices.controls import ANYONE, DEVICES, HALVES, PADS, Device, Press, Seating
from game.devices.speaker import layers_for
from game.devices.voice import Called
from game.dojo.live import Fixture, LiveMatch
from game.fight.events import Event, Hit
from game.pet.look import BELTS
from game.render.arena import corner_looks
from game.render.hud import Billing, draw_hud
from game.render.palette import EMBER, GOLD
from game.render.panels import veil
from game.render.text import lettering, place
from game.scenes.calling import Calling
from game.scenes.hands import Hands
from game.scenes.house import House
from game.scenes.legend import STRIP, Legend, legend_strip
from game.scenes.playback import Playback
from game.scenes.remarks import show_remark
from game.scenes.routes import Route
from game.scenes.scene import Scene
from game.ui.menu import Button, Menu, column
from game.ui.page import MENU_HINTS, Hints, caption

_ROLES = {"puppet": "you pull the strings", "coach": "you coach", "alone": ""}
_RUMBLE_SECONDS, _FULL_RUMBLE = 0.14, 12.0  # and the points at which it is strongest

Choice = tuple[str, Callable[[], object]]


class RingsideScene(Scene):
    leaving = "Leave the fight"

    def __init__(self, house: House, fixture: Fixture, devices: Seating = ANYONE) -> None:
        super().__init__(house)
        self.live = LiveMatch(fixture)
        entries = fixture.entries
        self._looks = corner_looks(entries[0].contestant.look, entries[1].contestant.look, house.settings)
        players = [side for side, entry in enumerate(entries) if entry.mode != "alone"]
        # One player may use either half of the keyboard, or any pad.
        self._hands = [
            Hands(
                side,
                (devices[side] or HALVES[side],) if len(players) > 1 else DEVICES,
                entries[side].contestant.slots,
            )
            for side in players
        ]
        belts = [entry.contestant.look.belt for entry in entries if entry.contestant.fighter]
        self.music = layers_for(max(belts, key=BELTS.index, default="green"), fighting=True)
        self._calling = Calling(house, entries)
        self.phrases = frozenset(self._calling.calls)
        self.paused = self._filed = False
        self._lost_pad: Device | None = None
        self._strip: pygame.Surface | None = None
        self.playback = self._playback()
        for pad in (
            set(PADS).intersection(devices).difference(house.inputs.pads.devices) if len(players) > 1 else ()
        ):
            self.lose_pad(pad)

    @property
    def still(self) -> bool:
        return self.paused

    @property
    def playing(self) -> bool:
        return not self.paused

    @property
    def hints(self) -> Hints:
        return MENU_HINTS if self.paused else ()

    @property
    def fighting(self) -> bool:
        """Whether presses reach the fighters."""
        return True

    def way_out(self) -> Route:
        raise NotImplementedError

    def pause_choices(self) -> list[Choice]:
        """Between carrying on and leaving."""
        return []

    def _playback(self) -> Playback:
        return Playback(self.live.bout, self._looks, self.house)

    def next_round(self) -> None:
        self.live.next_round()
        self.playback = self._playback()

    def play(self, seconds: float) -> list[Event]:
        for hands in self._hands:
            hands.hold(self.live.bout)
        events = self.playback.update(seconds)
        for event in events:
            if isinstance(event, Hit) and self.house.settings.rumble:
                self._rumble(event)
        for side in (0, 1):
            while (pupil := self.live.pupil(side)) and pupil.remarks:
                remark = pupil.remarks.popleft()
                show_remark(remark, pupil, side, self.playback.arena, self.house.speaker)
                self.take_remark(side, remark)
        return events

    def take_remark(self, side: int, remark: Remark) -> None:
        pass

    def update(self, seconds: float) -> None:
        self._calling.update(seconds)

    def _rumble(self, hit: Hit) -> None:
        for hands in self._hands:
            strength = min(1.0, hit.points / _FULL_RUMBLE) * (0.35 if hands.side == hit.side else 1.0)
            self.house.inputs.pads.rumble(self._device_of(hands), strength, _RUMBLE_SECONDS)

    def _device_of(self, hands: Hands) -> Device:
        return hands.devices[0] if len(hands.devices) == 1 else self.house.inputs.latest

    def handle(self, event: pygame.Event) -> None:
        if self.paused:
            super().handle(event)

    def press(self, press: Press) -> None:
        if press.down and press.control in ("back", "pause"):
            self._resume() if self.paused else self.interrupt()
        elif self.paused:
            self.menu.press(press)
        else:
            self._strip = None  # the player may just have picked up another device
            for hands in self._hands:
                hands.press(press, self.live.bout, self.fighting)

    def hear(self, called: Called) -> None:
        command = self._calling.hear(called, self.live.bout, self.fighting and not self.paused)
        if command == "pause":
            self.interrupt()
        elif command == "resume":
            self._resume()

    def lose_pad(self, pad: Device) -> None:
        if any(pad in hands.devices for hands in self._hands):
            self._lost_pad = pad
            self.interrupt()

    def interrupt(self) -> None:
        for hands in self._hands:
            hands.let_go()
        self.paused = True
        self.lay_out_pause(0)

    def lay_out_pause(self, focus: int) -> None:
        choices = [
            ("Carry on", self._resume),
            *self.pause_choices(),
            (self.leaving, lambda: self.go(self.way_out())),
        ]
        height = 60 if len(choices) < 5 else 40
        areas = column(
            len(choices), (330, height), 340 - 22 * len(choices), 8, 900 if len(self._hands) == 1 else 640
        )
        self.menu = Menu(
            [
                Button(area, *choice, main=area is areas[0], size=21)
                for area, choice in zip(areas, choices, strict=True)
            ],
            focus,
        )

    def _resume(self) -> None:
        self.paused, self._lost_pad, self._strip = False, None, None

    def keep_round(self) -> None:
        if self.live.finish_round():
            for fighter in self.live.keepers():
                self.house.save(fighter)
            with self.house.reporting():
                self.live.tell_shadow(self.house.store.home)

    def keep_replay(self) -> Path | None:
        reels, self._filed = [] if self._filed else list(self.live.reels), True
        return self.house.keep_replay(reels)

    def take_file(self, path: Path) -> None:
        self.interrupt()
        self.house.notices.tell("Leave the fight first, and then drop the file again.")

    def close(self) -> None:
        self.keep_round()
        self.keep_replay()

    def billing(self, side: int) -> Billing:
        entry = self.live.fixture.entries[side]
        corner = self._calling.corner_of(side)
        return Billing(
            entry.contestant.title,
            self._looks[side],
            f'say "{corner}" first' if corner else _ROLES[entry.mode],
        )

    def draw(self, screen: pygame.Surface) -> None:
        self.playback.draw(screen)
        self.draw_readouts(screen)
        if self.paused:
            self._draw_pause(screen)
            return
        self._strip = self._strip or legend_strip(self._legends(), self.house.inputs.label("pause"))
        screen.blit(self._strip, STRIP)
        self._calling.draw(screen)
        self.draw_extras(screen)

    def draw_readouts(self, screen: pygame.Surface) -> None:
        arena = self.playback.arena
        draw_hud(screen, arena.frame, (self.billing(0), self.billing(1)), (arena.mood(0), arena.mood(1)))

    def draw_extras(self, screen: pygame.Surface) -> None:
        pass

    def _legends(self) -> list[Legend]:
        entries, puppets = self.live.fixture.entries, self.playback.arena.frame.puppets
        return [
            Legend(self.house.inputs, self._device_of(hands), entries[hands.side], puppets[hands.side].facing)
            for hands in self._hands
        ]

    def _draw_pause(self, screen: pygame.Surface) -> None:
        veil(screen, 90)
        legends = self._legends()
        for legend, x in zip(legends, (420,) if len(legends) == 1 else (235, 1045), strict=False):
            place(screen, legend.full(), (x, 340))
        first = self.menu.buttons[0].area
        place(screen, lettering("Paused", 46, GOLD, "display", outline=3), (first.centerx, first.top - 36))
        self.menu.draw(screen)
        if self._lost_pad and self._lost_pad not in self.house.inputs.pads.devices:
            caption(
                screen,
                f"{self._lost_pad.title()} is unplugged. Plug it in again and it gets its seat back.",
                612,
                EMBER,
                22,
            )
        else:
            self._calling.draw_in_full(screen)
