"""Synthetic speech, from flite. The benchmark streams it through the listener as the tests do."""

import shutil
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest

from game.pet.teaching import phrases_by_name
from game.voice.coaching import Coaching
from game.voice.commands import CommandWords
from game.voice.gate import RATE
from game.voice.interpreter import standing
from game.voice.sound_files import read_recording

VOICES = ("slt", "rms", "awb", "kal16")


@cache
def said(words, voice="rms"):
    with TemporaryDirectory() as folder:
        path = Path(folder, "said.wav")
        speak = ["flite", "-voice", voice, "-t", words, "-o", path]
        command = speak if voice in VOICES else ["espeak-ng", "-v", voice, "-s", "150", "-w", path, words]
        if not shutil.which(command[0]):
            pytest.skip(f"needs {command[0]}, to speak the words")
        subprocess.run(command, check=True)
        return b"".join(read_recording(path))


def silence(seconds):
    return bytes(2 * round(RATE * seconds))


def samples_of(pcm):
    return np.frombuffer(pcm, "<i2").astype(float)


def pcm_of(samples):
    return np.clip(samples, -32768, 32767).astype("<i2").tobytes()


def heard_in(pcm, listener):
    listener.start_afresh()
    return standing(listener.hear(pcm + silence(2)))


def coaching(own_moves=(), coaches=1):
    moves = phrases_by_name(None) | dict(own_moves)
    return Coaching(dict.fromkeys(range(coaches), moves), CommandWords())


def in_brief(heard):
    """As the lists of wordings write it: "when, low block, kicks"."""
    return ", ".join(heard.meaning.as_data().values()) if heard.meaning else heard.phrase


def pink_noise(seconds, seed=0):
    spectrum = np.fft.rfft(np.random.default_rng(seed).normal(size=seconds * RATE))
    hertz = np.arange(len(spectrum)) / seconds
    return np.fft.irfft(spectrum * (hertz >= 20) / np.sqrt(np.maximum(hertz, 1)))


def loud_part(pcm):
    """The level of a clip's speech, and where it starts and ends: its 10 ms within 25 dB of the loudest."""
    samples = samples_of(pcm)
    power = (samples[: len(samples) // 160 * 160].reshape(-1, 160) ** 2).mean(axis=1)
    loud = np.flatnonzero(power >= min(power.max(), max(power.max() / 10**2.5, 4 * np.percentile(power, 10))))
    return power[loud].mean() ** 0.5, loud[0] / 100, (loud[-1] + 1) / 100


def clipped(pcm):
    """Without the hush at either end, so that a pause between two is as long as it is meant to be."""
    _, start, end = loud_part(pcm)
    return pcm[len(silence(max(0.0, start - 0.02))) : len(silence(end + 0.02))]


def over(noise, clip, lead=1.5, below=10):
    """The clip in a room whose sound is so many dB under the speech."""
    samples = samples_of(silence(lead) + clip + silence(1.2))
    noise = noise[: len(samples)]
    return pcm_of(samples + noise * loud_part(clip)[0] / noise.std() / 10 ** (below / 20))
