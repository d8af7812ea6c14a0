"""Every slot and the move in it, to choose one from."""

from collections.abc import Callable, Mapping
from functools import partial

from game.devices.controls import BUTTON_CONTROLS, DIRECTIONS, PADS, Press
from game.devices.inputs import Inputs
from game.pet.slots import BUTTONS, HARMLESS_SLOTS, LEANS, SLOTS, Lean, Slot, move_given, parts_of, slot_for
from game.render.canvas import Canvas
from game.render.palette import EMBER, MIST, PAPER
from game.render.panels import hint, key_cap
from game.scenes.common.key_legend import slot_keys
from game.scenes.common.seat_input import dash_of, lean_of
from game.ui.menu import Action, Button, Menu, button_row, grid
from game.ui.page import caption, draw_page

_LEAN_WORDS: dict[Lean, str] = {
    "": "Alone",
    "forward": "Hold forward",
    "back": "Hold back",
    "forward forward": "Tap twice",
    "back back": "Tap twice",
}


class SlotBoard:
    def __init__(
        self,
        names: Mapping[Slot, str],
        inputs: Inputs,
        name: str,
        now: Slot | None,
        choose: Callable[[Slot | None], object],
        leave: Action,
    ) -> None:
        self._names, self._inputs, self._name, self._now = names, inputs, name, now
        self._choose, self._leave = choose, leave
        self.refusal, self._refused_at = "", -1  # it shows until the focus moves
        areas = grid(BUTTONS, (124, 62), (212, 176), 6)
        buttons = [
            Button(next(areas), names.get(slot, ""), partial(choose, slot), chosen=slot == now, size=15)
            for slot in SLOTS
        ]
        buttons += button_row({"Back": leave, "No key": partial(choose, None)}, (260, 56), 604)
        self.menu = Menu(buttons, SLOTS.index(now) if now else 0)

    def press(self, press: Press) -> None:
        """A move key picks its own slot, and no key is ignored without a word."""
        inputs = self._inputs
        if press.control in BUTTON_CONTROLS:
            lean = dash_of(inputs, press.device) or lean_of(inputs.held)
            self._choose(slot_for(BUTTON_CONTROLS.index(press.control), lean))
        elif press.control == "back":
            self._leave()
        elif press.control in ("ok", *DIRECTIONS) and press.source != "SPACE":
            self.menu.press(press)
        else:
            key = inputs.printed_on(press.device, press.source)
            words = f"{key} is not a move key. Use one along the top, or change them in Settings, Controls."
            self.refusal = (
                f"Go to a place, and press {inputs.label('ok')}." if press.device in PADS else words
            )
            self._refused_at = self.menu.focus

    def _about(self, slot: Slot) -> str:
        button, lean = parts_of(slot)
        keys, given = "".join(slot_keys(self._inputs, slot)), move_given(self._names, button, lean)
        if slot == self._now:
            return f"{self._name} is here now."
        if slot in self._names:
            return f"Swap with {self._names[slot]}."
        if given and slot not in HARMLESS_SLOTS:
            return f"Free, but {keys} gives {given} now, even while just walking."
        return "Free."

    def draw(self, canvas: Canvas) -> None:
        inputs, buttons = self._inputs, self.menu.buttons
        draw_page(canvas, f"A key for {self._name}")
        caption(canvas, "Choose a place. Directions are for a fighter who faces right.", 92, size=18)
        for control, button in zip(BUTTON_CONTROLS, buttons, strict=False):
            canvas.place(key_cap(inputs.label(control), 34), (button.area.centerx, 150))
        for lean, button in zip(LEANS, buttons[::BUTTONS], strict=False):
            keys = slot_keys(inputs, slot_for(0, lean))[:-2]
            words = hint(keys, _LEAN_WORDS[lean], 17, PAPER)
            canvas.place(words, (button.area.left - 14, button.area.centery), "midright")
        self.menu.draw(canvas)
        if self._refused_at == self.menu.focus:
            caption(canvas, self.refusal, 540, EMBER)
        elif self.menu.focus < len(SLOTS):
            caption(canvas, self._about(SLOTS[self.menu.focus]), 540, MIST)
