"""A press: a key, button or stick going down."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, get_args

Direction = Literal["up", "left", "down", "right"]
MoveButton = Literal[
    "button 1", "button 2", "button 3", "button 4", "button 5", "button 6", "button 7", "button 8"
]
Tool = Literal["slower", "faster", "hold", "one frame", "reset", "learning", "dummy"]  # of a lesson
Telling = Literal["order", "forget"]
Brawling = Literal["target", "tactic", "map"]
Control = Literal[
    Direction,
    MoveButton,
    Tool,
    Telling,
    "praise",
    "scold",
    Brawling,
    "talk",
    "pause",
    "ok",
    "back",
    "fullscreen",
    "nothing",
]
CONTROLS: tuple[Control, ...] = get_args(Control)
DIRECTIONS: tuple[Control, ...] = get_args(Direction)
BUTTON_CONTROLS: tuple[Control, ...] = get_args(MoveButton)
TOOLS: tuple[Control, ...] = get_args(Tool)

Half = Literal["left keys", "right keys"]
Pad = Literal["pad 1", "pad 2", "pad 3", "pad 4"]
Device = Literal[Half, "shared keys", Pad]
DEVICES: tuple[Device, ...] = get_args(Device)
HALVES: tuple[Device, ...] = get_args(Half)
PADS: tuple[Device, ...] = get_args(Pad)


@dataclass(frozen=True, slots=True)
class Press:
    device: Device
    control: Control  # what it does in a fight
    menu: Control  # and in a menu
    source: str  # the key's position, or the pad's button
    types: bool = False  # the same key writes a letter, where there is text to type
    shift: bool = False
    chord: str = ""  # the key's letter, if Ctrl or Cmd is held

    def in_menu(self) -> "Press":
        return replace(self, control=self.menu)


class Holder(NamedTuple):
    """The player of one fighter."""

    seat: int  # on the couch
    device: Device


Seating = Mapping[int, Holder]  # by side
