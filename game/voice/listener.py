"""Streams sound, and cuts it into utterances for the interpreter. The game and `voice test` both use this.

An utterance ends when the speaker pauses, long before the recogniser would say so.
"""

from collections import deque
from collections.abc import Iterable, Sequence
from heapq import nlargest

from game.voice.clearing import GENTLE, HARSH, clearer
from game.voice.gate import SILENCE, SLICE_BYTES, SLICE_SECONDS, Gate, Slice
from game.voice.interpreter import Heard, Interpreter
from game.voice.language import Ending, Language
from game.voice.readings import HINGES, Reader, Reading
from game.voice.recogniser import UNKNOWN, Guess, Recogniser, SpeechModel, Word


def _slices(seconds: float) -> int:
    return round(seconds / SLICE_SECONDS)


_PAUSE = _slices(0.16)  # ends an utterance. The hush inside "six" or "uppercut" is shorter
_PAUSE_IN_NOISE = _slices(0.32)  # where only the vowels stand out
_PATIENCE = {Ending.OPEN: _slices(0.36), Ending.UNFINISHED: _slices(0.8)}  # where more may follow
_STEADY = _slices(0.5)  # if the room never falls quiet, a guess that stands this long ends it too
_STEADY_IN_QUIET = _slices(0.9)  # where a sound that goes on is more likely a slow last word
_PEEK_EVERY = _slices(0.1)  # that the guess is looked at
_LEAD = _slices(0.36)  # of what came before is heard with it, for a soft first sound
_RING = _slices(0.2)  # and of what came after, for a soft last one
_WORDLESS, _LONGEST = _slices(2.0), _slices(7.0)
_VOWEL = _slices(0.08)  # stays near its loudest for this long, and a knock does not
_TALK_WORDS = 4  # more than this, with no sense in them yet, are talk
_SURE = 0.8  # a meaning with less chance gets a second hearing
_SHORT = _slices(3.5)  # but nothing longer does, or talk would cost double
_DIN_SLICES, _DIN_SHARE = _slices(3.0), 0.1  # the din is the level that this share of the room's sound passes
_BLUR = 0.08  # s by which the recogniser may be wrong about where a word begins
_OVER_DIN = 4.5  # dB: a word no louder may be the room's
_HOLDS = 2.0  # dB over the din, for an utterance to go on
_KNOWN_ROOM = _slices(0.7)  # of its sound, before the din means anything
_CORE = 7.0  # dB: the coach began with the first sound this near their loudest
_FAINT = 4.0  # dB: if it is also this far under the loudest word
_SILENT_SLICE = Slice(bytes(SLICE_BYTES), False, SILENCE)


class Listener:
    def __init__(self, model: SpeechModel, language: Language) -> None:
        examples = language.examples(model.knows)
        self._recogniser, self._reader = Recogniser(model, examples), Reader(language, examples)
        self._fed = 0  # slices of this utterance that the recogniser has had
        self.start_afresh()

    def start_afresh(self) -> None:
        """For another recording."""
        if self._fed:
            self._recogniser.finish()
        self._gate, self._interpreter = Gate(), Interpreter(self._reader)
        self._unsliced = b""
        self._count = self._fed = 0  # of slices so far
        self._room = deque([_SILENT_SLICE], _DIN_SLICES)  # the latest sound that was not the coach
        # The utterance under way, from its lead on. Between utterances, only the lead.
        self._slices = [_SILENT_SLICE] * _LEAD
        self._speaking = False
        self._din: float | None = None  # dB, as it began. None until it has stood out from that
        self._talk: Word | None = None  # stands for all of it, once it is known to be talk
        self._quiet = 0  # slices since the last loud one
        self._guess = ("", 0)  # the recogniser's latest, and the count at which it was first made
        self._paused: tuple[Reading, int] | None = None  # the words before this pause, and how long to wait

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
        self._slices.append(self._gate.weigh(pcm))
        if self._is_loud(self._slices[-1]):
            self._speaking, self._quiet, self._paused = True, 0, None
        elif self._speaking:
            self._quiet += 1
        else:
            self._keep_only(_LEAD)
            return []
        if self._talk:
            return self._wait_out(self._talk)
        if not self._stands_out():
            return []
        self._paused = self._paused or self._recognise()
        if self._paused is None or (self._quiet < self._paused[1] and len(self._slices) <= _LONGEST):
            return []
        return self._take(self._paused[0])

    def _is_loud(self, latest: Slice) -> bool:
        """Other people's talk holds the gate open long after the coach has stopped."""
        drowned = self._din is not None and self._gate.hides_soft_sounds and latest.level < self._din + _HOLDS
        return latest.loud and not drowned

    def _wait_out(self, talk: Word) -> list[Heard]:
        """Talk is not worth the recogniser's time."""
        if self._quiet < _PAUSE and len(self._slices) <= _LONGEST:
            return []
        return self._take(Reading([talk._replace(end=(self._count - self._quiet) * SLICE_SECONDS)], None))

    def _take(self, reading: Reading) -> list[Heard]:
        heard = self._interpreter.take(reading, round(self._count * SLICE_SECONDS, 2))
        if not any(each.phrase or each.puzzling for each in heard):
            self._room.extend(self._slices)
        self._slices = self._slices[len(self._slices) - min(_LEAD, self._quiet, len(self._slices)) :]
        self._end_utterance()
        return heard

    def _end_utterance(self) -> None:
        self._speaking, self._paused, self._din, self._talk = False, None, None, None
        self._gate.start_afresh()

    def _stands_out(self) -> bool:
        """A coach is louder than a television or the game. What is not never reaches the recogniser."""
        if self._din is not None:
            return True
        din = nlargest(round(_DIN_SHARE * len(self._room)) + 1, (each.level for each in self._room))[-1]
        if not self._gate.hides_soft_sounds or _vowel_level(self._slices) > din + _OVER_DIN:
            self._din = din
            return True
        self._keep_only(2 * _LEAD)
        if self._quiet >= _PAUSE:
            self._end_utterance()
        return False

    def _keep_only(self, count: int) -> None:
        self._room.extend(self._slices[:-count])
        del self._slices[:-count]

    def _recognise(self) -> tuple[Reading, int] | None:
        """The words so far, if the speaker seems to have stopped. Should they go on, it starts over."""
        self._recogniser.feed(_sound_of(self._slices[self._fed :]))
        self._fed = len(self._slices)
        if self._count % _PEEK_EVERY == 0 and (guess := self._recogniser.so_far()) != self._guess[0]:
            self._guess = (guess, self._count)
            if self._is_talk(guess.split()):
                self._recogniser.finish()
                began = (self._count - len(self._slices)) * SLICE_SECONDS
                self._talk = Word(UNKNOWN, began, began, _vowel_level(self._slices))
                self._fed, self._guess = 0, ("", 0)
                return None
        steady = _STEADY if self._gate.hides_soft_sounds else _STEADY_IN_QUIET
        settled = self._count - self._guess[1] >= steady if self._guess[0] else self._fed > _WORDLESS
        hushed = self._quiet >= (_PAUSE_IN_NOISE if self._gate.hides_soft_sounds else _PAUSE)
        if not hushed and not settled and self._fed <= _LONGEST:
            return None
        guesses = self._recogniser.finish()
        if not hushed:  # only the recogniser can tell how long the speaker has been quiet
            words = guesses[0].words
            self._quiet = max(0, self._fed - _slices(words[-1].end if words else 0.0))
        self._fed, self._guess = 0, ("", 0)
        if len(self._room) < _KNOWN_ROOM and self._quiet >= _PAUSE and self._gate.hides_soft_sounds:
            guesses = self._apart_from_the_room(guesses)
        reading = self._read(guesses) if guesses else Reading([], None)
        ending = self._interpreter.ending_of(reading)
        if self._quiet < _PAUSE and ending != Ending.HOPELESS and len(self._slices) <= _LONGEST:
            self._quiet, self._guess = 0, (UNKNOWN, self._count)
            return None
        return reading, _PATIENCE.get(ending, 0)

    def _apart_from_the_room(self, guesses: list[Guess]) -> list[Guess]:
        """A stream that opens in a loud room sounds like a voice at first. Its end tells which it was."""
        loudest = _vowel_level(self._slices)
        self._din = _vowel_level(self._slices[-self._quiet :])
        if loudest < self._din + _OVER_DIN + _HOLDS:
            return []
        began = next(at for at, each in enumerate(self._slices) if each.level > loudest - _CORE)
        self._room.extend(self._slices[-self._quiet :])
        if began <= 3 * _LEAD:
            return guesses
        self._keep_only(len(self._slices) - began + 2 * _LEAD)
        self._recogniser.feed(_sound_of(self._slices))
        return self._recogniser.finish()

    def _is_talk(self, words: list[str]) -> bool:
        """In a noisy room its first words may be the room's, so it is heard to the end."""
        if len(words) <= _TALK_WORDS or self._gate.hides_soft_sounds or not HINGES.isdisjoint(words):
            return False
        return all(self._reader.ending_of(words[start:-1]) == Ending.HOPELESS for start in (0, 1))

    def _read(self, guesses: list[Guess]) -> Reading:
        """What is doubtful is heard again, and the hearings vote. In a loud room all is doubtful."""
        noisy, guesses = self._gate.hides_soft_sounds, self._placed(guesses)
        reading = self._reader.believed(guesses, noisy)
        if (reading.calls and reading.chance > _SURE and not noisy) or len(self._slices) > _SHORT:
            return reading
        spoken = _sound_of(self._slices[: len(self._slices) - max(0, self._quiet - _RING)])
        for clearing in (GENTLE, HARSH)[: 1 + noisy]:
            self._recogniser.feed(clearer(spoken, _sound_of(self._room), clearing))
            guesses = (guesses if reading.words else []) + self._placed(
                self._recogniser.finish(), clearing.slower
            )
            reading = self._reader.believed(guesses, noisy)
            if reading.calls and reading.chance > _SURE:
                break
        return reading

    def _placed(self, guesses: list[Guess], slowed: float = 1.0) -> list[Guess]:
        """With each word's time in the stream, and its level."""
        began = (self._count - len(self._slices)) * SLICE_SECONDS
        loudest = _vowel_level(self._slices)
        faint = min(loudest - _FAINT, (self._din or SILENCE) + _OVER_DIN)

        def placed(word: Word) -> Word:
            start, end = word.start / slowed, word.end / slowed
            level = _vowel_level(self._slices[_slices(start) : _slices(end) + 1])
            return Word(word.text, began + start, began + end, level, level < faint)

        def missed(words: list[Word]) -> list[Word]:
            """A loud sound before the first word may have been a "no"."""
            before = [
                placed(Word(UNKNOWN, 0.0, word.start - _BLUR)) for word in words[:1] if word.start > _BLUR
            ]
            return [word for word in before if word.level > loudest - _FAINT]

        return [Guess([*missed(words), *map(placed, words)], chance) for words, chance in guesses]


def _sound_of(slices: Iterable[Slice]) -> bytes:
    return b"".join(each.pcm for each in slices)


def _vowel_level(slices: Sequence[Slice]) -> float:
    return nlargest(_VOWEL, (each.level for each in slices or [_SILENT_SLICE]))[-1]
