"""Weighs the recogniser's guesses at one utterance, and picks the one to believe."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from game.talk.shouts import opposed
from game.talk.wordings.padding import CONDITIONS, NEGATIONS
from game.voice.fluency import Fluency
from game.voice.language import Call, Ending, Language
from game.voice.recogniser import Guess, Word

HINGES = NEGATIONS | CONDITIONS  # words on which the sense of the rest turns
_NONSENSE = 0.2  # how likely a coach is to talk nonsense, against sense that sounds as like
_ODDEST = 0.1  # and the least that an odd wording counts for, against a usual one
_LIKELY, _LIKELY_IN_NOISE = 0.45, 0.5  # the least chance of a meaning that is acted on
# Chances of its opposite that are too great. A negation is far more often lost than imagined.
_DOUBT, _DOUBT_OF_A_NEGATION = 0.2, 0.35


class Reading(NamedTuple):
    words: list[Word]
    calls: list[Call] | None  # None if they make no sense, or are not believed
    chance: float = 0.0

    @property
    def texts(self) -> list[str]:
        return [word.text for word in self.words]

    @property
    def sense(self) -> tuple[object, ...] | None:
        """Equal for two wordings of one thing."""
        if self.calls is None:
            return None
        return tuple((call.meaning or self.phrase_of(call), call.side) for call in self.calls)

    @property
    def dangles(self) -> bool:
        """Whether it leaves a "don't" or a "when" hanging."""
        return self.calls is None and not HINGES.isdisjoint(self.texts)

    def phrase_of(self, call: Call) -> str:
        return " ".join(self.texts[call.start : call.end])


class Reader:
    def __init__(self, language: Language, examples: list[str]) -> None:
        self._language, self._fluency = language, Fluency(examples, language.kind_of)
        self.ending_of = language.ending_of

    def read(self, words: list[Word]) -> Reading:
        """Its chance is only that of such a wording, whatever the sound."""
        texts = [word.text for word in words]
        calls = self._language.calls_in(texts)
        fluency = self._fluency.of(texts, calls or ())
        return Reading(words, calls if fluency else None, max(fluency, _ODDEST))

    def believed(self, guesses: Sequence[Guess], noisy: bool = False) -> Reading:
        readings = [self._weighed(guess) for guess in guesses]
        total = sum(reading.chance for reading in readings)
        chances: dict[object, float] = defaultdict(float)
        for reading in readings:
            chances[reading.sense] += reading.chance / total
        best = max(readings, key=lambda reading: (chances[reading.sense], reading.chance))
        against = sum(other.chance for other in readings if _turns(best, other)) / total
        doubt = _DOUBT if NEGATIONS.isdisjoint(best.texts) else _DOUBT_OF_A_NEGATION
        sure = chances[best.sense] >= (_LIKELY_IN_NOISE if noisy else _LIKELY) and against < doubt
        return Reading(best.words, best.calls if sure else None, chances[best.sense])

    def _weighed(self, guess: Guess) -> Reading:
        reading = self._without_noise(guess.words)
        # "If he throws a kick" is as good sense as any, with more to come.
        sensible = reading.calls or (reading.dangles and self.ending_of(reading.texts) == Ending.UNFINISHED)
        return reading._replace(chance=guess.chance * reading.chance * (1 if sensible else _NONSENSE))

    def _without_noise(self, words: list[Word]) -> Reading:
        """Faint words at either end go, unless they are part of a clause with louder ones."""
        noise = [word.faint and word.text not in HINGES for word in words]
        lead, tail = [*noise, False].index(False), [*reversed(noise), False].index(False)
        cuts = sorted(((start, end) for start in range(lead + 1) for end in range(tail + 1)), key=sum)
        for start, end in cuts:
            reading = self.read(words[start : len(words) - end])
            spans = [reading.words[call.start : call.end] for call in reading.calls or ()]
            if spans and not any(all(word.faint for word in span) for span in spans):
                break
        return reading


def clash(calls: Sequence[Call] | None, others: Sequence[Call] | None) -> bool:
    ours, theirs = ([call.meaning for call in each or () if call.meaning] for each in (calls, others))
    return any(opposed(one, other) for one in ours for other in theirs)


def _turns(best: Reading, other: Reading) -> bool:
    """Whether another guess means the opposite, or holds a negation that this one would drop."""
    dropped = (
        other.calls is None and NEGATIONS.isdisjoint(best.texts) and not NEGATIONS.isdisjoint(other.texts)
    )
    return other.sense != best.sense and (dropped or clash(best.calls, other.calls))
