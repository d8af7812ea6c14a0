"""How a fighter is dressed. Nothing here changes how it fights."""

import zlib
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

Silk = Literal["crimson", "azure", "jade", "amber", "violet", "ivory", "rose", "ash"]
Headgear = Literal["topknot", "straw hat", "buns", "horns", "plume", "bare"]
SILKS: tuple[Silk, ...] = get_args(Silk)
HEADGEARS: tuple[Headgear, ...] = get_args(Headgear)


class Look(Struct, frozen=True):
    silk: Silk = "crimson"
    headgear: Headgear = "topknot"


def look_for(name: str) -> Look:
    """A look that always goes with a name, in one of the bright silks."""
    number = zlib.crc32(name.encode(errors="replace"))
    return Look(SILKS[number % 5], HEADGEARS[number // 5 % 5])


def told_apart(first: Look, second: Look) -> tuple[Look, Look]:
    """Two fighters on one stage differ in shape as well as colour."""
    if second.silk == first.silk:
        second = replace(second, silk="crimson" if first.silk == "azure" else "azure")
    if second.headgear == first.headgear:
        second = replace(second, headgear="topknot" if first.headgear == "straw hat" else "straw hat")
    return first, second
