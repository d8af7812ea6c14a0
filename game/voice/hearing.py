"""The work that needs the model. It runs as a worker, because a damaged model can crash Vosk."""

from collections.abc import Iterator
from itertools import chain
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from game.voice.gate import RATE
from game.voice.listener import Heard, Listener
from game.voice.recogniser import SpeechModel
from game.voice.sound_files import read_recording

_AFTERWARDS = bytes(2 * 2 * RATE)  # of silence: longer than the listener ever waits


class Sound(NamedTuple):
    pcm: bytes
    until: float  # s on the microphone's clock


class Phrases(NamedTuple):
    """What to listen for from now on."""

    phrases: frozenset[str]


class Lookup(NamedTuple):
    """Does the model know these?"""

    words: frozenset[str]


Known = dict[str, bool]  # by word


def try_out(folder: Path) -> SpeechModel:
    model = SpeechModel(folder)
    Listener(model, ())
    return model


def checking(folder: Path) -> Iterator[None]:
    try_out(folder)
    yield


def listening(folder: Path, line: Connection) -> Iterator[Known | Heard]:
    """Its first news says that it is ready. Times are on the microphone's clock."""
    model = try_out(folder)
    listener, seconds = Listener(model, ()), 0.0
    yield {}
    while True:
        message = line.recv()
        if isinstance(message, Lookup):
            yield {word: model.knows(word) for word in message.words}
        elif isinstance(message, Phrases):
            listener, seconds = Listener(model, message.phrases), 0.0
        else:
            seconds += len(message.pcm) / 2 / RATE
            shift = message.until - seconds
            for phrase, start, end, at in listener.hear(message.pcm):
                yield Heard(phrase, start + shift, end + shift, at + shift)


def testing(folder: Path, phrases: list[str], files: list[Path]) -> Iterator[Known | list[Heard]]:
    """Which words are known, and then what is heard in each file."""
    model = try_out(folder)
    yield {word: model.knows(word) for phrase in phrases for word in phrase.split()}
    for file in files:
        listener = Listener(model, phrases)
        yield [heard for pcm in chain(read_recording(file), [_AFTERWARDS]) for heard in listener.hear(pcm)]
