"""Tells sound from the room's murmur by loudness alone, which is far sooner than a recogniser can."""

from collections import deque

import numpy as np

RATE = 16_000  # samples a second, of 16 bits and one channel
SLICE_SECONDS = 0.02
SLICE_BYTES = 2 * round(RATE * SLICE_SECONDS)

SILENCE = -84.0  # dB from full scale: under the hiss of any microphone, and a faint voice by far
_MURMUR_SLICES = 150  # over which the room's own level is judged
_MURMUR_SHARE = 0.25  # of them are taken to be the room alone
_OVER_MURMUR = 9.0  # dB
_UNDER_PEAK = 24.0  # dB: further under the loudest of an utterance is its echo, or a breath
_TILT = 0.97  # favours high notes, so that a final "s" counts and a drum does not
_CLEAR_PEAK = 12_000  # of 32,768: speech at about the level that the model hears best
_LEAST_BOOST, _MOST_BOOST = 2.0, 30.0  # times: less changes nothing, and more only raises hiss


def boosted(pcm: bytes) -> bytes | None:
    """Faint sound, made as loud as clear speech. None if it is not faint."""
    samples = np.frombuffer(pcm, "<i2").astype(float)
    boost = min(_MOST_BOOST, _CLEAR_PEAK / max(1.0, np.abs(samples).max()))
    return (samples * boost).astype("<i2").tobytes() if boost >= _LEAST_BOOST else None


def level_of(pcm: bytes) -> float:
    """In dB from full scale."""
    samples = np.frombuffer(pcm, "<i2") / 32768
    tilted = samples[1:] - _TILT * samples[:-1]
    return max(SILENCE, 10 * float(np.log10(np.mean(tilted * tilted) + 1e-12)))


class Gate:
    def __init__(self) -> None:
        self._levels = deque([SILENCE] * 5, _MURMUR_SLICES)
        self._peak = SILENCE

    def is_loud(self, level: float) -> bool:
        self._levels.append(level)
        self._peak = max(self._peak, level)
        murmur = sorted(self._levels)[int(len(self._levels) * _MURMUR_SHARE)]
        return level > max(murmur + _OVER_MURMUR, self._peak - _UNDER_PEAK)

    def start_afresh(self) -> None:
        self._peak = SILENCE
