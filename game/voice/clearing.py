"""Makes an utterance easier for the model, for a second hearing."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from game.voice.gate import RATE

SLOWER = 1.12  # times. That lowers it too, and the model knows deep voices better than a child's
_CLEAR_PEAK = 12_000  # of 32,768: speech at about the level that the model hears best
_MOST_BOOST = 30.0  # times: more only raises hiss
_HOP = 256  # samples
_WINDOW = np.sqrt(np.hanning(2 * _HOP + 1)[:-1])
_ROOM_TAKEN = 1.75  # times its mean power, since noise is as often over its mean as under
_LEAST_KEPT = 0.25  # of any pitch: holes in the sound mislead the model more than noise does


def clearer(pcm: bytes, room: bytes) -> bytes:
    """Less the room's own sound, as loud as clear speech, and a little slower."""
    import soxr

    spectra = _spectra(pcm)
    power = np.abs(spectra) ** 2
    for axis in (0, 1):
        power = (power + np.roll(power, 1, axis) + np.roll(power, -1, axis)) / 3
    noise = _ROOM_TAKEN * np.mean(np.abs(_spectra(room)) ** 2, axis=0)
    frames = np.fft.irfft(spectra * np.sqrt(np.maximum(_LEAST_KEPT**2, 1 - noise / (power + 1)))) * _WINDOW
    samples = (frames[:-1, _HOP:] + frames[1:, :_HOP]).ravel()
    samples *= min(_MOST_BOOST, _CLEAR_PEAK / max(1.0, np.abs(samples).max()))
    return bytes(soxr.resample(samples, RATE, RATE * SLOWER).astype("<i2").tobytes())


def _spectra(pcm: bytes) -> NDArray[np.complex128]:
    samples = np.pad(np.frombuffer(pcm, "<i2"), (_HOP, 2 * _HOP))
    return np.fft.rfft(sliding_window_view(samples, 2 * _HOP)[::_HOP] * _WINDOW)
