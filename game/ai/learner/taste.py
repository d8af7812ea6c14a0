"""What the coach likes, kept apart from what wins points so that sparring never wears it away.

A move is liked as far as it gets more praise than a coach praising blindly would give it, so
praise for a rare move says a lot and praise for everything says nothing. It is disliked as far
as it gets more scolding than praise.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from math import log

from game.ai.learner.qtree import Node, Tally
from game.body.pose import clamp
from game.moves.move import Kind

_DOUBT = 1.5  # verdicts that it takes to start believing a preference
# How much each node of a path counts, from the root down. A lesson holds most strongly where
# it was given, and somewhat everywhere.
_WEIGHTS = (0.8, 0.6, 0.6, 0.3, 0.2, 0.1, 0.1)
_LIKING = 2.0  # log odds for each factor of e by which praise beats blind praise
_DISLIKING = 6.0  # log odds against a move that only ever gets scolded
_STRONGEST = 14.0  # the most that taste adds to a move's log odds, or takes away
# Between kinds of move the effect is bounded, or praising kicks would stop a fighter walking.
_BETWEEN_KINDS = (-0.05, 0.25)


def note_praise(path: list[Node], move_id: str, amount: float, blind: Mapping[str, float]) -> None:
    """`blind` is each move's share of praise given there without looking."""
    for node in path[: len(_WEIGHTS)]:
        node.praise.setdefault(move_id, Tally()).given += amount
        for other, share in blind.items():
            node.praise.setdefault(other, Tally()).expected += amount * share


def note_scolding(path: list[Node], move_id: str, amount: float) -> None:
    for node in path[: len(_WEIGHTS)]:
        node.scolding[move_id] = node.scolding.get(move_id, 0.0) + amount


def tastes(path: list[Node], kinds: Mapping[str, Kind]) -> dict[str, float]:
    """What to add to each move's log odds."""
    total: dict[str, float] = defaultdict(float)
    for node, weight in zip(path, _WEIGHTS, strict=False):
        for move_id, lift in _lifts(node.praise, kinds) if node.praise else ():
            total[move_id] += weight * _LIKING * lift
        for move_id, scolded in node.scolding.items():
            praised = node.praise[move_id].given if move_id in node.praise else 0.0
            total[move_id] -= weight * _DISLIKING * max(0.0, scolded - praised) / (scolded + praised + _DOUBT)
    return {
        move_id: clamp(taste, -_STRONGEST, _STRONGEST) for move_id, taste in total.items() if move_id in kinds
    }


def _lifts(praise: Mapping[str, Tally], kinds: Mapping[str, Kind]) -> Iterator[tuple[str, float]]:
    """Log of given over expected: for the move among its kind, and for its kind among all."""
    given: dict[Kind, float] = defaultdict(float)
    expected: dict[Kind, float] = defaultdict(float)
    known = [(move_id, kinds[move_id], tally) for move_id, tally in praise.items() if move_id in kinds]
    for _, kind, tally in known:
        given[kind] += tally.given
        expected[kind] += tally.expected
    of_kind = {kind: clamp(_lift(given[kind], expected[kind]), *_BETWEEN_KINDS) for kind in given}
    for move_id, kind, tally in known:
        yield (
            move_id,
            _lift(tally.given, tally.expected * given[kind] / (expected[kind] or 1.0)) + of_kind[kind],
        )


def _lift(given: float, expected: float) -> float:
    return log((given + _DOUBT) / (expected + _DOUBT))
