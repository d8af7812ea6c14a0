"""How a fighter is dressed. Nothing here changes how it fights."""

import zlib
from collections.abc import Sequence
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
Build = Literal["slight", "lean", "even", "sturdy", "stout"]
Dye = tuple[int, int, int]  # red, green and blue
BUILDS: tuple[Build, ...] = get_args(Build)
SILKS: tuple[Silk, ...] = get_args(Silk)
HEADGEARS: tuple[Headgear, ...] = get_args(Headgear)
FACES: tuple[Face, ...] = get_args(Face)
TIMBERS: tuple[Timber, ...] = get_args(Timber)
BELTS: tuple[Belt, ...] = get_args(Belt)
# Told apart by lightness as well as hue, so by every kind of colour vision.
_PLAINEST_SILKS: tuple[Silk, ...] = ("amber", "azure", "ivory", "ash")
_SPARE_SILKS: tuple[Silk, ...] = ("azure", "crimson", "jade", "amber")
# Too alike to tell apart in a crowd.
_ALIKE: dict[Silk, Silk] = {"azure": "violet", "violet": "azure", "crimson": "rose", "rose": "crimson"}
_SPARE_HEADGEAR: tuple[Headgear, ...] = ("straw hat", "topknot", "plume", "buns")


class Look(Struct, frozen=True, cache_hash=True):
    silk: Silk = "crimson"
    headgear: Headgear = "topknot"
    face: Face = "bright"
    timber: Timber = "maple"
    belt: Belt = "white"  # the one that it has earned
    trousers: Silk | None = None  # None: to match the jacket
    build: Build = "even"  # only how it is carved: every marionette has the same bones
    hair: Dye | None = None
    # A player's own colours. The silk still stands for the fighter in its strings and on the scoreboard.
    jacket_dye: Dye | None = None
    trouser_dye: Dye | None = None


def headgear_for(belt: Belt) -> tuple[Headgear, ...]:
    """Each belt after the white unlocks one more, which is the last of these."""
    return HEADGEARS[: len(HEADGEARS) - len(BELTS) + 1 + BELTS.index(belt)]


def look_for(name: str) -> Look:
    """A look that always goes with a name, in one of the bright silks."""
    number = zlib.crc32(name.encode(errors="replace"))
    return Look(SILKS[number % 5], HEADGEARS[number // 5 % 5])


def told_apart(*looks: Look, teams: Sequence[int] = (), colour_blind: bool = False) -> tuple[Look, ...]:
    """Fighters on one stage differ in shape as well as colour. A team wears its first member's jacket."""
    jackets: dict[int, Silk] = {}
    dressed: list[Look] = []
    for look, team in zip(looks, teams or range(len(looks)), strict=True):
        follower = team in jackets
        if not follower:
            choices = _PLAINEST_SILKS if colour_blind else (look.silk, *_SPARE_SILKS)
            taken = [*jackets.values(), *(_ALIKE.get(each) for each in jackets.values() if len(looks) > 2)]
            jackets[team] = next(silk for silk in choices if silk not in taken)
        own_clothes = look.silk == jackets[team] and not colour_blind
        trousers = look.trousers if own_clothes else look.silk if follower else None
        dyed = look if own_clothes else replace(look, jacket_dye=None, trouser_dye=None)
        worn = [each.headgear for each in dressed]
        spare = (hat for hat in _SPARE_HEADGEAR if all(hat != each.headgear for each in looks))
        hat = next(each for each in (look.headgear, *spare) if each not in worn)
        dressed.append(replace(dyed, silk=jackets[team], trousers=trousers, headgear=hat))
    return tuple(dressed)


DUMMY_LOOK = Look("ash", "bare", "sleepy", "birch")
