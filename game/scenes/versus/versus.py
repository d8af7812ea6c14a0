"""The join screen: take a seat, and pick a fighter and a way to play. Each player has their own focus."""

from dataclasses import replace
from functools import partial

from game.devices.controls import BUTTON_CONTROLS, DIRECTIONS, HALVES, PADS, Control, Device, Press
from game.match.live import Mode
from game.match.roster import Pick, pair_for, roster
from game.match.stakes import Series
from game.render.arena import corner_looks
from game.render.canvas import Canvas
from game.render.fighter.marionette import draw_at_rest
from game.render.palette import DUSK, EMBER, GOLD, LEAF, NEON, NIGHT, PAPER
from game.render.panels import hint, key_cap, plate
from game.render.text import write
from game.scenes.common.couch import MODE_NAMES, Cushion, fixture_for, rules_in_words
from game.scenes.common.routes import ToEntrants, ToFight, ToRules, ToVersus
from game.scenes.common.scene import Scene
from game.scenes.common.services import Services
from game.ui.menu import Button, Menu, column, dial, row
from game.ui.page import caption, draw_page

_MIDDLES = (330, 950)
_DIALS_TOP = 436
_FIGHTER_DIAL = 1


class VersusScene(Scene):
    hints = ((("Up", "Down"), "Choose"), (("Left", "Right"), "Change"), (("ok",), "OK"), (("back",), "Back"))

    def __init__(self, services: Services, route: ToVersus) -> None:
        super().__init__(services)
        self._couch, self._picks = services.couch, roster(services.store)
        self.back = services.couch.way_out = route.back or services.couch.way_out
        ready_made = [pick for pick in self._picks if pick.kind != "rival"] + self._picks
        known = {(pick.name, pick.kind): pick for pick in self._picks}
        for cushion, usual in zip(self._couch.cushions, ready_made, strict=False):
            cushion.pick = known.get((cushion.pick.name, cushion.pick.kind), usual) if cushion.pick else usual
        self._menus = [Menu(), Menu()]
        self._menus[0].focus, self._menus[1].focus = _FIGHTER_DIAL, 3 + _FIGHTER_DIAL
        self._latest = 0  # the side that the mouse and Enter act for
        self._lay_out()
        self.cast = [pick.look for pick in self._chosen()]

    def _chosen(self) -> list[Pick]:
        return [cushion.pick or self._picks[0] for cushion in self._couch.cushions]

    def _lay_out(self) -> None:
        devices: dict[Device | None, str] = {None: "Nobody"}
        devices |= {device: device.capitalize() for device in (*HALVES, *self.services.inputs.pads.devices)}
        names = {pick: pick.name for pick in self._picks}
        buttons = []
        for side, (cushion, pick) in enumerate(zip(self._couch.cushions, self._chosen(), strict=True)):
            who, fighter, how = column(3, (520, 46), _DIALS_TOP, 7, _MIDDLES[side])
            free = {
                device: name
                for device, name in devices.items()
                if not device or device != self._couch.cushions[1 - side].device
            }
            buttons += [
                dial(who, "Player", free, cushion.device, partial(self._seat, side)),
                dial(fighter, "Fighter", names, pick, partial(self._pick, cushion)),
                dial(how, "You", self._modes(side), self._mode(side), partial(setattr, cushion, "mode")),
            ]
        back, rules, tournament, fight = row(4, (272, 56), 608)
        buttons += [
            Button(back, "Back", self.go_back),
            Button(rules, "Rules", self.going(ToRules(ToVersus()))),
            Button(tournament, "Tournament", self.going(ToEntrants())),
            Button(fight, "Fight!", self._fight, main=True, size=28),
        ]
        self._menus = [Menu(buttons, menu.focus) for menu in self._menus]
        self.menu = self._menus[self._latest]

    def _modes(self, side: int) -> dict[Mode, str]:
        if self._couch.cushions[side].device is None:
            return {"alone": "It fights alone"}
        return {
            mode: name
            for mode, name in MODE_NAMES.items()
            if mode != "coach" or self._chosen()[side].kind != "rival"
        }

    def _mode(self, side: int) -> Mode:
        mode = self._couch.cushions[side].mode
        return mode if mode in self._modes(side) else next(iter(self._modes(side)))

    def _seat(self, side: int, device: Device | None) -> None:
        self._couch.seat(side, device)
        self._couch.series = Series()
        self.services.speaker.play("chirp glad" if device else "back")
        self._lay_out()

    def _pick(self, cushion: Cushion, pick: Pick) -> None:
        cushion.pick = pick
        self.services.speaker.play("tick")
        self._lay_out()

    def _fight(self) -> None:
        first, second = self._chosen()
        modes = [self._mode(side) for side in range(len(self._couch.cushions))]
        fixture = fixture_for(
            pair_for(first, second, self.services.store), modes, self.services.settings.rules
        )
        self.go(ToFight(fixture, ToVersus(), self._couch.devices, self._couch.series))

    def recount_pads(self) -> None:
        self._lay_out()

    def _starts(self, press: Press) -> bool:
        bound = partial(self.services.inputs.bindings.source_of, press.device)
        return press.device in PADS and bound("pause") == press.source != bound("ok")

    def press(self, press: Press) -> None:
        devices = [cushion.device for cushion in self._couch.cushions]
        control: Control = "ok" if press.control in BUTTON_CONTROLS else press.control
        if press.device in devices:
            self._latest = devices.index(press.device)
            self.menu = self._menus[self._latest]
        elif control in (*DIRECTIONS, "ok", "nothing") and press.device != "shared keys":
            self._join(press.device)
            return
        if control == "back" and press.device in devices:
            self._seat(self._latest, None)
        elif self._starts(press):
            self._fight()
        else:
            super().press(replace(press, control=control))

    def _join(self, device: Device) -> None:
        """Each half of the keyboard goes to its own side if it can. A pad takes an unplugged pad's place."""
        present = (*HALVES, *self.services.inputs.pads.devices)
        sides = (1, 0) if device == "right keys" else (0, 1)
        for side in [side for side in sides if self._couch.cushions[side].device not in present][:1]:
            self._latest = side
            self._seat(side, device)

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, "")
        first, second = picks = self._chosen()
        for side, look in enumerate(corner_looks(first.look, second.look, self.services.settings)):
            x, device = _MIDDLES[side], self._couch.cushions[side].device
            draw_at_rest(
                canvas,
                (x - 130 + 260 * side, 412),
                look,
                "fierce" if device else "calm",
                1 - 2 * side,
                scale=172,
            )
            x += 120 - 240 * side
            write(canvas, (x, 130), picks[side].name, 36, GOLD, "display", outline=2, fit=270)
            caption(canvas, picks[side].about, 160, PAPER, 17, x, 250)
            self._draw_invitation(canvas, side, x)
        wins = self._couch.series.wins
        write(
            canvas,
            (640, 48),
            f"{wins[0]} : {wins[1]}" if any(wins) else "VS",
            56,
            PAPER,
            "display",
            outline=4,
        )
        caption(canvas, rules_in_words(self.services.settings.rules), 76, NEON)
        focused = {
            menu.focus: side
            for side, menu in enumerate(self._menus)
            if self._couch.cushions[side].device or side == self._latest
        }
        for number, button in enumerate(self.menu.buttons):
            button.draw(canvas, number in focused)
            if number in focused:
                canvas.place(
                    key_cap(f"P{focused[number] + 1}", 22), (button.area.right - 4, button.area.top + 2)
                )

    def _draw_invitation(self, canvas: Canvas, side: int, x: int) -> None:
        inputs, device = self.services.inputs, self._couch.cushions[side].device
        half = self._couch.devices[side] or HALVES[side]
        area = canvas.place(plate((250, 150), NIGHT, LEAF if device else DUSK), (x, 330))
        caption(
            canvas,
            f"Player {side + 1}" if device else "Join in!",
            area.top + 12,
            LEAF if device else GOLD,
            24,
            x,
        )
        if device is None:
            canvas.place(
                hint((inputs.label("button 1", half),), "or any pad's button", 17), (x, area.top + 90)
            )
        elif device in PADS and device not in inputs.pads.devices:
            caption(canvas, "Plug the pad in again.", area.top + 76, EMBER, 17, x)
        else:
            canvas.place(
                hint(tuple(inputs.label(way, device) for way in DIRECTIONS), "choose", 17), (x, area.top + 74)
            )
            canvas.place(
                hint((inputs.label("ok" if device in PADS else "button 1", device),), "OK", 17),
                (x, area.top + 110),
            )
