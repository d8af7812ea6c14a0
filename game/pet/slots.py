"""Slots: eight buttons, each alone, with a direction held, or after two taps of one.

They belong to the fighter.
"""

from collections.abc import Mapping
from typing import Literal, get_args

Lean = Literal["", "forward", "back", "forward forward", "back back"]  # what comes with a button
LEANS: tuple[Lean, ...] = get_args(Lean)
BUTTONS = 8
Slot = str  # "1", "back 1" or "forward forward 1"
SLOTS = tuple(f"{lean} {button + 1}".strip() for lean in LEANS for button in range(BUTTONS))
# For a new move, in turn. A slot with a direction held would change what walking and pressing does.
HARMLESS_SLOTS = tuple(slot for slot in SLOTS if slot.count(" ") != 1)

# The top row of buttons is for high moves and the bottom row for low ones. The heavy attacks
# go with back, so that walking in and pressing a button gives that button's own move.
# The throw is the exception, since it is made walking in. Buttons 7 and 8 wait for moves of its own.
STARTER_SLOTS: dict[Slot, str] = {
    "1": "jab",
    "2": "cross",
    "3": "high block",
    "4": "front kick",
    "5": "sweep",
    "6": "low block",
    "back 1": "hook",
    "back 2": "uppercut",
    "back 4": "high kick",
    "back 5": "flip kick",
    "forward 3": "jump",
    "forward 5": "throw",
    "forward 6": "duck",
}

# The moves that the direction keys give, which every fighter therefore keeps.
FOOTWORK = ("forward", "back", "step near", "step far")


def slot_for(button: int, lean: Lean = "") -> Slot:
    """Buttons count from 0."""
    return SLOTS[LEANS.index(lean) * BUTTONS + button]


def parts_of(slot: Slot) -> tuple[int, Lean]:
    lean, button = divmod(SLOTS.index(slot), BUTTONS)
    return button, LEANS[lean]


def move_given(slots: Mapping[Slot, str], button: int, *leans: Lean) -> str | None:
    """By the first of some leans that has a move on this button, or else by the button alone."""
    return next(filter(None, (slots.get(slot_for(button, lean)) for lean in (*leans, ""))), None)
