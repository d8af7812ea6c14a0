"""Shows each player what their keys do: in brief under the fight, and in full when paused."""

from dataclasses import dataclass

import pygame

from game.devices.controls import BUTTON_CONTROLS, DIRECTIONS, Control, Device
from game.devices.inputs import Inputs
from game.match.live import Entry
from game.pet.slots import SLOTS, Slot, parts_of, slot_for
from game.render.camera import SCREEN
from game.render.palette import EMBER, GOLD, INK, LEAF, MIST, NIGHT, PAPER, SILK
from game.render.panels import hint, plate
from game.render.text import place, write

STRIP = pygame.Rect(0, SCREEN[1] - 58, SCREEN[0], 58)
_COLUMN = 132  # pixels for one key and its move


def slot_keys(inputs: Inputs, slot: Slot, device: Device | None = None, facing: int = 1) -> tuple[str, ...]:
    button, lean = parts_of(slot)
    way: Control = "right" if (lean == "forward") == (facing > 0) else "left"
    controls = (way, BUTTON_CONTROLS[button]) if lean else (BUTTON_CONTROLS[button],)
    return tuple(inputs.label(control, device) for control in controls)


@dataclass(frozen=True)
class Legend:
    inputs: Inputs
    device: Device
    entry: Entry
    facing: int

    def keys(self, *controls: Control) -> tuple[str, ...]:
        return tuple(self.inputs.label(control, self.device) for control in controls)

    def slot_keys(self, slot: Slot) -> tuple[str, ...]:
        return slot_keys(self.inputs, slot, self.device, self.facing)

    def move_in(self, slot: Slot) -> str:
        contestant = self.entry.contestant
        move_id = contestant.slots.get(slot)
        return contestant.repertoire.routines[move_id].name if move_id else ""

    def draw_brief(self, strip: pygame.Surface, left: int) -> None:
        for line, (controls, words) in enumerate(((DIRECTIONS[1::2], "walk"), (DIRECTIONS[::2], "lane"))):
            strip.blit(hint(self.keys(*controls), words, 15), (left, 3 + 27 * line))
        for button in range(len(BUTTON_CONTROLS)):
            slot = slot_for(button)
            picture = hint(self.slot_keys(slot), self.move_in(slot) or "-", 15, fit=_COLUMN - 4)
            strip.blit(picture, (left + 116 + _COLUMN * (button % 3), 3 + 27 * (button // 3)))
        if self.entry.learns:
            strip.blit(hint(self.keys("praise"), "Good!", 15, LEAF), (left + 516, 3))
            strip.blit(hint(self.keys("scold"), "No!", 15, EMBER), (left + 516, 30))

    def full(self) -> pygame.Surface:
        slots = [slot for slot in SLOTS if self.move_in(slot)]
        contestant = self.entry.contestant
        card = plate((430, 470), NIGHT, SILK[contestant.look.silk]).copy()
        write(card, (215, 34), f"{contestant.name}'s moves", 24, GOLD, "display", fit=390)
        lines = [(self.slot_keys(slot), self.move_in(slot)) for slot in slots]
        lines += [(self.keys(*DIRECTIONS[1::2]), "walk"), (self.keys(*DIRECTIONS[::2]), "change lane")]
        rows = max(6, (len(lines) + 1) // 2)
        for number, (keys, words) in enumerate(lines):
            spot = (24 + 186 * (number // rows), 68 + min(44, 330 // rows) * (number % rows))
            card.blit(hint(keys, words, 17, fit=180 if number < rows else 200), spot)
        tip = (
            "Hold a block to keep it up."
            if self.entry.mode == "puppet"
            else "Your keys suggest. The fighter decides."
        )
        write(
            card, (215, 428), f"{tip} Repeating an attack makes it stale.", 15, MIST, wrap=390, centred=True
        )
        return card


def legend_strip(legends: list[Legend], pause: str) -> pygame.Surface:
    strip = pygame.Surface(STRIP.size)
    strip.fill(INK)
    if len(legends) == 2:
        legends[0].draw_brief(strip, 14)
        legends[1].draw_brief(strip, STRIP.width - (610 if legends[1].entry.learns else 524))
        if not any(legend.entry.learns for legend in legends):
            place(strip, hint((pause,), "all moves", 15, MIST), (STRIP.centerx, 29))
        return strip
    place(
        strip,
        hint((pause,), "pause, all moves" if legends else "pause", 15, MIST),
        (STRIP.width - 16, 29),
        "midright",
    )
    for legend in legends:
        words = (
            "You pull the strings"
            if legend.entry.mode == "puppet"
            else "Suggest a move, then say if it was good"
        )
        write(strip, (18, 29), words, 16, PAPER, "bold", "midleft", wrap=200)
        legend.draw_brief(strip, 330)
    return strip
