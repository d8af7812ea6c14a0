"""Streams sound, and says which phrases were called out. The game and `voice test` both use this.

An utterance ends when the speaker pauses, long before the recogniser would say so. It counts only
if all of it is commands, and if it is not the tail of some talk.
"""

from collections.abc import Iterable
from heapq import nlargest
from typing import NamedTuple

from game.voice.gate import SLICE_BYTES, SLICE_SECONDS, Gate, boosted, level_of
from game.voice.recogniser import Recogniser, SpeechModel, Word
from game.voice.vocabulary import Vocabulary, Words


def _slices(seconds: float) -> int:
    return round(seconds / SLICE_SECONDS)


_PAUSE = _slices(0.16)  # ends an utterance. The hush inside "six" or "uppercut" is shorter
_LONGER_PAUSE = _slices(0.36)  # after a phrase that begins another
_UNFINISHED_PAUSE = _slices(0.7)  # after "high" or "red", where nothing is lost by waiting
_STEADY = _slices(0.4)  # in a noisy room, a guess that stands this long ends it too
_LEAD = _slices(0.4)  # of what came before is heard with it, for a soft first sound
_WORDLESS, _LONGEST = _slices(2.0), _slices(5.0)
_VOWEL = _slices(0.08)  # stays near its loudest for this long, and a knock does not
# A sound gets a second hearing only if it stands this many dB over recent noises, or music would cost double.
_OVER_NOISES, _RECENT = 3.0, _slices(2.0)
_TALK_SECONDS = 0.5  # of other words make talk, and a pause shorter than this does not end it
_FAINT = 8.0  # dB under the loudest word: any other word this soft is a noise in the room
_SURE = 0.5  # the least confidence in any word of a command
# Eagerness lets "no" beat "know", but also hears a short sentence as a run of commands.
_EAGER, _SCEPTICAL = 200, 10
_SILENT_SLICE = bytes(SLICE_BYTES)


class Heard(NamedTuple):
    """Times are seconds into the stream."""

    phrase: str | None  # None for speech that was no command
    start: float
    end: float
    at: float  # when it was known


class Listener:
    def __init__(self, model: SpeechModel, phrases: Iterable[str]) -> None:
        self._vocabulary = Vocabulary(each for each in phrases if all(map(model.knows, each.split())))
        self._command_words = {word for phrase in self._vocabulary.phrases for word in phrase}
        self._recogniser = Recogniser(model, self._vocabulary, _EAGER)
        self._sceptic = Recogniser(model, self._vocabulary, _SCEPTICAL)
        self._gate = Gate()
        self._unsliced = b""
        self._count = 0  # of slices so far
        self._talk_until = -1.0
        self._noises: list[tuple[int, float]] = []  # the count and level of each recent sound with no words
        # The utterance under way, from its lead on. Between utterances, only the lead.
        self._slices = [_SILENT_SLICE] * _LEAD
        self._speaking = False
        self._quiet = 0  # slices since the last loud one
        self._fed = 0  # slices that the recogniser has had
        self._guess = ("", 0)  # its latest, and the count at which it was first made
        self._words: list[Word] | None = None  # as of the pause that it is in

    def hear(self, pcm: bytes) -> list[Heard]:
        """Takes any amount of 16 kHz, 16-bit mono. How it is cut up makes no difference."""
        pcm = self._unsliced + pcm
        whole = len(pcm) - len(pcm) % SLICE_BYTES
        self._unsliced = pcm[whole:]
        return [
            heard for at in range(0, whole, SLICE_BYTES) for heard in self._hear(pcm[at : at + SLICE_BYTES])
        ]

    def _hear(self, pcm: bytes) -> list[Heard]:
        self._count += 1
        self._slices.append(pcm)
        if self._gate.is_loud(level_of(pcm)):
            self._speaking, self._quiet, self._words = True, 0, None
        elif self._speaking:
            self._quiet += 1
        else:
            del self._slices[:-_LEAD]
            return []
        if self._words is None:
            self._words = self._recognise()
        if self._words is None or self._awaits_more(self._words):
            return []
        heard = self._judge(self._words)
        self._slices = self._slices[len(self._slices) - min(_LEAD, self._quiet, len(self._slices)) :]
        self._speaking, self._words = False, None
        self._gate.start_afresh()
        return heard

    def _recognise(self) -> list[Word] | None:
        """The words so far, if the speaker seems to have stopped. Should they go on, it starts over."""
        self._recogniser.feed(b"".join(self._slices[self._fed :]))
        self._fed = len(self._slices)
        if (guess := self._recogniser.guess()) != self._guess[0]:
            self._guess = (guess, self._count)
        settled = self._count - self._guess[1] >= _STEADY if guess else self._fed > _WORDLESS
        if self._quiet < _PAUSE and not settled and self._fed <= _LONGEST:
            return None
        words = self._recogniser.finish() or self._strain_to_hear()
        if self._quiet < _PAUSE:  # only the recogniser can tell how long the speaker has been quiet
            self._quiet = max(0, self._fed - _slices(words[-1].end if words else 0.0))
        self._fed, self._guess = 0, ("", 0)
        promising = words and words[0].text in self._command_words
        if self._quiet < _PAUSE and promising and len(self._slices) <= _LONGEST:
            self._quiet = 0
            return None
        levels = [self._level_of(word) for word in words]
        return [
            word
            for word, level in zip(words, levels, strict=True)
            if word.text in self._command_words or level > max(levels) - _FAINT
        ]

    def _strain_to_hear(self) -> list[Word]:
        """The model takes faint speech, as from across a table, for silence."""
        level, words = nlargest(_VOWEL, map(level_of, self._slices))[-1], []
        self._noises = [(at, noise) for at, noise in self._noises if self._count - at < _RECENT]
        stands_out = all(level > noise + _OVER_NOISES for _, noise in self._noises)
        if stands_out and (louder := boosted(b"".join(self._slices))):
            self._recogniser.feed(louder)
            words = self._recogniser.finish()
        if not words:
            self._noises.append((self._count, level))
        return words

    def _level_of(self, word: Word) -> float:
        levels = sorted(
            map(level_of, self._slices[_slices(word.start) : _slices(word.end) + 1] or [_SILENT_SLICE])
        )
        return levels[2 * len(levels) // 3]

    def _awaits_more(self, words: list[Word]) -> bool:
        texts = [word.text for word in words]
        patience = _LONGER_PAUSE if self._vocabulary.divided(texts) else _UNFINISHED_PAUSE
        return self._quiet < patience and len(self._slices) <= _LONGEST and self._vocabulary.may_go_on(texts)

    def _judge(self, words: list[Word]) -> list[Heard]:
        if not words:
            return []
        now = round(self._count * SLICE_SECONDS, 2)
        began = now - len(self._slices) * SLICE_SECONDS
        words = [word._replace(start=began + word.start, end=began + word.end) for word in words]
        phrases = self._vocabulary.divided([word.text for word in words])
        talking = words[0].start <= self._talk_until
        if phrases and not talking and self._is_sure(words, len(phrases)):
            return _timed(phrases, words, now)
        if talking or (not phrases and sum(word.end - word.start for word in words) > _TALK_SECONDS):
            self._talk_until = words[-1].end + _TALK_SECONDS
        return [Heard(None, words[0].start, words[-1].end, now)]

    def _is_sure(self, words: list[Word], phrases: int) -> bool:
        if min(word.confidence for word in words) < _SURE:
            return False
        if phrases == 1:
            return True
        self._sceptic.feed(b"".join(self._slices))
        return [word.text for word in self._sceptic.finish()] == [word.text for word in words]


def _timed(phrases: list[Words], words: list[Word], now: float) -> list[Heard]:
    heard = []
    for phrase in phrases:
        heard.append(Heard(" ".join(phrase), words[0].start, words[len(phrase) - 1].end, now))
        words = words[len(phrase) :]
    return heard
