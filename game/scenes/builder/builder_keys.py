"""What the builder says of its keys, and of a pad's buttons."""

from game.ui.page import Hints

_ARROWS = ("Left", "Up", "Down", "Right")
KEY_HINTS: Hints = (
    (("Tab",), "Next ring"), (_ARROWS, "Move it"), (("F1",), "All the keys"), (("Enter",), "Finish"),
    (("Esc",), "Back"),
)  # fmt: skip
_GENERAL_KEYS: Hints = (
    (("Ctrl+Z",), "Undo"), (("Ctrl+Y",), "Redo"), (("I", "O"), "Zoom in, out"), (("M",), "Other side"),
)  # fmt: skip
STANCE_KEYS: Hints = (
    *KEY_HINTS[:2], (("Shift", "Right"), "Move it further"), (("P",), "Next ready-made stance"),
    (("N",), "Show the next move"), *_GENERAL_KEYS,
)  # fmt: skip
MOVE_KEYS: Hints = (
    (("Tab",), "Next ring"), (_ARROWS, "Move, aim, turn"), (("Shift", "Right"), "Move it further"),
    (("Space",), "Hold to act it out"), (("A",), "Act slowly, or not"), (("L",), "Its lane"),
    (("F",), "Set it free"), (("B",), "Follow the body"), (("S",), "Strike, grab or neither"),
    (("T",), "Next target"), (("W",), "Wide or straight"), (("R",), "Let go in this pose"),
    (("PgUp", "PgDn"), "Choose a pose"), (("Shift", "PgUp"), "Reorder"), (("N",), "Add a pose"),
    (("C",), "Copy it"), (("P",), "Paste it"), (("Del",), "Delete it"),
    (("Q", "E"), "Quicker, slower"), (("Shift", "Q", "E"), "The whole move"), (("X",), "Swap lead and rear"),
    (("H",), "Mend it, or take the hint"), (("Shift", "H"), "Mend all"),
    (("J", "K"), "Step through it"), (("D",), "What the dummy does"), (("V",), "View Move"),
    (("G",), "Show me, by camera"),
    *_GENERAL_KEYS,
)  # fmt: skip
STANCE_HINTS: Hints = (
    (_ARROWS, "Move"), (("pad lt", "pad rt"), "Ring"), (("pad lb", "pad rb"), "Ready-made"),
    (("pad x",), "Next move"), (("pad y",), "Buttons"), (("pad start",), "Keep"), (("back",), "Back"),
)  # fmt: skip
POSING_HINTS: Hints = (
    *STANCE_HINTS[:2], (("pad lb", "pad rb"), "Pose"), (("pad x",), "Strike"), (("ok",), "Hold to act"),
    (("pad view",), "Undo"), (("pad y",), "Buttons"), (("pad start",), "Finish"), (("back",), "Back"),
)  # fmt: skip
BUTTON_HINTS: Hints = ((_ARROWS, "Choose"), (("ok",), "OK"), (("pad y", "back"), "Back to the rings"))
