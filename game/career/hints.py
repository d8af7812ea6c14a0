"""Why the left fighter lost, from what the recordings show. Each cause is weighed in points."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from heapq import nlargest

from game.base.clock import to_ticks
from game.base.grammar import counted, how_often
from game.body.anatomy import ZONE_OF, Zone
from game.fight.events import Hit
from game.fight.report_card import starter_cards
from game.replay.recording import Recording, RecordingReader

A_STRIKE = 5.0  # points that a wasted attack might have scored
_GLANCE_TICKS = to_ticks(0.5)  # between looks at the lanes: about as long as a lane step
# The starter defences to recommend, the easiest to time first, by where a blow landed.
_DEFENCES: dict[Zone, tuple[str, ...]] = {
    "head": ("high block", "duck", "low block", "step far", "jump"),
    "trunk": ("low block", "high block", "step far", "jump", "duck"),
    "arms": ("high block", "low block", "step far", "duck", "jump"),
    "legs": ("jump", "low block", "step far"),
}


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


def blows_taken(recording: Recording, side: int) -> Iterator[tuple[str, int, int, Hit]]:
    """In a duel: the name of the move to blame, the tick at which that began, the hit's tick, and the hit."""
    blamed = None
    for tick, hit in recording.hits:
        if hit.side != side:
            begun = (
                (each.name, at) for at, each in reversed(recording.began) if at <= tick and each.side != side
            )
            # No defence stops a hit in the air, so that one is laid to the move that sent it there.
            blamed = blamed if hit.juggle and blamed else next(begun, ("", 0))
            yield *blamed, tick, hit


def _answer_to(hits: list[Hit]) -> str:
    """For a starter move, only what the report cards show to stop it."""
    worst = max(hits, key=lambda hit: (not hit.juggle, hit.points))
    if worst.thrown:
        return "No block stops a throw. Teach it to strike first."
    cards = starter_cards()
    answers = [
        "a lane step" if defence == "step far" else f"a {defence}"
        for defence in _DEFENCES[ZONE_OF[worst.part]]
        if worst.move_id not in cards or worst.move_id in cards[defence].stops
    ]
    return f"Teach it {' or '.join(answers[:2]) or 'to strike first'}."


def _points(points: float) -> str:
    return counted(round(points), "point")


def _causes(recordings: Collection[Recording]) -> Iterator[tuple[float, str]]:
    taken: dict[str, list[Hit]] = defaultdict(list)
    for recording in recordings:
        for move, _, _, hit in blows_taken(recording, 0):
            taken[move].append(hit)
    for points, move in nlargest(1, ((sum(hit.points for hit in taken[each]), each) for each in taken)):
        yield points, f"It lost {_points(points)} to the {move}. {_answer_to(taken[move])}"
    landed = [hit for recording in recordings for _, hit in recording.hits if hit.side == 0]
    swings = sum(swing.side == 0 for recording in recordings for _, swing in recording.swings)
    blocked = sum(block.side == 0 for recording in recordings for _, block in recording.blocks)
    broken = sum(len(recording.broken_grips) for recording in recordings)
    missed, strikes = swings - blocked - broken - len(landed), counted(swings, "strike")
    remedy = (
        "Only wide ones reach a foe in the next lane."
        if kept_lanes_apart(recordings)
        else "Scold it for attacking from too far."
    )
    yield A_STRIKE * missed / 2, f"{missed} of its {strikes} met only air. {remedy}"
    stopped = f"{blocked} of its {strikes} {'was' if blocked == 1 else 'were'} blocked."
    yield A_STRIKE * blocked, f"{stopped} Call for a throw: no block can stop one."
    stale = sum(hit.points / hit.freshness - hit.points for hit in landed)
    yield stale, f"Repeating itself cost {_points(stale)}. Suggest different attacks."
    fined = sum(fine.points for recording in recordings for _, fine in recording.fines if fine.side == 0)
    yield 2 * fined, f"The referee fined it {_points(fined)} for holding back. Praise it for attacking."
    falls = [fall.points for recording in recordings for _, fall in recording.falls if fall.side == 0]
    yield (
        2 * sum(falls),
        f"It fell through the floor {how_often(len(falls))}. Call a lane step when a hole is behind it.",
    )
