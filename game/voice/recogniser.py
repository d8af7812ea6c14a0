"""Vosk, kept from the calls that would download something or abort the process."""

import json
from contextlib import chdir
from pathlib import Path
from typing import Any, NamedTuple

from game.base.errors import GameError
from game.voice.gate import RATE
from game.voice.model import broken
from game.voice.small_talk import SMALL_TALK
from game.voice.vocabulary import Vocabulary

_RUN_OUT = bytes(2 * RATE // 6)  # of silence, since the model hears each sound by what follows it


class Word(NamedTuple):
    text: str
    start: float  # s into the utterance
    end: float
    confidence: float


class SpeechModel:
    def __init__(self, folder: Path) -> None:
        import vosk  # only the listening process pays for it

        vosk.SetLogLevel(-2)
        try:
            with chdir(folder):  # on Windows it cannot open a path with a letter such as é in it
                self._vosk = vosk.Model(".")
        except Exception as error:  # vosk raises nothing narrower
            raise GameError(broken(folder)) from error

    def knows(self, word: str) -> bool:
        return bool(self._vosk.vosk_model_find_word(word) >= 0)

    def decoder_for(self, grammar: list[str]) -> Any:
        import vosk

        return vosk.KaldiRecognizer(self._vosk, RATE, json.dumps(grammar, ensure_ascii=False))


class Recogniser:
    """Hears one utterance at a time. To change its vocabulary make another: SetGrammar aborts."""

    def __init__(self, model: SpeechModel, vocabulary: Vocabulary, eagerness: int) -> None:
        """A phrase is expected `eagerness` times as often as any one word of small talk."""
        phrases = [" ".join(words) for words in vocabulary.phrases]
        grammar = [*phrases * eagerness, *filter(model.knows, SMALL_TALK), "[unk]"]
        self._vosk = model.decoder_for(grammar)
        self._vosk.SetWords(True)
        self._words: list[Word] = []
        self._began = self._fed = 0.0

    def feed(self, pcm: bytes) -> None:
        self._fed += len(pcm) / 2 / RATE
        if self._vosk.AcceptWaveform(pcm):
            self._note(self._vosk.Result())

    def guess(self) -> str:
        return str(json.loads(self._vosk.PartialResult()).get("partial", "")) or " ".join(
            w.text for w in self._words
        )

    def finish(self) -> list[Word]:
        self.feed(_RUN_OUT)
        self._note(self._vosk.FinalResult())
        words, self._words, self._began = self._words, [], self._fed
        return words

    def _note(self, result: str) -> None:
        self._words += [
            Word(each["word"], each["start"] - self._began, each["end"] - self._began, each["conf"])
            for each in json.loads(result).get("result", ())
        ]
