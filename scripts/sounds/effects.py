"""The short sounds. Each peaks well under full scale, so that a few at once do not clip."""

import numpy as np

from scripts.sounds.instruments import (
    Wave,
    at_level,
    bell,
    chirp,
    drum,
    eased,
    gong,
    hiss,
    knock,
    times,
    together,
)
from scripts.sounds.score import pitch


def _hit(hertz: float, weight: float) -> Wave:
    """The harder the blow, the lower the wood and the more of the body is heard behind it."""
    seconds = 0.14 + 0.2 * weight
    return together(
        seconds, [(0, knock(hertz, 0.1)), (0, (0.3 + 0.8 * weight) * drum(100 - 35 * weight, seconds))]
    )


def _whoosh(hertz: float, seconds: float) -> Wave:
    """Low, like a heavy sleeve. A higher one is an "s" to the voice listener."""
    share = times(seconds) / seconds
    air = hiss(seconds, hertz, 0.6) * (1 - share) + hiss(seconds, 2 * hertz, 0.6, seed=1) * share
    return eased(air * np.sin(np.pi * share**1.4) ** 2)


def _clatter() -> Wave:
    """The trunk lands, and then the limbs one by one."""
    limbs = ((0.0, 300, 0.7), (0.07, 520, 0.5), (0.12, 410, 0.45), (0.2, 660, 0.3), (0.25, 580, 0.18))
    return together(
        0.5, [(0, drum(70, 0.45)), *((at, loud * knock(1.5 * hertz, 0.09)) for at, hertz, loud in limbs)]
    )


def _phrase(*steps: int, gap: float) -> Wave:
    return together(
        gap * len(steps) + 0.9, [(gap * n, bell(pitch(step), 0.9)) for n, step in enumerate(steps)]
    )


def _chirps(*calls: tuple[float, ...], seconds: float) -> Wave:
    notes = [(1.15 * seconds * n, chirp(*call, seconds=seconds)) for n, call in enumerate(calls)]
    return together(1.15 * seconds * len(calls), notes)


def effects() -> dict[str, Wave]:
    clack = [(0, knock(1150, 0.09)), (0.012, 0.7 * knock(1480, 0.08)), (0, 0.25 * bell(2350, 0.2))]
    sounds = {
        "knock light": (_hit(1050, 0.15), 0.26),
        "knock firm": (_hit(780, 0.55), 0.33),
        "knock heavy": (_hit(560, 1.0), 0.4),
        "block": (together(0.22, clack), 0.24),
        "whoosh hand": (_whoosh(330, 0.11), 0.045),
        "whoosh foot": (_whoosh(190, 0.18), 0.07),
        "fall": (_clatter(), 0.34),
        "gong": (gong(82, 2.4), 0.34),
        "clapper": (together(0.26, [(0, knock(1900, 0.08)), (0.13, knock(1900, 0.08))]), 0.2),
        "tick": (knock(1500, 0.04), 0.08),
        "choose": (together(0.17, [(0, knock(880, 0.09)), (0.055, knock(1320, 0.1))]), 0.15),
        "back": (together(0.17, [(0, knock(990, 0.09)), (0.055, knock(660, 0.1))]), 0.13),
        "fanfare": (_phrase(10, 12, 13, 15, 17, gap=0.1), 0.24),
        "chirp glad": (_chirps((1500, 2100), (1800, 2700, 2500), seconds=0.08), 0.05),
        "chirp sad": (_chirps((1700, 1750, 1300, 1100), seconds=0.26), 0.035),
        "chirp asking": (_chirps((1500, 1400, 2200), seconds=0.15), 0.04),
        "chirp startled": (_chirps((1600, 3000, 2700), seconds=0.12), 0.05),
    }
    return {name: at_level(wave, peak) for name, (wave, peak) in sounds.items()}
