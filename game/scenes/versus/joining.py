"""Taking seats: each player joins, picks a fighter and gets ready, with a focus of their own."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import ceil
from pathlib import Path
from typing import TypeVar

import pygame

from game.devices.controls import BUTTON_CONTROLS, DIRECTIONS, HALVES, PADS, Device, Holder, Press, Seating
from game.fight.party import HANDICAPS
from game.match.live import Entry, Mode
from game.match.roster import Pick, contestants_for, roster
from game.pet.look import Look, told_apart
from game.render.canvas import Canvas
from game.render.hud.marks import player_tag
from game.render.palette import GOLD, NEON
from game.render.text import write
from game.scenes.common.couch import Couch, Cushion
from game.scenes.common.file_drop import visitor_in
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.scenes.versus.cards import CARDS, Card, dials_of, draw_card, draw_empty, header_of
from game.ui.menu import Action, Button, Menu, row
from game.ui.page import caption, draw_page

Choice = TypeVar("Choice")

MODE_NAMES: dict[Mode, str] = {"puppet": "Pull the strings", "coach": "Coach", "alone": "Fights alone"}
_FEWEST_FIGHTERS = 2
# Once all are ready. It is longer while a pad is plugged in that nobody has picked up yet.
_COUNTDOWN_SECONDS, _STRAGGLER_SECONDS = 2.0, 4.0


def _dial(
    area: pygame.Rect,
    label: str,
    choices: Sequence[Choice],
    now: Choice,
    choose: Callable[[Choice], object],
    size: int = 19,
) -> Button:
    """One that is too narrow for a heading, so its choice must speak for itself."""

    def turn(steps: int) -> None:
        choose(choices[(choices.index(now) + steps) % len(choices)])

    return Button(area, label, partial(turn, 1), size=size, turn=turn)


def _handicap_in_words(handicap: int) -> str:
    return f"{HANDICAPS[handicap]} ({handicap:+})" if handicap else "No handicap"


class JoinScene(Scene):
    on_the_couch = True
    hints = ((("Up", "Down"), "Choose"), (("Left", "Right"), "Change"), (("ok",), "OK"), (("back",), "Back"))

    def __init__(self, services: Services, couch: Couch) -> None:
        super().__init__(services)
        self.couch, self.back = couch, couch.way_out
        self._picks = roster(services.store, services.visitors)
        as_they_are_now = {pick: pick for pick in self._picks}
        for cushion in couch.cushions:
            if cushion.pick:
                cushion.pick = as_they_are_now.get(cushion.pick) or self._unpicked()
        for cushion in couch.cushions:
            if len(couch.filled) < _FEWEST_FIGHTERS:
                cushion.pick = cushion.pick or self._unpicked()
        self._ready: set[Device] = set()
        self._countdown: float | None = None  # s left
        self._menus: dict[Device | None, Menu] = {}  # None has the mouse's
        self._latest: Device | None = None
        self.lay_out()
        self.cast = self._looks()

    @property
    def teams(self) -> tuple[int, ...]:
        return self.couch.teams

    @property
    def order(self) -> list[int]:
        """The seat of each side."""
        return list(self.couch.filled)

    def choices(self) -> dict[str, Action | None]:
        """For the foot of the screen, between Back and Fight. One with no action is greyed."""
        return {}

    def heading(self) -> str:
        raise NotImplementedError

    def summary(self) -> str:
        raise NotImplementedError

    def note_on(self, seat: int) -> str:
        return ""

    def facing_of(self, side: int) -> int:
        return 1

    def begin(self) -> None:
        raise NotImplementedError

    def entries(self, for_good: bool) -> list[Entry]:
        filled, rules = self.couch.filled, self.services.settings.rules
        contestants = contestants_for([filled[seat] for seat in self.order], self.services.store, for_good)
        return [
            self.couch.cushions[seat].entry(contestant, rules, team)
            for seat, contestant, team in zip(self.order, contestants, self.teams, strict=True)
        ]

    def seating(self) -> Seating:
        devices = ((seat, self.couch.cushions[seat].device) for seat in self.order)
        return {side: Holder(seat, device) for side, (seat, device) in enumerate(devices) if device}

    @property
    def still(self) -> bool:
        return self._countdown is None

    @property
    def _spare(self) -> list[Device]:
        return self.couch.spare_devices(self.services.inputs.pads.devices)

    def _unpicked(self) -> Pick:
        return next(pick for pick in self._picks if pick not in self.couch.filled.values())

    def _looks(self) -> tuple[Look, ...]:
        looks = (self.couch.filled[seat].look for seat in self.order)
        return told_apart(*looks, teams=self.teams, colour_blind=self.services.settings.colour_blind)

    def lay_out(self) -> None:
        """After any change, which also stops the countdown."""
        buttons = [each for seat in range(len(self.couch.cushions)) for each in self._buttons_of(seat)]
        choices = {"Back": self.go_back, **self.choices(), "Fight!": self.begin}
        areas = row(len(choices), (min(272, 1230 // len(choices) - 10), 56), 610, 10)
        buttons += [
            Button(area, label, action or self.lay_out, main=area is areas[-1], enabled=bool(action), size=23)
            for (label, action), area in zip(choices.items(), areas, strict=True)
        ]
        places = [button.area for button in buttons]
        starts: dict[Device | None, pygame.Rect] = {
            None: areas[-1],
            **{device: dials_of(seat)[0] for device, seat in self.couch.players.items()},
        }
        were = {device: menu.buttons[menu.focus].area for device, menu in self._menus.items()}
        self._menus = {
            device: Menu(buttons, places.index(were[device] if were.get(device) in places else start))
            for device, start in starts.items()
        }
        self._ready &= set(self.couch.players)
        self._countdown = None
        self._follow(self._latest)

    def _follow(self, device: Device | None) -> None:
        self._latest = device if device in self._menus else None
        self.menu = self._menus[self._latest]

    def _buttons_of(self, seat: int) -> list[Button]:
        cushion, header = self.couch.cushions[seat], header_of(seat)
        if cushion.pick is None:
            return [Button(header, "Add a fighter", partial(self._fill, seat), size=19)]
        if cushion.device:
            top = Button(header, f"P{seat + 1}: {cushion.device}", partial(self._sit, seat, None), size=19)
        elif len(self.couch.filled) > _FEWEST_FIGHTERS:
            top = Button(header, "Take it out", partial(self._empty, seat), size=19)
        else:
            top = Button(header, "Sit here", partial(self._drive, seat, "puppet"), size=19)
        fighter, mode, handicap = dials_of(seat)
        modes = cushion.modes if cushion.device or self._spare else (cushion.mode,)
        return [
            top,
            _dial(fighter, cushion.pick.name, self._picks, cushion.pick, partial(self._pick, cushion), 24),
            _dial(mode, MODE_NAMES[cushion.mode], modes, cushion.mode, partial(self._drive, seat)),
            _dial(
                handicap,
                _handicap_in_words(cushion.handicap),
                list(HANDICAPS),
                cushion.handicap,
                partial(self._help, cushion),
            ),
        ]

    def _fill(self, seat: int) -> None:
        self.couch.cushions[seat].pick = self._unpicked()
        self.couch.wins.clear()
        self.lay_out()

    def _empty(self, seat: int) -> None:
        self.couch.cushions[seat] = Cushion()
        self.couch.wins.clear()
        self.lay_out()

    def _sit(self, seat: int, device: Device | None) -> None:
        """One who leaves takes their fighter with them, if enough are left."""
        cushion = self.couch.cushions[seat]
        cushion.device, cushion.pick = device, cushion.pick or self._unpicked()
        if device is None and len(self.couch.filled) > _FEWEST_FIGHTERS:
            self.couch.cushions[seat] = Cushion()
        elif device and cushion.wish == "alone":
            cushion.wish = "puppet"
        self.couch.wins.clear()
        self.services.speaker.play("chirp glad" if device else "back")
        self.lay_out()

    def _drive(self, seat: int, mode: Mode) -> None:
        """For a place that nobody has, the first spare keys or pad are taken."""
        cushion = self.couch.cushions[seat]
        cushion.wish = mode
        if cushion.device is None and mode != "alone" and self._spare:
            self._sit(seat, min(self._spare, key=lambda device: device != HALVES[seat > 0]))
        self.lay_out()

    def _pick(self, cushion: Cushion, pick: Pick) -> None:
        cushion.pick = pick
        self.services.speaker.play("tick")
        self.lay_out()

    def _help(self, cushion: Cushion, handicap: int) -> None:
        cushion.handicap = handicap
        self.lay_out()

    def take_file(self, path: Path) -> None:
        if pick := visitor_in(path, self.services):
            self.couch.welcome(pick)
            self._picks = roster(self.services.store, self.services.visitors)
            self.services.speaker.play("chirp glad")
            self.lay_out()
        else:
            super().take_file(path)

    def recount_pads(self) -> None:
        self._ready &= {*HALVES, *self.services.inputs.pads.devices}
        self.lay_out()

    def interrupt(self) -> None:
        self._ready.clear()
        self._countdown = None

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self._follow(None)
        super().handle(event)

    def press(self, press: Press) -> None:
        """Enter and Esc belong to whoever used the keyboard last."""
        device = self._latest if press.device == "shared keys" and self._latest in HALVES else press.device
        self._follow(device)
        if press.device == "shared keys" and press.control == "back":
            self.interrupt() if self._ready else self.go_back()
        elif self._latest:
            self._press_seated(self._latest, press)
        elif press.device == "shared keys" or press.control == "back":
            super().press(press)
        elif (seat := self.couch.seat_for(press.device, self.services.inputs.pads.devices)) is not None:
            self._latest = press.device
            self._sit(seat, press.device)

    def _press_seated(self, device: Device, press: Press) -> None:
        seat, bound = self.couch.players[device], partial(self.services.inputs.bindings.source_of, device)
        if press.control in ("back", *DIRECTIONS) and device in self._ready:
            self._ready.remove(device)
            self._countdown = None
        elif press.control == "back":
            self._sit(seat, None)
        elif device in PADS and bound("pause") == press.source != bound("ok"):
            self.begin()
        elif press.control in DIRECTIONS:
            self._steer(seat, press)
        elif press.control in ("ok", *BUTTON_CONTROLS) and self.menu.buttons[self.menu.focus].turn:
            self._get_ready(device)
        elif press.control in ("ok", *BUTTON_CONTROLS):
            self.menu.press(replace(press, control="ok"))

    def _steer(self, seat: int, press: Press) -> None:
        """Down from any card is Fight, and up from the foot of the screen is the player's own card."""
        menu = self.menu
        was_on_a_card = menu.buttons[menu.focus].area.top < CARDS[0].bottom
        menu.press(press)
        if was_on_a_card != (menu.buttons[menu.focus].area.top < CARDS[0].bottom):
            areas = [button.area for button in menu.buttons]
            menu.focus = len(areas) - 1 if was_on_a_card else areas.index(dials_of(seat)[-1])

    def _get_ready(self, device: Device) -> None:
        if device not in self._ready:
            self._ready.add(device)
            self.services.speaker.play("clapper")
        players = [
            each for each, seat in self.couch.players.items() if self.couch.cushions[seat].mode != "alone"
        ]
        if self._ready.issuperset(players) and self._countdown is None:
            expected = set(self._spare) & set(PADS) and len(self.couch.players) < len(self.couch.cushions)
            self._countdown = _STRAGGLER_SECONDS if expected else _COUNTDOWN_SECONDS

    def update(self, seconds: float) -> None:
        if self._countdown is not None:
            self._countdown -= seconds
            if self._countdown <= 0:
                self.interrupt()
                self.begin()

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, "")
        heading = self.heading() if self._countdown is None else f"All ready! {ceil(self._countdown)}"
        write(canvas, (640, 32), heading, 40, GOLD, "display", outline=3, fit=1200)
        caption(canvas, self.summary(), 58, NEON, 18, wrap=1240)
        inputs = self.services.inputs
        looks = dict(zip(self.order, self._looks(), strict=True))
        for seat, cushion in enumerate(self.couch.cushions):
            invited = [each for each in self._spare if self.couch.seat_for(each, inputs.pads.devices) == seat]
            if cushion.pick:
                facing = self.facing_of(self.order.index(seat))
                ready = cushion.device in self._ready
                card = Card(
                    seat,
                    cushion.pick,
                    looks[seat],
                    cushion.device,
                    ready,
                    facing,
                    self.note_on(seat),
                    invited,
                )
                draw_card(canvas, card, inputs)
            else:
                draw_empty(canvas, seat, invited, inputs)
        choosing = {
            seat: self._menus[each].focus
            for each, seat in self.couch.players.items()
            if each not in self._ready
        }
        pointed = self.menu.focus if self._latest is None else None
        for number, button in enumerate(self.menu.buttons):
            seats = [seat for seat, focus in choosing.items() if focus == number]
            button.draw(canvas, bool(seats) or number == pointed)
            for place, seat in enumerate(seats):
                canvas.place(player_tag(seat), (button.area.right - 12 - 38 * place, button.area.top - 2))
