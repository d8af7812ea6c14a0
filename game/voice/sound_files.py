"""Sound files as people record them, turned into what the microphone gives."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.base.errors import GameError
from game.base.files import trying
from game.formats.sniffing import refuse_other_kinds
from game.voice.gate import RATE

LONGEST_RECORDING = 3600  # s


def read_recording(path: Path) -> Iterator[bytes]:
    import soundfile
    import soxr

    try:
        with trying("read", path), path.open("rb") as file, soundfile.SoundFile(file) as sound:
            if sound.frames > LONGEST_RECORDING * sound.samplerate:
                raise GameError(f"{path} is too long: the limit is {LONGEST_RECORDING // 60} minutes.")
            resampler = soxr.ResampleStream(sound.samplerate, RATE, 1)
            for block in sound.blocks(sound.samplerate, dtype="float32", always_2d=True):
                yield _pcm(resampler.resample_chunk(np.nan_to_num(block).mean(axis=1)))
            yield _pcm(resampler.resample_chunk(np.zeros(0, "float32"), last=True))
    except soundfile.LibsndfileError as error:
        refuse_other_kinds(path, "WAV")
        raise GameError(f"{path} is not a WAV file that can be read: {error.error_string}") from error


def _pcm(samples: NDArray[np.float32]) -> bytes:
    return np.clip(samples * 32768, -32768, 32767).astype("<i2").tobytes()
