"""The work that needs the model. It runs as a worker, because a damaged model can crash Vosk."""

from collections.abc import Iterator
from itertools import chain
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from game.voice.coaching import Coaching
from game.voice.gate import RATE
from game.voice.interpreter import Heard
from game.voice.language import Language
from game.voice.listener import Listener
from game.voice.recogniser import SpeechModel
from game.voice.sound_files import read_recording
from game.voice.vocabulary import Vocabulary

_GAP = 0.1  # s of sound that never came, because a screen was not listening
_AFTERWARDS = bytes(2 * 2 * RATE)  # of silence: longer than the listener ever waits


class Sound(NamedTuple):
    pcm: bytes
    until: float  # s on the microphone's clock


class Lookup(NamedTuple):
    """Does the model know these?"""

    words: frozenset[str]


Message = Sound | Coaching | Lookup
Known = dict[str, bool]  # by word


def try_out(folder: Path) -> SpeechModel:
    model = SpeechModel(folder)
    Listener(model, Vocabulary(()))
    return model


def checking(folder: Path) -> Iterator[None]:
    try_out(folder)
    yield


class Hearing:
    """Answers the game's messages. Times are the microphone's, and None says that a language is learned."""

    def __init__(self, model: SpeechModel) -> None:
        self._model, self._listener = model, Listener(model, Vocabulary(()))
        self._seconds = self._until = 0.0

    def answer(self, message: Message) -> Iterator[Known | Heard | None]:
        if isinstance(message, Lookup):
            yield {word: self._model.knows(word) for word in message.words}
        elif isinstance(message, Coaching):
            self._listener, self._seconds = Listener(self._model, message), 0.0
            yield None
        else:
            length = len(message.pcm) / 2 / RATE
            if message.until - self._until > length + _GAP:
                self._listener.start_afresh()
                self._seconds = 0.0
            self._seconds, self._until = self._seconds + length, message.until
            shift = self._until - self._seconds
            for heard in self._listener.hear(message.pcm):
                yield heard._replace(start=heard.start + shift, end=heard.end + shift, at=heard.at + shift)


def listening(folder: Path, line: Connection) -> Iterator[Known | Heard | None]:
    """The first None says that the model has loaded."""
    hearing = Hearing(SpeechModel(folder))
    yield None
    while True:
        yield from hearing.answer(line.recv())


def testing(
    folder: Path, language: Language, phrases: list[str], files: list[Path]
) -> Iterator[Known | list[Heard]]:
    """Which words of the phrases are known, and then what is heard in each file."""
    model = try_out(folder)
    yield {word: model.knows(word) for phrase in phrases for word in phrase.split()}
    listener = Listener(model, language)
    for file in files:
        listener.start_afresh()
        yield [heard for pcm in chain(read_recording(file), [_AFTERWARDS]) for heard in listener.hear(pcm)]
