"""The short sounds. Each peaks well under full scale, so that a few at once do not clip."""

import numpy as np

from scripts.sounds.instruments import (
    Wave,
    at_level,
    bell,
    chirp,
    drum,
    eased,
    gliding,
    gong,
    hiss,
    knock,
    pluck,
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


def _twang(hertz: float, seconds: float) -> Wave:
    """A string parts with a crack, and its pitch drops as it goes slack."""
    clock = times(seconds)
    slack = hertz * (0.45 + 0.55 * np.exp(-clock / 0.12)) * (1 + 0.03 * np.sin(2 * np.pi * 17 * clock))
    wire = sum(gliding(n * slack) * np.exp(-clock * n**0.6 * 4 / seconds) / n for n in range(1, 6))
    return together(seconds, [(0, eased(np.asarray(wire))), (0, 1.4 * knock(2600, 0.05))])


def _last_snap() -> Wave:
    """And then a slide whistle, all the way down."""
    return together(
        1.9,
        [
            (0, _twang(900, 0.9)),
            (0, 1.2 * drum(55, 0.8)),
            (0.45, 0.3 * chirp(1900, 1750, 1300, 800, 420, seconds=1.3)),
        ],
    )


def _signature() -> Wave:
    run = [(0.1 + 0.045 * n, 0.5 * pluck(pitch(step), 0.5)) for n, step in enumerate(range(8, 16))]
    return together(1.4, [(0, gong(140, 1.4)), (0, 2.5 * drum(60, 0.5)), *run])


def _creak() -> Wave:
    return together(0.25, [(0.1 + 0.11 * (n / 8) ** 0.7, knock(1700 + 90 * n, 0.02)) for n in range(8)])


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
        "thud": (together(0.35, [(0, drum(58, 0.35)), (0, 0.5 * knock(330, 0.1))]), 0.36),
        "wall drum": (
            together(0.8, [(0, drum(74, 0.8)), (0, 0.5 * drum(118, 0.4)), (0, 0.4 * knock(480, 0.1))]),
            0.4,
        ),
        "launch": (eased(_whoosh(260, 0.45) + 0.25 * chirp(240, 330, 620, seconds=0.45)), 0.1),
        "grab": (
            together(0.2, [(0, knock(620, 0.06)), (0.045, knock(460, 0.08)), (0, 0.4 * _whoosh(300, 0.12))]),
            0.22,
        ),
        "hurl": (_whoosh(130, 0.4), 0.14),
        "catch": (together(0.45, [(0, pluck(pitch(10), 0.35)), (0.06, pluck(pitch(13), 0.35))]), 0.13),
        "creak": (_creak(), 0.08),
        "snap": (_twang(1150, 0.6), 0.3),
        "last snap": (_last_snap(), 0.38),
        "bonk": (
            together(0.4, [(0, knock(520, 0.3)), (0, 0.7 * drum(260, 0.22)), (0.3, 0.3 * knock(900, 0.08))]),
            0.34,
        ),
        "chi full": (_phrase(13, 15, 18, gap=0.06), 0.13),
        "signature": (_signature(), 0.36),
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
