"""The marionette's head, painted in metres about its centre, facing right."""

from typing import Literal

from game.body.anatomy import Spot
from game.pet.look import Face, Look
from game.render.brush import Brush, oval, rounded
from game.render.fighter.carving import Dyes
from game.render.fighter.headgear import paint_behind, paint_on_top
from game.render.palette import DARK_WOOD, EMBER, GOLD, INK, LACQUER, NEON, PAPER, mix, shaded

Mood = Literal[
    "calm", "blink", "fierce", "wince", "dazed", "beam", "sulk", "asleep", "gazing up", "gazing down",
    "shocked", "worried", "blazing", "turned away",
]  # fmt: skip

HEAD_CANVAS = (-0.27, -0.215), (0.27, 0.33)
_EYES = ((0.022, 0.031), (0.108, 0.024))  # each eye's x and half-width: the far one is narrower
_GAZES: dict[Mood, Spot] = {
    "sulk": (-0.006, -0.009),
    "gazing up": (0.006, 0.011),
    "gazing down": (0.007, -0.015),
}
_BROW_TILT: dict[Mood, float] = {
    "fierce": -0.02,
    "wince": 0.012,
    "sulk": 0.016,
    "beam": 0.006,
    "shocked": 0.02,
    "worried": 0.02,
    "blazing": -0.026,
}


def paint_head(brush: Brush, dyes: Dyes, look: Look, mood: Mood) -> None:
    headgear = look.headgear
    paint_behind(brush, dyes, headgear)
    if mood != "turned away":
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
    if mood == "turned away":
        _back_of_head(brush, dyes, look)
        return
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
        brush.solid(rounded(hair), dyes.hair, 0.02, inked=False)
    brush.solid(oval(-0.075, -0.025, 0.024), mix(dyes.wood, DARK_WOOD, 0.5))
    brush.flat(oval(-0.075, -0.025, 0.011), NEON)
    brush.flat(oval(-0.005, -0.066, 0.028, 0.017), mix(dyes.wood, EMBER, 0.55))
    band = rounded([(-0.152, 0.055), (0, 0.1), (0.138, 0.092)], False)
    brush.stroke(band, INK, 0.052)
    brush.stroke(band, dyes.silk, 0.036)
    _markings(brush, look.face)
    _eyes(brush, dyes, look.face, mood)
    _mouth(brush, mood)
    brush.solid(oval(-0.152, 0.055, 0.022), dyes.silk)  # the knot that the ribbons hang from
    paint_on_top(brush, dyes, headgear)
    if mood == "worried":
        brush.solid(
            rounded([(-0.045, 0.09), (-0.045, 0.09), (-0.015, 0.02), (-0.045, -0.005), (-0.075, 0.02)]), NEON
        )


def _back_of_head(brush: Brush, dyes: Dyes, look: Look) -> None:
    if look.headgear != "bare":
        brush.solid(oval(0, 0.025, 0.148, 0.135), dyes.hair, 0.02, inked=False)
    band = rounded([(-0.15, 0.075), (0, 0.04), (0.15, 0.075)], False)
    brush.stroke(band, INK, 0.052)
    brush.stroke(band, dyes.silk, 0.036)
    brush.solid(oval(-0.03, 0.05, 0.026), dyes.silk)
    paint_on_top(brush, dyes, look.headgear)


def _markings(brush: Brush, face: Face) -> None:
    if face == "whiskers":
        for y in (-0.045, -0.068, -0.091):
            brush.stroke([(0.0, -0.066 + (y + 0.068) * 0.5), (-0.055, y - 0.012)], INK, 0.007)
    elif face == "beard":
        brush.solid(
            rounded([(0.02, -0.115), (0.135, -0.11), (0.13, -0.17), (0.09, -0.23), (0.05, -0.17)]),
            PAPER,
            0.012,
        )
    elif face == "painted":
        brush.flat(
            rounded(
                [(-0.075, 0.06), (0.06, 0.045), (0.16, 0.06), (0.15, -0.06), (0.065, -0.03), (-0.02, -0.075)]
            ),
            LACQUER,
        )
        brush.stroke([(0.066, 0.06), (0.068, -0.05)], PAPER, 0.012)


def _eyes(brush: Brush, dyes: Dyes, face: Face, mood: Mood) -> None:
    for (x, half), inward in zip(_EYES, (1, -1), strict=True):
        left, right = x - half, x + half
        if mood in ("blink", "beam", "asleep"):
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
        elif mood == "shocked":
            brush.solid(oval(x, 0, half + 0.006, 0.044), PAPER)
            brush.flat(oval(x + 0.004, 0, 0.008), INK)
        elif mood == "blazing":
            brush.solid(
                [
                    (x - inward * half, 0.034),
                    (x + inward * half, 0.008),
                    (x + inward * half, -0.02),
                    (x - inward * half, -0.024),
                ],
                GOLD,
            )
            brush.flat(oval(x, -0.004, half * 0.55, 0.011), PAPER)
        else:
            tall = 0.028 if mood in ("fierce", "sulk") else 0.038
            gaze = _GAZES.get(mood, (0.008, -0.002))
            brush.flat(oval(x, -0.002, half + 0.005, tall + 0.005), INK)
            brush.flat(oval(x, -0.003, half, tall), PAPER)
            brush.flat(oval(x + gaze[0], gaze[1], half * 0.66, tall * 0.74), INK)
            brush.flat(oval(x + gaze[0] + 0.006, gaze[1] + 0.01, 0.007), PAPER)
            if face == "sleepy":
                brush.flat(
                    [
                        (left - 0.007, 0.008),
                        (right + 0.007, 0.008),
                        (right + 0.005, 0.046),
                        (left - 0.005, 0.046),
                    ],
                    shaded(dyes.wood, 0.15),
                )
                brush.stroke([(left - 0.004, 0.008), (right + 0.004, 0.008)], INK, 0.009)
        for lift in (0.012, 0.028) if face == "lashes" else ():
            brush.stroke(
                [(x - inward * half, lift - 0.006), (x - inward * (half + 0.02), lift + 0.006)], INK, 0.008
            )
        tilt = _BROW_TILT.get(mood, -0.004)
        brush.stroke([(x - inward * half, 0.052), (x + inward * half * 0.8, 0.05 + tilt)], INK, 0.011)


def _mouth(brush: Brush, mood: Mood) -> None:
    if mood == "beam":
        brush.solid(rounded([(0.03, -0.07), (0.12, -0.07), (0.11, -0.125), (0.055, -0.125)]), LACQUER)
    elif mood in ("fierce", "dazed", "asleep"):
        brush.solid(oval(0.078, -0.097, 0.018, 0.015), LACQUER)
    elif mood in ("shocked", "blazing"):
        brush.solid(oval(0.076, -0.102, 0.027, 0.03), LACQUER)
    elif mood == "wince":
        brush.solid(rounded([(0.04, -0.085), (0.115, -0.085), (0.115, -0.108), (0.04, -0.108)]), PAPER)
    else:
        curve = -0.075 if mood in ("sulk", "worried") else -0.11
        brush.stroke(rounded([(0.048, -0.092), (0.078, curve), (0.108, -0.092)], False), INK, 0.009)
