"""Wood, skin, silk, bronze and breath, each as a few sums."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 32_000  # samples a second: nothing here has much above 12 kHz

Wave = NDArray[np.float64]


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def eased(wave: Wave, attack: float = 0.002, release: float = 0.02) -> Wave:
    """From silence and back to it, since a wave that is cut off clicks."""
    clock = times(len(wave) / RATE)
    return wave * np.minimum(1.0, clock / attack) * np.minimum(1.0, clock[::-1] / release)


def gliding(hertz: Wave) -> Wave:
    return np.sin(2 * np.pi * np.cumsum(hertz) / RATE)


def ringing(seconds: float, modes: Iterable[tuple[float, float, float]]) -> Wave:
    """Anything struck: each mode is a pitch, a strength and the seconds in which it fades."""
    clock = times(seconds)
    wave = np.zeros_like(clock)
    for hertz, strength, fading in modes:
        wave += strength * np.sin(2 * np.pi * hertz * clock) * np.exp(-clock / fading)
    return wave


def hiss(seconds: float, hertz: float, octaves: float, seed: int = 0) -> Wave:
    """Noise in a band round a pitch, peaking at 1."""
    noise = np.random.default_rng(seed).standard_normal(round(seconds * RATE))
    distance = np.log2((np.fft.rfftfreq(len(noise), 1 / RATE) + 1) / hertz) / octaves
    return at_level(np.fft.irfft(np.fft.rfft(noise) * np.exp(-(distance**2)), len(noise)), 1.0)


def at_level(wave: Wave, peak: float) -> Wave:
    return wave * (peak / float(np.abs(wave).max()))


def together(seconds: float, notes: Iterable[tuple[float, Wave]]) -> Wave:
    """Waves, each from its own time. What runs past the end comes round to the start, so a loop has no
    seam.
    """
    mixed = np.zeros(round(seconds * RATE))
    for start, wave in notes:
        np.add.at(mixed, (round(start * RATE) + np.arange(len(wave))) % len(mixed), wave)
    return mixed


def knock(hertz: float, seconds: float) -> Wave:
    """A block of wood. Its overtones are those of a free bar, and die almost at once."""
    bar = ringing(
        seconds, [(hertz * ratio, 1 / ratio**0.7, seconds / 11 / ratio**0.6) for ratio in (1, 2.76, 5.4)]
    )
    return eased(bar + 0.6 * hiss(seconds, hertz * 4, 1.0) * np.exp(-times(seconds) / 0.006), 0.0005)


def drum(hertz: float, seconds: float) -> Wave:
    """A skin, which is sharp while it is stretched by the blow."""
    clock = times(seconds)
    skin = gliding(hertz * (1 + 0.9 * np.exp(-clock / 0.025))) * np.exp(-5 * clock / seconds)
    return eased(skin + 0.2 * hiss(seconds, hertz * 6, 1.2) * np.exp(-clock / 0.015), 0.001)


def pluck(hertz: float, seconds: float, brightness: float = 1.0) -> Wave:
    """A silk string, plucked near its bridge."""
    modes = [
        (
            hertz * n * (1 + 0.0002 * n * n),
            abs(np.sin(n * 0.55)) / n ** (2 - 0.6 * brightness),
            seconds / 4 / n**0.7,
        )
        for n in range(1, 9)
    ]
    return eased(ringing(seconds, modes), 0.003, 0.1)


def bell(hertz: float, seconds: float) -> Wave:
    modes = [(hertz * ratio, 1 / ratio**1.6, seconds / 5 / ratio**0.5) for ratio in (1, 2.01, 2.98, 4.2)]
    return eased(ringing(seconds, modes), 0.002, 0.1)


def gong(hertz: float, seconds: float) -> Wave:
    """Bronze: pairs of modes that beat, and a shimmer that blooms after the stroke."""
    ratios = np.array([1, 1.51, 2.02, 2.63, 3.34, 4.18, 5.43, 6.79, 8.21])
    body = ringing(
        seconds,
        [
            (hertz * ratio * detuned, loud * ratio**-0.9, seconds / 4 / ratio**0.35)
            for ratio in ratios
            for detuned, loud in ((1, 1), (1.012, 0.5))
        ],
    )
    clock = times(seconds)
    shimmer = hiss(seconds, 3800, 0.7) * clock / 0.15 * np.exp(-clock / 0.25)
    return eased(body + 0.35 * shimmer, 0.004, 0.3)


def flute(hertz: float, seconds: float) -> Wave:
    """Bamboo: nearly pure, with breath, and a waver that comes in late."""
    clock = times(seconds)
    pitch = hertz * (1 + 0.006 * np.sin(2 * np.pi * 5 * clock) * np.minimum(1.0, clock / 0.6))
    tone = gliding(pitch) + 0.1 * gliding(2 * pitch) + 0.04 * gliding(3 * pitch)
    return eased(tone + 0.05 * hiss(seconds, hertz * 3, 0.6), 0.09, 0.25)


def swell(hertz: float, seconds: float) -> Wave:
    """The city's hum: two tones a hair apart, rising and falling."""
    clock = times(seconds)
    tone = sum(np.sin(2 * np.pi * (hertz + beat) * n * clock) / n**2 for n in (1, 2, 3) for beat in (0, 0.35))
    return np.asarray(tone * np.sin(np.pi * clock / seconds) ** 2)


def chirp(*pitches: float, seconds: float) -> Wave:
    """The pet's voice: a whistle through some pitches."""
    clock = times(seconds)
    pitch = np.interp(clock, np.linspace(0, seconds, len(pitches)), pitches) * (
        1 + 0.02 * np.sin(190 * clock)
    )
    return eased(gliding(pitch) + 0.15 * gliding(2 * pitch), 0.012, seconds / 3)
