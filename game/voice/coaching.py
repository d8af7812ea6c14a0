"""A coach's whole language, for one fighter or for two whose coaches share the microphone."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from game.talk.parser import spoken
from game.talk.phrasebook import Phrasebook
from game.talk.shouts import TO_THE_GAME
from game.talk.spelling import beginnings_of
from game.voice.commands import CORNERS, CommandWords
from game.voice.examples import examples_for, kind_of
from game.voice.expected import STRAYS
from game.voice.language import Call, Ending, Knows

_TURNING_ROLES = ("not", "stop")  # a piece that turns round whatever follows it


class _Turn(NamedTuple):
    """One coach's share of a run of words, by their indices."""

    side: int | None  # None before any corner is named
    corner_at: int
    start: int
    end: int


@dataclass(frozen=True)
class Coaching:
    """`fighters` has each coached side's phrases, by the move's name. Two coaches name their corners."""

    fighters: Mapping[int, Mapping[str, str]]
    words: CommandWords
    names: Mapping[int, str] = field(default_factory=dict)  # of the fighters, which a coach may throw in

    def __reduce__(self) -> tuple[Any, ...]:
        """The listening process works out the rest for itself."""
        return Coaching, (self.fighters, self.words, self.names)

    @cached_property
    def books(self) -> dict[int, Phrasebook]:
        return {
            side: Phrasebook(moves, self.words, self.names.get(side, ""))
            for side, moves in self.fighters.items()
        }

    @cached_property
    def corners(self) -> dict[str, int]:
        """The side that each phrase calls on."""
        named = zip(self.fighters, CORNERS, strict=True) if len(self.fighters) > 1 else ()
        return {phrase: side for side, corner in named for phrase in self.words.spoken(corner)}

    def examples(self, knows: Knows) -> list[str]:
        if not self.corners:
            return [each for book in self.books.values() for each in examples_for(book, knows)]
        lines = []
        for side, book in self.books.items():
            corners = [phrase for phrase, named in self.corners.items() if named == side]
            for number, each in enumerate(examples_for(book, knows)):
                lines.append(f"{corners[number % len(corners)]} {each}" if corners and number % 8 else each)
        return lines

    def kind_of(self, word: str) -> str:
        return kind_of(word, self.books.values())

    def calls_in(self, words: Sequence[str]) -> list[Call] | None:
        calls = []
        for side, corner_at, start, end in self._turns(words):
            sentence = spoken(tuple(words[start:end]), self._book(side))
            astray = (
                start < end and words[start] in STRAYS and not any(each.own for each in sentence.pieces[0])
            )
            clauses = None if astray else sentence.clauses()
            if clauses is None or (not clauses and start > corner_at):
                return None
            for number, clause in enumerate(clauses):
                first = corner_at if number == 0 and start > corner_at else start + clause.start
                for meaning in clause.meanings:
                    if meaning.kind in TO_THE_GAME:
                        calls.append(Call(first, start + clause.end, meaning))
                    elif side is None:
                        return None
                    else:
                        calls.append(Call(first, start + clause.end, meaning, side))
        return calls

    def ending_of(self, words: Sequence[str]) -> Ending:
        *_, (side, _, start, _) = self._turns(words)
        last, sentence = words[start:], spoken(tuple(words[start:]), self._book(side))
        calls = self.calls_in(words)
        if not calls:
            unfinished = (
                calls == []
                or not last
                or sentence.is_unfinished()
                or " ".join(last) in beginnings_of(self.corners)
            )
            return Ending.UNFINISHED if unfinished else Ending.HOPELESS
        own = beginnings_of(self._book(side).own_phrases)
        tails = (" ".join(last[at:]) for at in range(len(last)))
        turning = last[-1] == "no" or any(
            piece.role in _TURNING_ROLES and piece.end == len(last)
            for each in sentence.pieces
            for piece in each
        )
        return Ending.OPEN if turning or not own.isdisjoint(tails) else Ending.WHOLE

    def _book(self, side: int | None) -> Phrasebook:
        return self.books[min(self.books) if side is None else side]

    def _turns(self, words: Sequence[str]) -> Iterator[_Turn]:
        side, corner_at, start, at = None if self.corners else min(self.fighters), 0, 0, 0
        while at < len(words):
            ends = [end for end in range(at + 1, len(words) + 1) if " ".join(words[at:end]) in self.corners]
            # In "red blue dragon", blue is part of a move's name.
            if ends and (
                side is None or not any(piece.own for piece in self._book(side).pieces_at(words, at))
            ):
                yield _Turn(side, corner_at, start, at)
                side, corner_at, start = self.corners[" ".join(words[at : ends[-1]])], at, ends[-1]
            at = max(at + 1, start)
        yield _Turn(side, corner_at, start, len(words))
