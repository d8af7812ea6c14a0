"""Slots: six buttons, each alone or with forward or back held. They belong to the fighter."""

from typing import Literal, get_args

Slot = Literal[
    "1", "2", "3", "4", "5", "6",
    "forward 1", "forward 2", "forward 3", "forward 4", "forward 5", "forward 6",
    "back 1", "back 2", "back 3", "back 4", "back 5", "back 6",
]  # fmt: skip
SLOTS: tuple[Slot, ...] = get_args(Slot)
BUTTONS = 6
Lean = Literal["", "forward", "back"]  # the direction held with a button
LEANS: tuple[Lean, ...] = get_args(Lean)

# The top row of buttons is for high moves and the bottom row for low ones. The heavy attacks
# go with back, so that walking in and pressing a button gives that button's own move.
# The throw is the exception, since it is made walking in.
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
