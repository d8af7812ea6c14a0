"""Decides what an utterance meant, in the light of what came just before it."""

from collections.abc import Iterable
from typing import NamedTuple

from game.talk.shouts import Meaning, same_verdict
from game.talk.wordings.padding import NEGATIONS
from game.voice.language import Call, Ending
from game.voice.readings import Reader, Reading, clash

_TALK_SECONDS = 0.5  # a pause shorter than this does not end talk
_COMMA_SECONDS = 0.4
_AFTERTHOUGHT_SECONDS = 0.8  # within which more words may belong to the last ones
_DANGLING_SECONDS = 2.0  # the same, after a "don't" or a "when" that was left hanging
_LONGEST_OPENING = 6  # words: more that make no sense are talk, whatever they hold
_TAIL = 12.0  # dB under a word
_ACROSS_THE_ROOM = 5.0  # dB: talk this much softer than the coach is somebody else's


class Heard(NamedTuple):
    """Times are seconds into the stream."""

    phrase: str | None  # None for speech that was not understood
    start: float
    end: float
    at: float  # when it was known
    meaning: Meaning | None = None
    side: int | None = None
    instead_of: Meaning | None = None  # what its first words were taken for, before the speaker went on
    puzzling: bool = False  # it was not understood, though it sounded like a coach


def standing(heard: Iterable[Heard]) -> list[Heard]:
    """What was understood, less whatever the speaker's next words took back."""
    kept: list[Heard] = []
    for each in heard:
        if each.instead_of and kept and kept[-1].meaning == each.instead_of:
            kept.pop()
        if each.phrase:
            kept.append(each)
    return kept


class Interpreter:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._last = Reading([], None)

    def ending_of(self, reading: Reading) -> Ending:
        if not reading.words:
            return Ending.HOPELESS
        ending = self._reader.ending_of(reading.texts)
        if ending == Ending.HOPELESS and self._joined(reading):
            return Ending.WHOLE
        return Ending.UNFINISHED if _dangles(reading) else ending

    def take(self, reading: Reading, now: float) -> list[Heard]:
        if not reading.words or self._is_a_tail(reading):
            return []
        if joined := self._joined(reading):
            return self._revise(joined, now)
        talking = self._last.calls is None and self._follows(reading, _TALK_SECONDS)
        if reading.calls is not None and not talking and not self._may_be_turned(reading):
            heard = [_heard(reading, call, now) for call in reading.calls]
            repeated = self._repeats_a_verdict(reading)
            self._last = reading
            return heard[repeated:]
        self._last = Reading(reading.words, None)
        begun = self._reader.ending_of(reading.texts[:2]) != Ending.HOPELESS
        puzzling = begun and not talking and len(reading.words) <= _LONGEST_OPENING
        return [Heard(None, reading.words[0].start, reading.words[-1].end, now, puzzling=puzzling)]

    def _repeats_a_verdict(self, reading: Reading) -> bool:
        """As in "yes, well done", which is one praise."""
        if not (self._last.calls and reading.calls and self._follows(reading, _COMMA_SECONDS)):
            return False
        before, after = self._last.calls[-1], reading.calls[0]
        return before.side == after.side and same_verdict(before.meaning, after.meaning)

    def _is_a_tail(self, reading: Reading) -> bool:
        """Whether it is only the last sound of the word before, as the "s" of a slow "six" is."""
        last, words = self._last.words, reading.words
        close = bool(last) and len(words) == 1 and words[0].start - last[-1].end < _TALK_SECONDS
        return close and words[0].level < last[-1].level - _TAIL

    def _follows(self, reading: Reading, seconds: float) -> bool:
        last, words = self._last.words, reading.words
        if not last or words[0].start - last[-1].end >= seconds:
            return False
        return max(word.level for word in last) > max(word.level for word in words) - _ACROSS_THE_ROOM

    def _joined(self, reading: Reading) -> Reading | None:
        """The last words and these, if they are one clause: "uppercut", a breath, "when she jumps"."""
        last = self._last
        if _dangles(last):
            belongs = self._follows(reading, _DANGLING_SECONDS)
        else:
            belongs = bool(last.calls) and self._follows(reading, _AFTERTHOUGHT_SECONDS)
        if not belongs:
            return None
        joined = self._reader.read(last.words + reading.words)
        if not joined.calls or joined.calls[-1].start >= len(last.words):
            return None
        # What makes sense by itself stands by itself, unless it would turn the last words round.
        return joined if not (reading.calls and last.calls) or self._stands_for_both(joined) else None

    def _stands_for_both(self, joined: Reading) -> bool:
        """As in "stop... jumping" and "no... good". A "no" before a move may be a scolding."""
        hinge = self._last.texts[-1]
        return hinge in NEGATIONS and (hinge != "no" or joined.sense == self._last.sense)

    def _revise(self, joined: Reading, now: float) -> list[Heard]:
        last, self._last = self._last, joined
        before = last.calls[-1].meaning if last.calls else None
        calls = (joined.calls or [])[max(0, len(last.calls or ()) - 1) :]
        after = calls[0].meaning if calls else None
        if same_verdict(before, after) or joined.sense == last.sense:
            return []
        return [_heard(joined, call, now)._replace(instead_of=before) for call in calls]

    def _may_be_turned(self, reading: Reading) -> bool:
        """By a "no" a long breath ago, or by a "don't" among words that were misheard."""
        last = self._last
        if _dangles(last) and self._follows(reading, _DANGLING_SECONDS):
            hinges = [word for word in last.words if word.text in NEGATIONS]
        elif self._follows(reading, _AFTERTHOUGHT_SECONDS):
            hinges = [word for word in last.words[-1:] if word.text in NEGATIONS]
        else:
            return False
        return bool(hinges) and clash(self._reader.read(hinges[-1:] + reading.words).calls, reading.calls)


def _dangles(reading: Reading) -> bool:
    return reading.dangles and len(reading.words) <= _LONGEST_OPENING


def _heard(reading: Reading, call: Call, now: float) -> Heard:
    start, end = reading.words[call.start].start, reading.words[call.end - 1].end
    return Heard(reading.phrase_of(call), start, end, now, call.meaning, call.side)
