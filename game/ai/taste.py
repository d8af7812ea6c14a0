"""What the coach likes, kept apart from what wins points so that sparring never wears it away.

A move is liked as far as it gets more praise than a coach praising blindly would give it. So
praise for a rare move says a lot, and praise for everything says nothing.
"""

from collections import defaultdict
from collections.abc import Mapping
from math import log

from game.ai.qtree import Node, Tally
from game.moves.move import Kind
from game.pose import clamp

_DOUBT = 1.5  # verdicts that it takes to start believing a preference
# How much each node of a path counts, from the root down. A lesson holds most strongly where
# it was given, and somewhat everywhere.
_WEIGHTS = (0.8, 0.6, 0.6, 0.3, 0.2, 0.1, 0.1)
_STRONGEST = 8.0  # the most that taste adds to a move's log odds, or takes away
# Between kinds of move the effect is bounded, or praising kicks would stop a fighter walking.
_PRAISED_KIND = (-0.15, 0.6)
_SCOLDED_KIND = (0.0, 1.2)


def note_verdict(
    path: list[Node], praise: bool, move_id: str, amount: float, blind: Mapping[str, float]
) -> None:
    """`blind` is each move's share of a verdict given there without looking."""
    for node in path[: len(_WEIGHTS)]:
        tallies = node.praise if praise else node.scolding
        tallies.setdefault(move_id, Tally()).given += amount
        for other, share in blind.items():
            tallies.setdefault(other, Tally()).expected += amount * share


def tastes(path: list[Node], kinds: Mapping[str, Kind]) -> dict[str, float]:
    """What to add to each move's log odds."""
    total: dict[str, float] = defaultdict(float)
    for node, weight in zip(path, _WEIGHTS, strict=False):
        for tallies, sign, bounds in ((node.praise, 1, _PRAISED_KIND), (node.scolding, -1, _SCOLDED_KIND)):
            if tallies:
                for move_id, lift in _lifts(tallies, kinds, bounds, sign > 0).items():
                    total[move_id] += sign * weight * lift
    return {move_id: clamp(taste, -_STRONGEST, _STRONGEST) for move_id, taste in total.items()}


def _lifts(
    tallies: Mapping[str, Tally], kinds: Mapping[str, Kind], bounds: tuple[float, float], rivalry: bool
) -> dict[str, float]:
    """Log of given over expected: for the move among its kind, and for its kind among all."""
    given: dict[Kind, float] = defaultdict(float)
    expected: dict[Kind, float] = defaultdict(float)
    known = [(move_id, kinds[move_id], tally) for move_id, tally in tallies.items() if move_id in kinds]
    for _, kind, tally in known:
        given[kind] += tally.given
        expected[kind] += tally.expected
    of_kind = {
        kind: clamp(log((given[kind] + _DOUBT) / (expected[kind] + _DOUBT)), *bounds) for kind in given
    }
    lifts = {}
    for move_id, kind, tally in known:
        fair = tally.expected * given[kind] / (expected[kind] or 1.0)
        among_kind = log((tally.given + _DOUBT) / (fair + _DOUBT))
        # Praise for one move turns a fighter from its rivals; scolding one does not praise them.
        lifts[move_id] = (among_kind if rivalry else max(among_kind, -of_kind[kind])) + of_kind[kind]
    return lifts
