"""A likeness, in wood and silk."""

from colorsys import hsv_to_rgb, rgb_to_hsv

from msgspec.structs import replace

from game.copying.likeness import Likeness
from game.pet.look import BUILDS, Dye, Look, Silk

_GIRTHS = (0.48, 0.56, 0.72, 0.85)  # at which each build gives way to the next
# In degrees.
_HUES: dict[Silk, int] = {"crimson": 0, "amber": 36, "jade": 150, "azure": 214, "violet": 268, "rose": 330}
_DARKEST = 0.24  # of white: any darker, and a part would be lost in its own outline and the night
_SHEEN = 1.25  # silk is this much richer than cloth in a room's light


def dressed_like(likeness: Likeness, look: Look) -> Look:
    """What never showed stays as it was."""
    if likeness.top:
        look = replace(look, jacket_dye=_in_silk(likeness.top), silk=_nearest_silk(likeness.top))
    if likeness.trousers:
        look = replace(look, trouser_dye=_in_silk(likeness.trousers), trousers=None)
    if likeness.hair:
        look = replace(look, hair=_in_silk(likeness.hair))
        look = replace(look, headgear="topknot") if look.headgear == "bare" else look
    if girth := likeness.girth:
        look = replace(look, build=BUILDS[sum(girth > each for each in _GIRTHS)])
    return look


def _in_silk(colour: Dye) -> Dye:
    hue, saturation, value = rgb_to_hsv(*(each / 255 for each in colour))
    # The hue of what is nearly black is mostly the camera's noise.
    saturation = min(0.85, saturation * min(_SHEEN, 0.3 + 3 * value))
    value = max(_DARKEST, min(0.97, value * _SHEEN + 0.08))
    red, green, blue = (round(255 * each) for each in hsv_to_rgb(hue, saturation, value))
    return red, green, blue


def _nearest_silk(colour: Dye) -> Silk:
    """Its strings, its scoreboard and its team still go by one of these."""
    hue, saturation, value = rgb_to_hsv(*(each / 255 for each in colour))
    if saturation < 0.22 or value < 0.15:
        return "ivory" if value > 0.6 else "ash"
    return min(_HUES, key=lambda silk: abs((360 * hue - _HUES[silk] + 180) % 360 - 180))
