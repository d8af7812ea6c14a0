"""Synthetic speech, from flite. The benchmark streams it through the listener as the tests do."""

import shutil
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest

from game.pet.teaching import phrases_of
from game.voice.commands import CommandWords, calls_for
from game.voice.gate import RATE
from game.voice.listener import Listener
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


def heard_in(pcm, model, phrases):
    return [heard for heard in Listener(model, phrases).hear(pcm + silence(2)) if heard.phrase]


def starter_phrases():
    return list(calls_for(CommandWords(), {0: phrases_of(None)}))
