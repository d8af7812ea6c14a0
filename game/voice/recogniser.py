"""Vosk, kept from the calls that would download something or abort the process."""

import json
import math
from contextlib import chdir
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game.base.errors import GameError
from game.voice.gate import RATE
from game.voice.language import Knows
from game.voice.model import broken
from game.voice.small_talk import SMALL_TALK

UNKNOWN = "[unk]"  # the model's word for any other
_MOST_GUESSES = 8
_RUN_OUT = bytes(2 * RATE // 6)  # of silence, since the model hears each sound by what follows it


class Word(NamedTuple):
    text: str
    start: float  # s into the utterance
    end: float
    level: float = 0.0  # dB
    faint: bool = False  # beside the rest of the utterance, so it may be a noise in the room


class Guess(NamedTuple):
    words: list[Word]
    chance: float


class SpeechModel:
    def __init__(self, folder: Path) -> None:
        import vosk  # only the listening process pays for it

        vosk.SetLogLevel(-2)
        try:
            with chdir(folder):  # on Windows it cannot open a path with a letter such as é in it
                self._vosk = vosk.Model(".")
        except Exception as error:  # vosk raises nothing narrower
            raise GameError(broken(folder)) from error
        self.knows: Knows = cache(lambda word: self._vosk.vosk_model_find_word(word) >= 0)

    def decoder_for(self, grammar: list[str]) -> Any:
        import vosk

        return vosk.KaldiRecognizer(self._vosk, RATE, json.dumps(grammar, ensure_ascii=False))


class Recogniser:
    """Hears one utterance at a time. To change what it expects make another: SetGrammar aborts."""

    def __init__(self, model: SpeechModel, examples: list[str]) -> None:
        self._vosk = model.decoder_for([*examples, *filter(model.knows, SMALL_TALK), UNKNOWN])
        self._vosk.SetWords(True)
        self._vosk.SetMaxAlternatives(_MOST_GUESSES)
        self._began = self._fed = 0.0

    def feed(self, pcm: bytes) -> None:
        self._fed += len(pcm) / 2 / RATE
        self._vosk.AcceptWaveform(pcm)

    def so_far(self) -> str:
        return str(json.loads(self._vosk.PartialResult()).get("partial", ""))

    def finish(self) -> list[Guess]:
        """The likeliest first."""
        self.feed(_RUN_OUT)
        found = json.loads(self._vosk.FinalResult()).get("alternatives") or [{"confidence": 0.0}]
        began, self._began = self._began, self._fed
        odds = [math.exp(each["confidence"] - found[0]["confidence"]) for each in found]
        return [
            Guess(
                [
                    Word(word["word"], word["start"] - began, word["end"] - began)
                    for word in each.get("result", ())
                ],
                own / sum(odds),
            )
            for each, own in zip(found, odds, strict=True)
        ]
