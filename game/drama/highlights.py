"""Picks the moments of a match that are worth seeing again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.base.clock import to_ticks
from game.drama.collapse import COLLAPSE_TICKS
from game.drama.weight import spectacle_of, weight_of
from game.fight.events import Bounced, Hit, Snapped
from game.replay.recording import Recording, RecordingReader

_LEAD_TICKS, _AFTER_TICKS = to_ticks(0.75), to_ticks(0.4)  # round a moment, to show it whole
_FLIGHT_TICKS = to_ticks(0.9)  # more after the heaviest, to see where the body lands
_GRIP_TICKS = to_ticks(0.4)  # more before a throw, which scores as it ends
_CHAIN_TICKS = to_ticks(0.9)  # between blows that are felt as one attack
_LONGEST_CHAIN = 3  # blows
_CHAINED = 0.3  # of its worth, that each lesser blow of a chain adds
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


@dataclass
class _Blow:
    """A hit, with all that came of it."""

    tick: int
    hit: Hit
    last_tick: int
    worth: float = 0.0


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
    chains: dict[int, list[_Blow]] = {}  # by the seat that dealt them
    for blow in _blows(recording):
        chains.pop(blow.hit.victim, None)
        chain = chains.get(blow.hit.side, [])
        if chain and blow.tick - chain[-1].tick > _CHAIN_TICKS:
            chain = []
        chain = chains[blow.hit.side] = [*chain, blow][-_LONGEST_CHAIN:]
        peak = max(chain, key=lambda each: each.worth)
        yield Highlight(
            number,
            max(0, chain[0].tick - _LEAD_TICKS - _GRIP_TICKS * chain[0].hit.thrown),
            peak.tick,
            min(recording.ticks, blow.last_tick),
            blow.hit.side,
            tuple(dict.fromkeys(recording.move_at(each.hit.side, each.tick) for each in _own(chain))),
            round(sum(each.hit.points for each in chain), 1),
            peak.worth + _CHAINED * sum(each.worth for each in chain if each is not peak),
        )


def _own(chain: Sequence[_Blow]) -> Sequence[_Blow]:
    """Those of its own limbs, if any. By the time that a body lands on another, it may be doing anything."""
    return [each for each in chain if each.hit.missile is None] or chain


def _blows(recording: Recording) -> list[_Blow]:
    """A bounce or a snap is put down to the blow that its victim last took."""
    reader = RecordingReader(recording)
    blows: list[_Blow] = []
    moments: list[tuple[int, Hit | Bounced | Snapped]] = [
        *recording.hits,
        *recording.bounces,
        *recording.snaps,
    ]
    for tick, event in sorted(
        (each for each in moments if each[0] <= recording.ticks), key=lambda each: each[0]
    ):
        if isinstance(event, Hit):
            blows.append(_Blow(tick, event, tick + _AFTER_TICKS + round(_FLIGHT_TICKS * weight_of(event))))
        causes = (each for each in reversed(blows) if isinstance(event, Hit) or each.hit.victim == event.side)
        if (blow := next(causes, None)) and tick <= blow.last_tick:
            blow.worth += spectacle_of(event, reader.frame(tick))
            collapses = isinstance(event, Snapped) and event.last
            blow.last_tick = max(blow.last_tick, tick + (COLLAPSE_TICKS if collapses else _AFTER_TICKS))
    return blows
