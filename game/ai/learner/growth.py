"""Grows the tree: a leaf splits where the evidence shows that one answer does not fit it all.

Any feature may be chosen, the same one again included, which is how a coarse range is refined.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.learner.memory import Memory
from game.ai.learner.perception import FEATURE_NUMBER, FEATURES, VALUES
from game.ai.learner.qtree import DEEPEST, MEMORY_SPAN, Estimate, Node

MOST_NODES = 600  # with these full of estimates, a save is still well under 2 MB
_FEWEST_VISITS = 100  # before a leaf is worth examining
_REVISIT = 1.4  # times the visits at its last examination
_REVISIT_AT_MOST = 1500  # more visits
_FEWEST_EACH_SIDE = 25  # decisions
_CERTAINTY = 4.0  # standard deviations: some 200 splits are tried, and returns overlap in time

Rows = NDArray[np.intp]
Condition = tuple[int, int, int]  # a feature's number, and the range that its value lies in


class Split(NamedTuple):
    feature: int
    edge: int
    certainty: float


def grow(root: Node, memory: Memory) -> None:
    due = [(leaf, way) for leaf, way in leaves(root) if _is_due(leaf) and len(way) < DEEPEST]
    for leaf, way in due:
        leaf.examined = leaf.visits
        rows = rows_within(memory, way)
        split = best_split(memory, rows)
        if split and split.certainty >= _CERTAINTY and _make_room(root, leaf):
            leaf.feature, leaf.edges = FEATURES[split.feature], (split.edge,)
            above = memory.features[split.feature, rows] >= split.edge
            leaf.children = {0: _node_from(memory, rows[~above]), 1: _node_from(memory, rows[above])}


def leaves(node: Node, way: tuple[Condition, ...] = ()) -> Iterator[tuple[Node, tuple[Condition, ...]]]:
    if node.feature is None:
        yield node, way
        return
    for key, child in node.children.items():
        yield from leaves(child, (*way, (FEATURE_NUMBER[node.feature], *node.child_range(key))))


def rows_within(memory: Memory, way: tuple[Condition, ...]) -> Rows:
    inside = np.ones(len(memory.moves), bool)
    for feature, low, high in way:
        inside &= (memory.features[feature] >= low) & (memory.features[feature] < high)
    return np.flatnonzero(inside)


def _is_due(leaf: Node) -> bool:
    again = min(leaf.examined * _REVISIT, leaf.examined + _REVISIT_AT_MOST)
    return leaf.visits >= max(_FEWEST_VISITS, again)


def best_split(memory: Memory, rows: Rows) -> Split | None:
    """The cut that most changes what moves are worth, by an analysis of variance."""
    if len(rows) < 2 * _FEWEST_EACH_SIDE:
        return None
    _, moves = np.unique(memory.moves[rows], return_inverse=True)
    outcomes = memory.returns(rows)[0]
    totals = np.bincount(moves)
    misses = outcomes - (np.bincount(moves, outcomes) / totals)[moves]
    # Each move is judged by its own scatter, steadied by everyone's.
    scatter = (np.bincount(moves, misses**2) + 10 * np.mean(misses**2) + 1) / (totals + 10)
    shape = (len(FEATURES), VALUES, len(totals))
    cells = ((np.arange(shape[0])[:, None] * VALUES + memory.features[:, rows]) * shape[2] + moves).ravel()
    size = shape[0] * shape[1] * shape[2]
    below = np.bincount(cells, minlength=size).reshape(shape).cumsum(axis=1)
    sums = np.bincount(cells, np.tile(misses, shape[0]), size).reshape(shape).cumsum(axis=1)
    balance = below * (totals - below) / totals
    telling = balance >= 2  # a move tried only once or twice on one side says nothing
    explained = np.where(telling, sums**2 / np.maximum(balance, 1) / scatter, 0).sum(axis=2)
    freedom = telling.sum(axis=2)
    certainty = (explained - freedom) / np.sqrt(2 * np.maximum(freedom, 2))
    fewer = np.minimum(below.sum(axis=2), len(rows) - below.sum(axis=2))
    certainty[fewer < _FEWEST_EACH_SIDE] = 0
    certainty[FEATURE_NUMBER["foe_cue"]] = 0  # cues have no order to cut, and the foe's shape tells as much
    feature, last_below = np.unravel_index(certainty.argmax(), certainty.shape)
    return Split(int(feature), int(last_below) + 1, float(certainty.max()))


def _node_from(memory: Memory, rows: Rows) -> Node:
    """A new leaf that already knows what the remembered decisions teach."""
    node = Node(visits=len(rows))
    moves, (outcomes, strikes) = memory.moves[rows], memory.returns(rows)
    for move in np.unique(moves):
        latest = np.flatnonzero(moves == move)[-MEMORY_SPAN:]
        value, strike = float(outcomes[latest].mean()), float(strikes[latest].mean())
        node.estimates[memory.move_ids[move]] = Estimate(float(len(latest)), value, strike)
        node.spread += float(((outcomes[moves == move] - value) ** 2).sum()) / len(rows)
    return node


def _make_room(root: Node, growing: Node) -> bool:
    """A full tree sheds its least visited twig, unless the coach has had a say there."""
    nodes = list(root.walk())
    if len(nodes) + 2 <= MOST_NODES:
        return True
    inborn = {
        id(node) for place in root.children.values() for node in (root, place, *place.children.values())
    }
    twigs = [
        node
        for node in nodes
        if node.children
        and id(node) not in inborn
        and not any(
            leaf.feature or leaf.praise or leaf.scolding or leaf is growing for leaf in node.children.values()
        )
    ]
    if not twigs:
        return False
    twig = min(twigs, key=lambda node: node.visits)
    twig.feature, twig.edges, twig.children, twig.examined = None, (), {}, twig.visits
    return True
