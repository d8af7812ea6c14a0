"""Shows each player what their keys do: in brief under the fight, and in full when paused."""

from dataclasses import dataclass
from functools import cached_property

import pygame

from game.devices.controls import BUTTON_CONTROLS, DIRECTIONS, Control, Device
from game.devices.inputs import Inputs
from game.match.live import Entry
from game.moves.repertoire import Repertoire
from game.moves.routine import Routine
from game.pet.look import Silk
from game.pet.slots import SLOTS, Slot, parts_of, slot_for
from game.render.canvas import PAGE, Canvas
from game.render.hud.marks import player_tag
from game.render.palette import EMBER, GOLD, INK, LEAF, MIST, NEON, NIGHT, PAPER, SILK
from game.render.panels import WITH, hint, plate
from game.render.picture import Picture, Piece, collage
from game.render.text import lettering, write

STRIP = pygame.Rect(0, PAGE.height - 58, PAGE.width, 58)
_COLUMN_WIDTHS = (150, 125, 110, 100, 92, 84)  # for a move and its keys: the first that leaves room for all
_LEAN, _GAP = 40, 8  # more for a direction and its plus, and between columns
_ROOM = 820  # for the keys of one who plays alone


def slot_keys(inputs: Inputs, slot: Slot, device: Device | None = None, facing: int = 1) -> tuple[str, ...]:
    button, lean = parts_of(slot)
    way: Control = "right" if lean.startswith("forward") == (facing > 0) else "left"
    pressed = inputs.label(BUTTON_CONTROLS[button], device)
    return (*[inputs.label(way, device)] * len(lean.split()), WITH, pressed) if lean else (pressed,)


@dataclass(frozen=True)
class Legend:
    inputs: Inputs
    device: Device
    entry: Entry
    side: int
    teaching: bool  # whether anybody can learn from this match
    facing: int
    title: str
    silk: Silk
    teams: tuple[int, ...]  # of every side
    seat: int | None  # on the couch, where there is a crowd to tell its player from

    @property
    def judges(self) -> bool:
        return self.teaching and self.entry.learns

    @property
    def calls(self) -> dict[Control, str]:
        """Its keys for a brawl, with their words."""
        friends = self.teams.count(self.teams[self.side])
        calls: dict[Control, str] = {"target": "switch foe"} if len(self.teams) - friends > 1 else {}
        return calls | {"tactic": "team call"} if friends > 1 else calls

    def keys(self, *controls: Control) -> tuple[str, ...]:
        return tuple(self.inputs.label(control, self.device) for control in controls)

    def slot_keys(self, slot: Slot) -> tuple[str, ...]:
        return slot_keys(self.inputs, slot, self.device, self.facing)

    def move_in(self, slot: Slot) -> str:
        contestant = self.entry.contestant
        move_id = contestant.slots.get(slot)
        return contestant.repertoire.routines[move_id].name if move_id else ""

    @property
    def repertoire(self) -> Repertoire:
        return self.entry.contestant.repertoire

    def keys_of(self, move_id: str) -> tuple[str, ...]:
        slots = self.entry.contestant.slots
        return next((self.slot_keys(slot) for slot in SLOTS if slots.get(slot) == move_id), ())

    @cached_property
    def _bound(self) -> dict[str, Routine]:
        """By id, those on a bare button first. They are told apart by what they do, whatever their names."""
        slots, routines = self.entry.contestant.slots, self.repertoire.routines
        return {slots[slot]: routines[slots[slot]] for slot in SLOTS if slot in slots}

    @cached_property
    def throws(self) -> list[str]:
        return [move_id for move_id, routine in self._bound.items() if routine.throws]

    @cached_property
    def flips(self) -> list[str]:
        return [
            move_id
            for move_id, each in self._bound.items()
            if each.tilts and each.strikes and not each.throws
        ]

    @cached_property
    def strikes(self) -> list[str]:
        """The quickest first."""
        found = (move_id for move_id, each in self._bound.items() if each.strikes and not each.throws)
        return sorted(found, key=lambda move_id: self._bound[move_id].ticks)

    @cached_property
    def blocks(self) -> list[str]:
        return [
            move_id
            for move_id, routine in self._bound.items()
            if routine.kind == "defence" and any(step.guards for step in routine.steps)
        ]

    def brief(self, players: int) -> Picture:
        """Two rows of keys. The more players share the strip, the more each does without."""
        shared, crowded, pulling = players > 1, players > 2, self.entry.mode == "puppet"
        room = STRIP.width // players - 42 if shared else _ROOM
        footwork = [
            (self.keys(*DIRECTIONS[1::2]), "walk", PAPER),
            (self.keys(*DIRECTIONS[::2]), "lane", PAPER),
        ]
        verdicts = [(self.keys("praise"), "Good!", LEAF), (self.keys("scold"), "No!", EMBER)]
        buttons = [slot_for(button) for button in range(len(BUTTON_CONTROLS))]
        moves = [(self.slot_keys(slot), self.move_in(slot) or "-", PAPER) for slot in buttons]
        buttons_only = [moves[number:6:3] for number in range(3)]
        calls = [(self.keys(control), words, NEON) for control, words in self.calls.items()]
        specials = [
            (keys, self._bound[move_id].name, GOLD)
            for move_id in (*self.throws[:1], *self.flips[:1])
            if len(keys := self.keys_of(move_id)) > 1
        ]
        columns = [
            footwork if pulling or not (shared and self.judges) else [],
            *buttons_only,
            [cell for cell, slot in zip(moves[6:], buttons[6:], strict=True) if self.move_in(slot)],
            [] if calls and shared else specials,
            calls,
            verdicts if self.judges and not (shared and pulling) else [],
        ]
        columns = buttons_only if crowded else columns
        for widest in _COLUMN_WIDTHS:
            pieces: list[Piece] = []
            left = 0.0
            for cells in filter(None, columns):
                hints = [
                    hint(keys, words, 13 if crowded else 15, colour, fit=widest + _LEAN * (WITH in keys))
                    for keys, words, colour in cells
                ]
                pieces += [(each, (left, 27 * row), "topleft") for row, each in enumerate(hints)]
                left += max(each.width for each in hints) + _GAP
            if left - _GAP <= room:
                break
        return collage((left - _GAP, 52), *pieces)

    def draw_in_full(self, canvas: Canvas, middle: tuple[int, int]) -> None:
        slots = [slot for slot in SLOTS if self.move_in(slot)]
        card = canvas.place(plate((430, 470), NIGHT, SILK[self.silk]), middle)
        write(canvas, (card.centerx, card.top + 34), f"{self.title}'s moves", 24, GOLD, "display", fit=390)
        lines = [(self.slot_keys(slot), self.move_in(slot)) for slot in slots]
        lines += [(self.keys(*DIRECTIONS[1::2]), "walk"), (self.keys(*DIRECTIONS[::2]), "change lane")]
        lines += [(self.keys("praise", "scold"), "Good! No!")] * self.judges
        lines += [(self.keys(control), words) for control, words in self.calls.items()]
        signature = self.keys_of(self.repertoire.signature or "")
        rows = max(6, (len(lines) + 1) // 2)
        spacing = min(44, 316 // rows)
        size = min(17, max(9, spacing - 8))
        for number, (keys, words) in enumerate(lines):
            spot = (card.left + 24 + 186 * (number // rows), card.top + 68 + spacing * (number % rows))
            colour = GOLD if keys == signature else PAPER
            canvas.place(hint(keys, words, size, colour, fit=180 if number < rows else 200), spot, "topleft")
        if self.repertoire.signature:
            name = self.repertoire.routines[self.repertoire.signature].name
            write(
                canvas, (card.centerx, card.top + 398), f"Signature move: {name}", 17, GOLD, "bold", fit=390
            )
        tip = (
            "Hold a block to keep it up."
            if self.entry.mode == "puppet"
            else "Your keys suggest. The fighter decides."
        )
        write(
            canvas,
            (card.centerx, card.top + 434),
            f"{tip} Repeating an attack makes it stale.",
            15,
            MIST,
            wrap=390,
            centred=True,
        )


def legend_strip(legends: list[Legend], pause: str) -> list[Piece]:
    y = STRIP.centery
    pieces: list[Piece] = []
    if len(legends) > 2:
        for number, legend in enumerate(legends):
            left = 4 + number * STRIP.width / len(legends)
            pieces.append((player_tag(legend.seat or 0), (left, y), "midleft"))
            pieces.append((legend.brief(len(legends)), (left + 38, y + 2), "midleft"))
        return pieces
    if len(legends) == 2:
        first, second = (legend.brief(2) for legend in legends)
        pieces = [(first, (10, y), "midleft"), (second, (STRIP.right - 10, y), "midright")]
        more, spare = hint((pause,), "help", 15, MIST), STRIP.width - first.width - second.width - 20
        if more.width + 16 < spare:
            pieces.append((more, (10 + first.width + spare / 2, y), "center"))
        return pieces
    more = hint((pause,), "pause, help" if legends else "pause", 15, MIST)
    pieces = [(more, (STRIP.right - 16, y), "midright")]
    for legend in legends:
        pulling = legend.entry.mode == "puppet"
        words = (
            "You pull the strings"
            if pulling
            else "Suggest a move" + ", then say if it was good" * legend.judges
        )
        pieces += [
            (lettering(words, 16, PAPER, "bold", wrap=200), (18, y), "midleft"),
            (legend.brief(1), (STRIP.centerx + 30, y), "center"),
        ]
    return pieces


def draw_strip(canvas: Canvas, pieces: list[Piece]) -> None:
    canvas.fill(INK, canvas.bled(STRIP))
    for piece in pieces:
        canvas.place(*piece)
