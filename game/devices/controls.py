"""A press: what any device's event comes to."""

from dataclasses import dataclass
from typing import Literal

Control = Literal[
    "left", "right", "up", "down", "button 1", "button 2", "button 3", "button 4", "button 5", "button 6",
    "praise", "scold", "ok", "back",
]  # fmt: skip
BUTTON_CONTROLS: tuple[Control, ...] = (
    "button 1",
    "button 2",
    "button 3",
    "button 4",
    "button 5",
    "button 6",
)
DIRECTIONS: tuple[Control, ...] = ("up", "left", "down", "right")

Device = Literal["left keys", "right keys", "shared keys"]


@dataclass(frozen=True, slots=True)
class Press:
    device: Device
    control: Control
    down: bool  # False when it is let go
    types: bool = False  # the same key writes a letter, where there is text to type
