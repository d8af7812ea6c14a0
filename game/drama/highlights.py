"""Picks the moments of a match that are worth seeing again."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.base.clock import to_ticks
from game.drama.weight import ends_round, weight_of
from game.fight.events import Hit
from game.replay.recording import Recording, RecordingReader

_LEAD_TICKS, _AFTER_TICKS = to_ticks(0.7), to_ticks(0.5)  # round a moment, to show it whole
_FALLING_TICKS = to_ticks(0.5)  # more after the heaviest, to see where the body lands
_CHAIN_TICKS = to_ticks(0.9)  # between blows that are felt as one attack
_LONGEST_CHAIN = 3  # blows
_CHAINED = 0.3  # of its weight, that each lesser blow of a chain adds
_LAST_WORD = 0.6  # more for the blow that ends a round
_SEEN_BEFORE = 0.6  # of its worth, for a fighter's move that is already among the picks


class Highlight(NamedTuple):
    round: int  # its place among the recordings
    first_tick: int
    peak_tick: int
    last_tick: int
    side: int
    moves: tuple[str, ...]  # by name, in order
    points: float
    worth: float


class _Blow(NamedTuple):
    tick: int
    hit: Hit
    worth: float


def highlights(recordings: Sequence[Recording], most: int = 3) -> list[Highlight]:
    """In the order in which they happened. No two overlap."""
    left = [each for number, recording in enumerate(recordings) for each in _candidates(number, recording)]
    picks: list[Highlight] = []

    def appeal(candidate: Highlight) -> float:
        seen = any((pick.side, pick.moves[-1]) == (candidate.side, candidate.moves[-1]) for pick in picks)
        return candidate.worth * (_SEEN_BEFORE if seen else 1.0)

    while left and len(picks) < most:
        picks.append(best := max(left, key=appeal))
        left = [
            each
            for each in left
            if each.round != best.round
            or each.last_tick < best.first_tick
            or each.first_tick > best.last_tick
        ]
    return sorted(picks)


def _candidates(number: int, recording: Recording) -> Iterator[Highlight]:
    """Each blow, with those of the same fighter that led up to it."""
    chain: list[_Blow] = []
    for blow in _blows(recording):
        if chain and (chain[-1].hit.side != blow.hit.side or blow.tick - chain[-1].tick > _CHAIN_TICKS):
            chain = []
        chain = [*chain, blow][-_LONGEST_CHAIN:]
        peak = max(chain, key=lambda each: each.worth)
        yield Highlight(
            number,
            max(0, chain[0].tick - _LEAD_TICKS),
            peak.tick,
            min(recording.ticks, blow.tick + _AFTER_TICKS + round(_FALLING_TICKS * blow.worth)),
            blow.hit.side,
            tuple(dict.fromkeys(recording.move_at(each.hit.side, each.tick) for each in chain)),
            round(sum(each.hit.points for each in chain), 1),
            peak.worth + _CHAINED * sum(each.worth for each in chain if each is not peak),
        )


def _blows(recording: Recording) -> Iterator[_Blow]:
    reader = RecordingReader(recording)
    for tick, hit in recording.hits:
        if tick <= recording.ticks:
            yield _Blow(tick, hit, weight_of(hit) + _LAST_WORD * ends_round(hit, reader.frame(tick)))
