"""How a fighter is dressed. Nothing here changes how it fights."""

import zlib
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

Silk = Literal["crimson", "azure", "jade", "amber", "violet", "ivory", "rose", "ash"]
Headgear = Literal[
    "topknot", "straw hat", "buns", "horns", "plume", "bare",
    "lotus", "cat ears", "visor", "helmet", "scholar's cap", "halo", "crown",
]  # fmt: skip
Face = Literal["bright", "sleepy", "lashes", "whiskers", "beard", "painted"]
Timber = Literal["maple", "cherry", "walnut", "birch"]
Belt = Literal["white", "yellow", "orange", "green", "blue", "purple", "brown", "black"]
SILKS: tuple[Silk, ...] = get_args(Silk)
HEADGEARS: tuple[Headgear, ...] = get_args(Headgear)
FACES: tuple[Face, ...] = get_args(Face)
TIMBERS: tuple[Timber, ...] = get_args(Timber)
BELTS: tuple[Belt, ...] = get_args(Belt)
# Told apart by lightness as well as hue, so by every kind of colour vision.
AMBER_AND_BLUE: tuple[Silk, Silk] = ("amber", "azure")


class Look(Struct, frozen=True, cache_hash=True):
    silk: Silk = "crimson"
    headgear: Headgear = "topknot"
    face: Face = "bright"
    timber: Timber = "maple"
    belt: Belt = "white"  # the one that it has earned
    trousers: Silk | None = None  # None: to match the jacket


def headgear_for(belt: Belt) -> tuple[Headgear, ...]:
    """Each belt after the white unlocks one more, which is the last of these."""
    return HEADGEARS[: len(HEADGEARS) - len(BELTS) + 1 + BELTS.index(belt)]


def look_for(name: str) -> Look:
    """A look that always goes with a name, in one of the bright silks."""
    number = zlib.crc32(name.encode(errors="replace"))
    return Look(SILKS[number % 5], HEADGEARS[number // 5 % 5])


def told_apart(first: Look, second: Look, silks: tuple[Silk, Silk] | None = None) -> tuple[Look, Look]:
    """Two fighters on one stage differ in shape as well as colour. `silks` dresses them by corner."""
    if silks:
        first = replace(first, silk=silks[0], trousers=None)
        second = replace(second, silk=silks[1], trousers=None)
    if second.silk == first.silk:
        second = replace(second, silk="crimson" if first.silk == "azure" else "azure", trousers=None)
    if second.headgear == first.headgear:
        second = replace(second, headgear="topknot" if first.headgear == "straw hat" else "straw hat")
    return first, second


DUMMY_LOOK = Look("ash", "bare", "sleepy", "birch")
