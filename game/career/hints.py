"""Why the left fighter lost, from what the recordings show. Each cause is weighed in points."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from heapq import nlargest

from game.base.clock import to_ticks
from game.body.anatomy import ZONE_OF, Zone
from game.replay.recording import Recording, RecordingReader

_A_STRIKE = 5.0  # points that a wasted attack might have scored
_GLANCE_TICKS = to_ticks(0.5)  # between looks at the lanes: about as long as a lane step
_ANSWERS: dict[Zone, str] = {
    "head": "a high block or a duck", "trunk": "a low block or a lane step", "arms": "a step back",
    "legs": "a jump or a low block",
}  # fmt: skip


def hints_from(recordings: Collection[Recording]) -> list[str]:
    """The two that cost most."""
    return [hint for cost, hint in nlargest(2, _causes(recordings)) if cost > 0] or [
        "It hardly fought. Call for attacks when it is close."
    ]


def kept_lanes_apart(recordings: Collection[Recording]) -> bool:
    """Whether the two spent most of the match where no straight strike could land."""
    sights = [
        reader.frame(tick).puppets
        for reader in map(RecordingReader, recordings)
        for tick in range(0, reader.recording.ticks, _GLANCE_TICKS)
    ]
    return 2 * sum(round(left.depth) != round(right.depth) for left, right in sights) > len(sights)


def _causes(recordings: Collection[Recording]) -> Iterator[tuple[float, str]]:
    taken: dict[tuple[str, Zone], float] = defaultdict(float)
    for recording in recordings:
        for tick, hit in recording.hits:
            taken[recording.move_at(1, tick), ZONE_OF[hit.part]] += hit.points * hit.side
    for (move, zone), points in nlargest(1, taken.items(), key=lambda each: each[1]):
        yield points, f"It lost {points:.0f} points to the {move}. Teach it {_ANSWERS[zone]}."
    landed = [hit for recording in recordings for _, hit in recording.hits if hit.side == 0]
    swings = sum(swing.side == 0 for recording in recordings for _, swing in recording.swings)
    blocked = sum(block.side == 0 for recording in recordings for _, block in recording.blocks)
    missed = swings - blocked - len(landed)
    remedy = (
        "Only wide ones reach a foe in the next lane."
        if kept_lanes_apart(recordings)
        else "Scold it for attacking from too far."
    )
    yield _A_STRIKE * missed / 2, f"{missed} of its {swings} strikes met only air. {remedy}"
    yield (
        _A_STRIKE * blocked,
        f"{blocked} of its {swings} strikes were blocked. Praise quicker ones, and mix high with low.",
    )
    stale = sum(hit.points / hit.freshness - hit.points for hit in landed)
    yield stale, f"Repeating itself cost {stale:.0f} points. Suggest different attacks."
    fined = sum(fine.points for recording in recordings for _, fine in recording.fines if fine.side == 0)
    yield 2 * fined, f"The referee fined it {fined:.0f} points for holding back. Praise it for attacking."
    falls = [fall.points for recording in recordings for _, fall in recording.falls if fall.side == 0]
    yield (
        2 * sum(falls),
        f"It fell through the floor {len(falls)} times. Call a lane step when a hole is behind it.",
    )
