"""The marionette's head, painted in metres about its centre, facing right."""

from typing import Literal

from game.pet.look import Headgear
from game.render.brush import Brush, oval, rounded
from game.render.carving import Dyes
from game.render.palette import DARK_WOOD, EMBER, GOLD, INK, LACQUER, NEON, PAPER, mix

Mood = Literal["calm", "blink", "fierce", "wince", "dazed", "beam", "sulk"]

HEAD_CANVAS = (-0.27, -0.18), (0.27, 0.33)
_HAIR = (112, 66, 52)
_STRAW = (226, 186, 104)
_EYES = ((0.022, 0.031), (0.108, 0.024))  # each eye's x and half-width: the far one is narrower
_BROW_TILT: dict[Mood, float] = {"fierce": -0.02, "wince": 0.012, "sulk": 0.016, "beam": 0.006}


def paint_head(brush: Brush, dyes: Dyes, headgear: Headgear, mood: Mood) -> None:
    _behind(brush, dyes, headgear)
    brush.solid(oval(0.15, -0.03, 0.022, 0.019), dyes.wood)  # the nose
    skull = [
        (-0.16, 0.09),
        (-0.08, 0.165),
        (0.09, 0.165),
        (0.165, 0.07),
        (0.16, -0.09),
        (0.08, -0.165),
        (-0.06, -0.15),
        (-0.16, -0.07),
    ]
    brush.solid(rounded(skull), dyes.wood, 0.028)
    if headgear != "bare":
        hair = [
            (-0.158, -0.07),
            (-0.17, 0.09),
            (-0.08, 0.168),
            (0.09, 0.168),
            (0.15, 0.09),
            (-0.04, 0.08),
            (-0.1, -0.05),
        ]
        brush.solid(rounded(hair), _HAIR, 0.02, inked=False)
    brush.solid(oval(-0.075, -0.025, 0.024), mix(dyes.wood, DARK_WOOD, 0.5))
    brush.flat(oval(-0.075, -0.025, 0.011), NEON)
    brush.flat(oval(-0.005, -0.066, 0.028, 0.017), mix(dyes.wood, EMBER, 0.55))
    band = rounded([(-0.152, 0.055), (0, 0.1), (0.138, 0.092)], False)
    brush.stroke(band, INK, 0.052)
    brush.stroke(band, dyes.silk, 0.036)
    _eyes(brush, mood)
    _mouth(brush, mood)
    _on_top(brush, dyes, headgear)


def _eyes(brush: Brush, mood: Mood) -> None:
    for (x, half), inward in zip(_EYES, (1, -1), strict=True):
        left, right = x - half, x + half
        if mood in ("blink", "beam"):
            arch = 0.035 if mood == "beam" else -0.022
            brush.stroke(rounded([(left, -0.008), (x, arch), (right, -0.008)], False), INK, 0.011)
        elif mood == "wince":
            brush.stroke(
                [(x - inward * half, 0.018), (x + inward * half * 0.7, -0.002), (x - inward * half, -0.022)],
                INK,
                0.011,
            )
        elif mood == "dazed":
            brush.stroke([(left, 0.022), (right, -0.026)], INK, 0.011)
            brush.stroke([(left, -0.026), (right, 0.022)], INK, 0.011)
        else:
            tall = 0.038 if mood == "calm" else 0.028
            gaze = (-0.006, -0.009) if mood == "sulk" else (0.008, -0.002)
            brush.flat(oval(x, -0.002, half + 0.005, tall + 0.005), INK)
            brush.flat(oval(x, -0.003, half, tall), PAPER)
            brush.flat(oval(x + gaze[0], gaze[1], half * 0.66, tall * 0.74), INK)
            brush.flat(oval(x + gaze[0] + 0.006, gaze[1] + 0.01, 0.007), PAPER)
        tilt = _BROW_TILT.get(mood, -0.004)
        brush.stroke([(x - inward * half, 0.052), (x + inward * half * 0.8, 0.05 + tilt)], INK, 0.011)


def _mouth(brush: Brush, mood: Mood) -> None:
    if mood == "beam":
        brush.solid(rounded([(0.03, -0.07), (0.12, -0.07), (0.11, -0.125), (0.055, -0.125)]), LACQUER)
    elif mood in ("fierce", "dazed"):
        brush.solid(oval(0.078, -0.097, 0.018, 0.015), LACQUER)
    elif mood == "wince":
        brush.solid(rounded([(0.04, -0.085), (0.115, -0.085), (0.115, -0.108), (0.04, -0.108)]), PAPER)
    else:
        curve = -0.075 if mood == "sulk" else -0.11
        brush.stroke(rounded([(0.048, -0.092), (0.078, curve), (0.108, -0.092)], False), INK, 0.009)


def _behind(brush: Brush, dyes: Dyes, headgear: Headgear) -> None:
    for tip in ((-0.255, -0.0), (-0.22, -0.09)):  # the headband's ends
        brush.solid(rounded([(-0.13, 0.08), (tip[0], tip[1] + 0.06), tip, (-0.14, 0.03)]), dyes.silk)
    if headgear == "topknot":
        brush.solid(oval(-0.045, 0.215, 0.058, 0.055), _HAIR, 0.018)
        brush.stroke([(-0.14, 0.19), (0.05, 0.255)], GOLD, 0.013)
    elif headgear == "buns":
        for x in (-0.11, 0.075):
            brush.solid(oval(x, 0.175, 0.062), PAPER, 0.02)
    elif headgear == "plume":
        brush.solid(
            rounded([(0.03, 0.12), (0.04, 0.31), (-0.12, 0.33), (-0.27, 0.2), (-0.1, 0.23), (-0.05, 0.12)]),
            dyes.silk,
            0.025,
        )


def _on_top(brush: Brush, dyes: Dyes, headgear: Headgear) -> None:
    if headgear == "straw hat":
        brush.solid([(-0.25, 0.075), (-0.01, 0.245), (0.25, 0.11), (0.0, 0.085)], _STRAW, 0.022)
        for x in (-0.12, 0.0, 0.12):
            brush.stroke([(-0.01, 0.235), (x, 0.095)], DARK_WOOD, 0.005)
        brush.solid(oval(-0.01, 0.245, 0.016), dyes.silk)
    elif headgear == "horns":
        for x, way in ((-0.06, -1), (0.07, 1)):
            horn = [
                (x - 0.04, 0.11),
                (x + 0.04, 0.11),
                (x + way * 0.1, 0.2),
                (x + way * 0.05, 0.32),
                (x + way * 0.02, 0.2),
            ]
            brush.solid(rounded(horn), GOLD, 0.014)
