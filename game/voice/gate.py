"""Tells a voice from the room by loudness alone, which is far sooner than a recogniser can.

Each band of pitch is judged against the room's own sound there, so a fan's hiss does not hide a vowel.
"""

import math
from collections import deque
from itertools import pairwise
from typing import NamedTuple

import numpy as np

RATE = 16_000  # samples a second, of 16 bits and one channel
SLICE_SECONDS = 0.02
SLICE_BYTES = 2 * round(RATE * SLICE_SECONDS)

SILENCE = -80.0  # dB from full scale: under the hiss of any microphone, and a faint voice by far
_WINDOW = np.hanning(SLICE_BYTES // 2) / 32768 / (0.215 * SLICE_BYTES)  # scaled to give a band's mean square
_EDGES = (150, 800, 2000, 4000, 7600)  # Hz
_BANDS = list(pairwise(round(hertz * SLICE_SECONDS) for hertz in _EDGES))
_FAVOUR = (0.0, 4.0, 8.0, 10.0)  # dB for each band, so that a final "s" counts and a drum does not
_SMOOTHING = 3  # slices, over which noise evens out and a syllable does not
_ROOM_SLICES, _ROOM_EVERY = 250, 5  # over which the room is judged, and how often
_FIRST_SLICES = 45  # before it is judged at all, since a recording may begin with the voice
_LULL, _USUAL = 0.1, 0.35  # the shares of those slices that are softer than its lulls, and its usual level
_MOST_UNREST = 7.0  # dB between the two. More is a coach talking in a quiet room
# Over the usual level: so many dB, or so many times the unrest if that is more, as it is in a babble of talk.
_OPENS, _HOLDS = (4.5, 2.6), (3.0, 1.7)
_UNDER_PEAK = 24.0  # dB: further under the loudest of an utterance is its echo, or a breath


class Slice(NamedTuple):
    pcm: bytes
    loud: bool
    level: float  # dB from full scale


def level_of(pcm: bytes) -> float:
    """Of a short sound of any length, in dB from full scale. A rumble lower than any voice does not count."""
    samples = np.frombuffer(pcm, "<i2") / 32768
    spectrum = np.fft.rfft(samples)[round(_EDGES[0] * len(samples) / RATE) :]
    return _decibels(2 * float(np.vdot(spectrum, spectrum).real) / len(samples) ** 2)


class _Band:
    """The room's own sound in one band, and so what it takes to stand out from it."""

    def __init__(self) -> None:
        self._powers = deque([0.0], _SMOOTHING)
        self._recent: deque[float] = deque(maxlen=_ROOM_SLICES)
        self.opens, self.holds = SILENCE + _OPENS[0], SILENCE + _HOLDS[0]

    def smoothed(self, power: float) -> float:
        self._powers.append(power)
        self._recent.append(_decibels(sum(self._powers) / _SMOOTHING))
        return self._recent[-1]

    def measure(self) -> None:
        levels = sorted(self._recent)
        lull, usual = (levels[int(share * len(levels))] for share in (_LULL, _USUAL))
        unrest = min(usual - lull, _MOST_UNREST)
        self.opens, self.holds = (usual + max(least, times * unrest) for least, times in (_OPENS, _HOLDS))


class Gate:
    def __init__(self) -> None:
        self._bands = [_Band() for _ in _BANDS]
        self._count = 0
        self.start_afresh()

    def start_afresh(self) -> None:
        """For the next utterance."""
        self._peak = SILENCE

    @property
    def hides_soft_sounds(self) -> bool:
        """Whether the room is so loud, beside this utterance, that a hush in it may be a word's soft part."""
        return self._bands[0].holds > self._peak - _UNDER_PEAK + 6

    def weigh(self, pcm: bytes) -> Slice:
        spectrum = np.fft.rfft(np.frombuffer(pcm, "<i2") * _WINDOW)
        powers = [float(np.vdot(spectrum[low:high], spectrum[low:high]).real) for low, high in _BANDS]
        strength = SILENCE
        self._count += 1
        for band, power, favour in zip(self._bands, powers, _FAVOUR, strict=True):
            if band.smoothed(power) > (band.opens if self._peak == SILENCE else band.holds):
                strength = max(strength, _decibels(power) + favour)
            if self._count >= _FIRST_SLICES and self._count % _ROOM_EVERY == 0:
                band.measure()
        self._peak = max(self._peak, strength)
        return Slice(pcm, strength > max(SILENCE, self._peak - _UNDER_PEAK), _decibels(sum(powers)))


def _decibels(power: float) -> float:
    return 10 * math.log10(power + 10 ** (SILENCE / 10))
