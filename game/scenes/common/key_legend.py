"""Shows each player what their keys do: in brief under the fight, and in full when paused."""

from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from game.devices.controls import BUTTON_CONTROLS, DIRECTIONS, Control, Device
from game.devices.inputs import Inputs
from game.match.live import Entry
from game.pet.slots import SLOTS, Slot, parts_of, slot_for
from game.render.canvas import PAGE, Canvas
from game.render.palette import EMBER, GOLD, INK, LEAF, MIST, NIGHT, PAPER, SILK
from game.render.panels import hint, plate
from game.render.picture import Piece
from game.render.text import lettering, write

STRIP = pygame.Rect(0, PAGE.height - 58, PAGE.width, 58)
_COLUMN = 132  # for one key and its move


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

    def brief(self, left: int) -> Iterator[Piece]:
        upper, lower = STRIP.top + 3, STRIP.top + 30
        yield hint(self.keys(*DIRECTIONS[1::2]), "walk", 15), (left, upper), "topleft"
        yield hint(self.keys(*DIRECTIONS[::2]), "lane", 15), (left, lower), "topleft"
        for button in range(len(BUTTON_CONTROLS)):
            slot = slot_for(button)
            picture = hint(self.slot_keys(slot), self.move_in(slot) or "-", 15, fit=_COLUMN - 4)
            yield picture, (left + 116 + _COLUMN * (button % 3), upper if button < 3 else lower), "topleft"
        if self.entry.learns:
            yield hint(self.keys("praise"), "Good!", 15, LEAF), (left + 516, upper), "topleft"
            yield hint(self.keys("scold"), "No!", 15, EMBER), (left + 516, lower), "topleft"

    def draw_in_full(self, canvas: Canvas, middle: tuple[int, int]) -> None:
        slots = [slot for slot in SLOTS if self.move_in(slot)]
        contestant = self.entry.contestant
        card = canvas.place(plate((430, 470), NIGHT, SILK[contestant.look.silk]), middle)
        write(
            canvas, (card.centerx, card.top + 34), f"{contestant.name}'s moves", 24, GOLD, "display", fit=390
        )
        lines = [(self.slot_keys(slot), self.move_in(slot)) for slot in slots]
        lines += [(self.keys(*DIRECTIONS[1::2]), "walk"), (self.keys(*DIRECTIONS[::2]), "change lane")]
        rows = max(6, (len(lines) + 1) // 2)
        for number, (keys, words) in enumerate(lines):
            spot = (
                card.left + 24 + 186 * (number // rows),
                card.top + 68 + min(44, 330 // rows) * (number % rows),
            )
            canvas.place(hint(keys, words, 17, fit=180 if number < rows else 200), spot, "topleft")
        tip = (
            "Hold a block to keep it up."
            if self.entry.mode == "puppet"
            else "Your keys suggest. The fighter decides."
        )
        write(
            canvas,
            (card.centerx, card.top + 428),
            f"{tip} Repeating an attack makes it stale.",
            15,
            MIST,
            wrap=390,
            centred=True,
        )


def legend_strip(legends: list[Legend], pause: str) -> list[Piece]:
    y = STRIP.centery
    if len(legends) == 2:
        pieces = [
            *legends[0].brief(14),
            *legends[1].brief(STRIP.width - (610 if legends[1].entry.learns else 524)),
        ]
        if not any(legend.entry.learns for legend in legends):
            pieces.append((hint((pause,), "all moves", 15, MIST), STRIP.center, "center"))
        return pieces
    pieces = [
        (
            hint((pause,), "pause, all moves" if legends else "pause", 15, MIST),
            (STRIP.right - 16, y),
            "midright",
        )
    ]
    for legend in legends:
        pulling = legend.entry.mode == "puppet"
        words = "You pull the strings" if pulling else "Suggest a move, then say if it was good"
        pieces += [(lettering(words, 16, PAPER, "bold", wrap=200), (18, y), "midleft"), *legend.brief(330)]
    return pieces


def draw_strip(canvas: Canvas, pieces: list[Piece]) -> None:
    canvas.fill(INK, canvas.bled(STRIP))
    for piece in pieces:
        canvas.place(*piece)
