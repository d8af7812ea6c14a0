"""Makes an utterance easier for the model, for another hearing."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from game.voice.gate import RATE

_CLEAR_PEAK = 12_000  # of 32,768: speech at about the level that the model hears best
_MOST_BOOST = 30.0  # times: more only raises hiss
_HOP = 256  # samples
_WINDOW = np.sqrt(np.hanning(2 * _HOP + 1)[:-1])


class Clearing(NamedTuple):
    slower: float  # times. That lowers it too, and the model knows deep voices better than a child's
    room_taken: float  # times its mean power, since noise is as often over its mean as under
    least_kept: float  # of any pitch: holes in the sound can mislead the model more than noise does


GENTLE, HARSH = Clearing(1.12, 1.75, 0.25), Clearing(1.0, 3.5, 0.08)


def clearer(pcm: bytes, room: bytes, how: Clearing) -> bytes:
    """Less the room's own sound, and as loud as clear speech."""
    import soxr

    spectra = _spectra(pcm)
    power = np.abs(spectra) ** 2
    for axis in (0, 1):
        power = (power + np.roll(power, 1, axis) + np.roll(power, -1, axis)) / 3
    noise = how.room_taken * np.mean(np.abs(_spectra(room)) ** 2, axis=0)
    frames = np.fft.irfft(spectra * np.sqrt(np.maximum(how.least_kept**2, 1 - noise / (power + 1)))) * _WINDOW
    samples = (frames[:-1, _HOP:] + frames[1:, :_HOP]).ravel()
    samples *= min(_MOST_BOOST, _CLEAR_PEAK / max(1.0, np.abs(samples).max()))
    return bytes(soxr.resample(samples, RATE, RATE * how.slower).astype("<i2").tobytes())


def _spectra(pcm: bytes) -> NDArray[np.complex128]:
    samples = np.pad(np.frombuffer(pcm, "<i2"), (_HOP, 2 * _HOP))
    return np.fft.rfft(sliding_window_view(samples, 2 * _HOP)[::_HOP] * _WINDOW)
