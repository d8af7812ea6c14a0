"""The one parser: a coach's words in, and their meanings out.

The words are cut into pieces, and the pieces into clauses, in whichever way is simplest. Only padding may be
passed over. Any other piece must find its place, or the whole is refused, so a "don't" can never be dropped.
"""

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from heapq import nsmallest
from operator import itemgetter
from typing import NamedTuple

from game.talk.clauses import meanings_of
from game.talk.orders import StandingOrder
from game.talk.phrasebook import Phrasebook, Piece
from game.talk.pieces import MOVES, WEIGHTY, pieces_in
from game.talk.shouts import VERDICTS, Meaning, Shout, same_verdict
from game.talk.tags import Tag, Tags, fits, values_of
from game.talk.wordings.padding import NEGATIONS

# What each thing costs a reading, where a piece costs 1.
_CLAUSE, _SUGGESTION, _STRANGE, _ASIDE = 4.0, 0.08, 7.0, 6.0
_BREAK_IN_A_PIECE, _BREAK_IN_A_CLAUSE, _OWN_WORD = 3.0, 0.3, -0.1
_MOST_TAGS, _MOST_WORDS = 8, 24  # in a clause
_MOST_RUNS = 40  # kept at each word, since the ways to cut words of many roles multiply
_PADDING = ("small", "leading", "bridge")
_NEGATING = ("not", "no", "stop", "isn't")
_QUALIFYING = ("much", "too", "overly", "more", "let", "their")
_SAID_ONCE = ("do", "aim", "verb", "strange")  # only whether a clause holds one matters
# A role that can only come after one of these. It saves trying most ways to cut a sentence.
_FOLLOWS = {
    "cue": ("when", "foe", "against", "upon", "beware", "drill", "or", "cue", *_QUALIFYING),
    "attacks": MOVES,
    "said": ("undo", "forget", "said"),
    "about": ("said", "forget"),
}
_INTERRUPTIONS = (Shout("pause"), Shout("leave"))
_ENDINGS = ("jab", "kicks jab", "good")  # one of which finishes nearly any clause that can be finished


class Clause(NamedTuple):
    meanings: tuple[Meaning, ...]
    start: int  # the index of its first word
    end: int


class _Reading(NamedTuple):
    cost: float
    clauses: tuple[Clause, ...]


class _Run(NamedTuple):
    """A way to cut a stretch of words into pieces."""

    cost: float
    padding: int


class Sentence:
    """With `lasting` it was typed as an order, so "back off" is "keep away", and more is passed over."""

    def __init__(
        self,
        words: Sequence[str],
        book: Phrasebook,
        lasting: bool = False,
        breaks: frozenset[int] = frozenset(),
    ) -> None:
        self._words, self._book, self._lasting, self._breaks = tuple(words), book, lasting, breaks
        self.pieces = pieces_in(self._words, breaks, book)
        self._readings = self._read()

    def clauses(self) -> list[Clause] | None:
        """None if it makes no sense, and none at all if it is only filler."""
        reading = self._readings.get(len(self._words))
        if reading is None or not self._hangs_together(reading.clauses):
            return None
        return _counted_once(reading.clauses)

    def meanings(self) -> list[Meaning] | None:
        clauses = self.clauses()
        return None if clauses is None else [each for clause in clauses for each in clause.meanings]

    def is_unfinished(self) -> bool:
        """Whether more words could make sense of it."""
        words = self._words
        broken_off = [at for at in range(len(words)) if self._book.begins_a_piece(" ".join(words[at:]))]
        return any(at in self._readings for at in broken_off) or any(
            spoken((*words[:at], *ending.split()), self._book).clauses()
            for at in (len(words), *broken_off[:1])
            for ending in _ENDINGS
        )

    def _read(self) -> dict[int, _Reading]:
        """The best reading of the words before each place."""
        best = {0: _Reading(0.0, ())}
        for start in range(len(self._words)):
            if start not in best:
                continue
            so_far, before = best[start]
            onward = [(end, cost, before) for end, cost in self._passed_over(start, before)]
            onward += [(clause.end, cost, (*before, clause)) for clause, cost in self._clauses_from(start)]
            for end, cost, clauses in onward:
                if end not in best or so_far + cost < best[end].cost:
                    best[end] = _Reading(so_far + cost, clauses)
        return best

    def _passed_over(self, start: int, before: tuple[Clause, ...]) -> Iterator[tuple[int, float]]:
        """Where filler, a reason or a typed aside that starts here would end, and at what cost."""
        last = len(self._words)
        ordered = bool(before) and isinstance(before[-1].meanings[0], StandingOrder)
        for piece in self.pieces[start]:
            if piece.role == "filler":
                yield piece.end, self._cost_of(start, piece) - 0.01
            elif piece.role == "because" and ordered and self._lacks({"when", "after"}, piece.end, last):
                yield last, _ASIDE + last - start
        if self._lasting and (start == 0 or start in self._breaks):
            end = min((at for at in self._breaks if at > start), default=last)
            if self._lacks(WEIGHTY, start, end) and all(self.pieces[start:end]):
                yield end, _ASIDE + _STRANGE * (end - start)

    def _lacks(self, roles: Container[str], start: int, end: int) -> bool:
        return not any(piece.role in roles for each in self.pieces[start:end] for piece in each)

    def _clauses_from(self, start: int) -> Iterator[tuple[Clause, float]]:
        # By where it ends, then by its tags and whether its last piece needs another after it.
        runs: dict[int, dict[tuple[Tags, bool], _Run]] = {start: {((), False): _Run(0.0, 0)}}
        for at in range(start, min(len(self._words), start + _MOST_WORDS) + 1):
            for (tags, hanging), run in nsmallest(_MOST_RUNS, runs.pop(at, {}).items(), itemgetter(1)):
                if tags and not hanging and " ".join(self._words[start:at]) not in self._book.dropped:
                    meanings = _meanings_of(tags, run.padding > 0, self._book, self._lasting)
                    if meanings:
                        cost = run.cost + _CLAUSE + _SUGGESTION * (meanings[0].kind == "suggest")
                        yield Clause(meanings, start, at), cost
                for piece in self.pieces[at]:
                    longer = _with(tags, piece)
                    if longer is None or not self._may_join(start, at, tags, piece):
                        continue
                    passed = piece.role in (*_PADDING, "strange", "verb")
                    cost = self._cost_of(at, piece) + _BREAK_IN_A_CLAUSE * (at > start and at in self._breaks)
                    further = _Run(run.cost + cost, run.padding + passed)
                    key = (longer, not self._lasting and piece.role == "leading")
                    there = runs.setdefault(piece.end, {})
                    there[key] = min(further, there.get(key, further))

    def _may_join(self, start: int, at: int, tags: Tags, piece: Piece) -> bool:
        if _last_role(tags, _QUALIFYING) in _NEGATING:
            return self._stays_negated(at, piece)
        if piece.role in ("strange", "verb") and not self._lasting:
            return bool(values_of(tags, "when", "after")) and Tag(piece.role) not in tags
        if self._words[at] in ("him", "her") and fits(".*(<good>|<bad>|<deed>)<move>", tags):
            return False  # "that's good, kick him" does not praise a kick
        return piece.role != "bridge" and (at > start or piece.role != "filler")

    def _stays_negated(self, at: int, piece: Piece) -> bool:
        """A "don't" reaches its move only by a short bridge: over no later comma, and no second command."""
        if self._words[at - 1] in (*NEGATIONS, "ever"):
            cut_off = at in self._breaks and piece.role == "stop"
        else:
            before = {each.role for each in self.pieces[at - 1] if each.end == at}
            commands = piece.role in ("do", "aim", "stop") and not self._words[at].endswith("ing")
            cut_off = at in self._breaks or (commands and "do" in before and "bridge" not in before)
        return not cut_off and piece.role not in ("filler", "small", "strange", "verb")

    def _cost_of(self, start: int, piece: Piece) -> float:
        if piece.role == "strange":
            return _STRANGE
        broken = sum(start < at < piece.end for at in self._breaks)
        slight = piece.role in ("filler", "verb", *_PADDING)  # a word has its sense, where it can
        return 1 + 0.05 * slight + _BREAK_IN_A_PIECE * broken + _OWN_WORD * piece.own * (piece.end - start)

    def _hangs_together(self, clauses: Sequence[Clause]) -> bool:
        """So "don't jump kick" is not "don't jump" and then "kick", and "yes no" is nothing at all."""
        meanings = [each for clause in clauses for each in clause.meanings]
        kinds = [each.kind for each in meanings]
        ordered = any(isinstance(each, StandingOrder) and each.kind != "forget" for each in meanings)
        disowned = kinds[-1:] == ["scold"] and not {"when", "after", "more"}.isdisjoint(kinds)
        return not (set(kinds).issuperset(VERDICTS) or (ordered and "suggest" in kinds) or disowned)


@lru_cache(maxsize=512)
def spoken(words: tuple[str, ...], book: Phrasebook) -> Sentence:
    """The recogniser's guesses are much alike, and each is asked about several times."""
    return Sentence(words, book)


@lru_cache(maxsize=4096)
def _meanings_of(tags: Tags, padded: bool, book: Phrasebook, lasting: bool) -> tuple[Meaning, ...]:
    return meanings_of(tags, padded, book.steps, lasting)


def _with(tags: Tags, piece: Piece) -> Tags | None:
    """The tags with one more piece, or None if no clause could hold them."""
    tag = Tag(piece.role, piece.value)
    if piece.role in ("filler", *_PADDING) or (piece.role in _SAID_ONCE and tag in tags):
        return tags
    if tags[-1:] == (tag,) and piece.role not in (*MOVES, "shout"):
        return tags
    last, full = _last_role(tags), len(tags) == _MOST_TAGS
    if (last, piece.role) == ("cue", "enough"):
        return tags  # "when he's close enough"
    shouting = "shout" in (last, piece.role) and last and piece.role not in ("do", "deed")
    if full or shouting or piece.role == "because" or last not in _FOLLOWS.get(piece.role, (last,)):
        return None
    return (*tags, tag)


def _last_role(tags: Tags, but: tuple[str, ...] = ()) -> str:
    return next(
        (tag.role for tag in reversed(tags) if tag.role not in _SAID_ONCE and tag.role not in but), ""
    )


def _counted_once(clauses: Sequence[Clause]) -> list[Clause]:
    """So "yes, good job" is one praise. Only a move counts again when it is said again."""
    kept: list[Clause] = []
    for clause in clauses:
        this, last = clause.meanings[0], kept[-1].meanings[0] if kept else None
        if last and this.kind != "suggest" and (this == last or same_verdict(this, last)):
            before = kept.pop()
            meanings = clause.meanings if this.move else before.meanings
            kept.append(Clause(meanings, before.start, clause.end))
        else:
            # "Wait, don't jump" and "that's enough, don't jump" are not said to the game.
            heeded = last in _INTERRUPTIONS or (last == Shout("scold") and this.kind == "forget")
            kept[len(kept) - heeded :] = [clause]
    return kept
