"""The one parser: a coach's words in, and their meanings out.

Every word must find its place in a clause, or the whole is refused. So a "don't" can never be dropped.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from game.base.names import name_key, tidied
from game.talk.clauses import MOVE_ROLES, Fork, all_clauses, role_of
from game.talk.orders import FAMILIES, StandingOrder
from game.talk.phrasebook import Phrasebook, Piece
from game.talk.shouts import VERDICTS, Meaning, Shout, same_verdict
from game.talk.spelling import as_spoken

_QUOTES = dict.fromkeys(map(ord, "\u201c\u201d\u201e"), '"')
_NAME = "\0"  # begins a word that stands for a move named in quotes


class Clause(NamedTuple):
    meanings: tuple[Meaning, ...]
    start: int  # the index of its first word
    end: int


class _Reading(NamedTuple):
    # The fewest clauses win, then the fewest pieces, then the most of the player's own words.
    cost: tuple[int, int, int]
    clauses: tuple[Clause, ...]


def words_of(text: str, book: Phrasebook) -> list[str]:
    """Typed text as words. A move's name in double quotes is that move, whatever words it holds."""
    names = {f'"{name_key(name).translate(_QUOTES)}"': name for name in (*FAMILIES, *book.moves)}
    quoted = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    words = []
    for part in re.split(f"({quoted})", name_key(tidied(text).replace("\u00b4", "'")).translate(_QUOTES)):
        words += [_NAME + names[part]] if part in names else as_spoken(part).split()
    return words


class Sentence:
    """With `lasting`, only standing orders are looked for, so that "back off" is taken as "keep away"."""

    def __init__(self, words: Sequence[str], book: Phrasebook, lasting: bool = False) -> None:
        self._words, self._book, self._lasting = words, book, lasting
        self.pieces = [
            [Piece("move", word[1:], at + 1, True)] if word[0] == _NAME else list(book.pieces_at(words, at))
            for at, word in enumerate(words)
        ] + [[]]
        # From each word, the places that filler leads on to.
        self._onward = {len(words): [len(words)]}
        for at in reversed(range(len(words))):
            ends = [piece.end for piece in self.pieces[at] if piece.role == "filler"]
            self._onward[at] = sorted({at, *(place for end in ends for place in self._onward[end])})
        self._sought: set[tuple[int, str]] = set()  # each place at which a clause looked for a role
        self._readings = self._read()

    def clauses(self) -> list[Clause] | None:
        """None if it makes no sense, and none at all if it is only filler."""
        reading = self._readings.get(len(self._words))
        if reading is None or not _hangs_together(
            [each for clause in reading.clauses for each in clause.meanings]
        ):
            return None
        return _counted_once(reading.clauses)

    def meanings(self) -> list[Meaning] | None:
        clauses = self.clauses()
        return None if clauses is None else [each for clause in clauses for each in clause.meanings]

    def is_unfinished(self) -> bool:
        """Whether more words could make sense of it, or more of its last clause."""
        rests = {at: " ".join(self._words[at:]) for at in range(len(self._words) + 1)}
        return any(not rests[at] or rests[at] in self._book.beginnings(role) for at, role in self._sought)

    def _read(self) -> dict[int, _Reading]:
        """The best reading of the words before each place."""
        best = {0: _Reading((0, 0, 0), ())}
        for start in range(len(self._words)):
            if start not in best:
                continue
            (clauses, pieces, own), before = best[start]
            found = [(end, _Reading((clauses, pieces + 1, own), before)) for end in self._onward[start][1:]]
            for kind, parts in self._matches(all_clauses(), start, ()):
                end = parts[-1][2].end
                meanings = self._meanings(kind, {role: piece.value for role, _, piece in parts})
                if meanings and not (kind == "shout" and self._is_a_doubtful_no(start, end)):
                    owned = sum(piece.end - at for _, at, piece in parts if piece.own)
                    skipped = end - start - sum(piece.end - at for _, at, piece in parts)
                    cost = (clauses + 1, pieces + len(parts) + skipped, own - owned)
                    found.append((end, _Reading(cost, (*before, Clause(meanings, start, end)))))
            for end, reading in found:
                if end not in best or reading.cost < best[end].cost:
                    best[end] = reading
        return best

    def _is_a_doubtful_no(self, start: int, end: int) -> bool:
        """Before a move it forbids, and straight after one it is more likely a misheard "now"."""
        before = (piece for each in self.pieces[:start] for piece in each if piece.end == start)
        after_a_move = end == start + 1 == len(self._words) and any(
            piece.role in ("verb", "him") for piece in before
        )
        return self._words[end - 1] == "no" and (
            after_a_move or any(piece.role == "noun" for piece in self.pieces[end])
        )

    def _matches(
        self, fork: Fork, start: int, parts: tuple[tuple[str, int, Piece], ...]
    ) -> Iterator[tuple[str, tuple[tuple[str, int, Piece], ...]]]:
        """Each clause that goes on from here: its kind, and the role, place and piece of each part."""
        if fork.kind:
            yield fork.kind, parts
        for marked, onward in fork.onward.items():
            role = marked.lstrip("+")
            wanted = role_of(marked)
            for at in self._onward[start] if parts and role == marked else [start]:
                if parts or at < len(self._words):
                    self._sought |= {(at, wanted), (at, "filler")}
                fitting = [piece for piece in self.pieces[at] if piece.role == wanted]
                for piece in self._whole_cues(fitting) if wanted == "cue" else fitting:
                    yield from self._matches(onward, piece.end, (*parts, (role, at, piece)))

    def _whole_cues(self, cues: list[Piece]) -> list[Piece]:
        """In "when he throws a kick", all is cue. The "a" is easily misheard, so only typing can go by it."""
        shorter = [
            piece for piece in cues[1:] if self._lasting and self._words[piece.end] not in ("a", "the")
        ]
        return cues[:1] + shorter

    def _meanings(self, kind: Any, values: dict[str, Any]) -> tuple[Meaning, ...]:
        move = next((values[role] for role in MOVE_ROLES if role in values), None)
        first, reach = values.get("first"), values.get("range")
        cue = values.get("cue") or values.get("attack") or values.get("attacks")
        meanings: tuple[Meaning, ...]
        match kind:
            case "shout":
                meanings = (Shout(values["shout"]),)
            case "suggest" if self._lasting:
                meanings = tuple(
                    StandingOrder("range", range=to) for to, step in self._book.steps.items() if step == move
                )
            case "suggest" | "praise" | "scold" | "drill":
                meanings = (Shout(kind, move, cue),)
            case "in turn" if not self._lasting:
                meanings = (Shout("suggest", first), Shout("suggest", move))
            case "in turn":
                meanings = (StandingOrder("after", move, first=first),)
            case "never both":
                meanings = (StandingOrder("never", move), StandingOrder("never", values["other"]))
            case "range":
                meanings = (StandingOrder("range", range=reach),)
            case "other range":
                meanings = (StandingOrder("range", range="far" if reach == "close" else "close"),)
            case "when":
                answer = self._book.steps.get(reach) if reach else move
                meanings = (StandingOrder("when", answer, cue),) if answer else ()
            case _:
                meanings = (StandingOrder(kind, move, cue, first, aim=values.get("aim")),)
        return () if self._lasting and any(isinstance(each, Shout) for each in meanings) else meanings


def _hangs_together(meanings: list[Meaning]) -> bool:
    """So "don't jump kick" is not "don't jump" and then "kick", and "yes no" is nothing at all."""
    kinds = {each.kind for each in meanings}
    ordered = any(isinstance(each, StandingOrder) for each in meanings)
    return not (kinds.issuperset(VERDICTS) or (ordered and "suggest" in kinds))


def _counted_once(clauses: Sequence[Clause]) -> list[Clause]:
    """So "yes, good job" is one praise. Only a move counts again when it is said again."""
    kept: list[Clause] = []
    for clause in clauses:
        this, last = clause.meanings[0], kept[-1].meanings[0] if kept else None
        if last and this.kind != "suggest" and (this == last or same_verdict(this, last)):
            before = kept.pop()
            kept.append(Clause(clause.meanings if this.move else before.meanings, before.start, clause.end))
        else:
            kept.append(clause)
    return kept
