"""The Q-tree: what each move has been worth, in ever more particular situations.

Every node on a situation's path learns from it. A node that has seen little leans on its
parent, so a new branch starts out knowing all that the coarser ones know.
"""

from bisect import bisect_right
from collections.abc import Iterator

from msgspec import Struct

from game.ai.learner.perception import FEATURE_NUMBER, VALUES, Situation

# A value is the mean of its returns up to this many, and after that favours the latest.
MEMORY_SPAN = 150
# Returns that a parent's opinion is worth. A branch that was found in the evidence is trusted
# less than an inborn one, because some of what it found is one opponent's quirks.
PARENT_WEIGHT, FOUND_PARENT_WEIGHT = 4.0, 25.0
_SPREAD_SPAN = 300  # returns
DEEPEST = 12  # branchings

# Every tree starts by asking these things. Its evidence decides the rest.
_FIRST_BRANCHES = (
    ("distance", (8, 13, 19, 26)),  # 0.9, 1.15, 1.45 and 1.8 m: fists, both, feet, a step away
    ("lane_offset", (2, 3)),
    ("foe_shape", (1, 2, 3, 4, 5)),  # standing, grabbing, striking high or low, just blocked, and the rest
)
INBORN_DEPTH = len(_FIRST_BRANCHES)
PLACE_DEPTH = 2  # of those that say where the foe is


class Estimate(Struct, array_like=True, gc=False):
    count: float
    value: float  # the mean return
    strike: float  # the part of it that the move's own strikes earn when fresh


class Tally(Struct, array_like=True, gc=False):
    """The praise that a move got, and what a coach praising blindly would have given it."""

    given: float = 0.0
    expected: float = 0.0


class Lesson(Struct):
    """A coach's verdicts in one situation, by move id."""

    praise: dict[str, Tally] = {}
    scolding: dict[str, float] = {}


class Node(Lesson):
    estimates: dict[str, Estimate] = {}  # by move id
    visits: int = 0
    spread: float = 0.0  # the mean square by which returns here miss their estimates
    # A branch sorts situations by one feature: child 0 is below the first edge, and so on.
    feature: str | None = None
    edges: tuple[int, ...] = ()
    children: dict[int, "Node"] = {}
    examined: int = 0  # its visits when a split was last tried

    def learn(self, move_id: str, outcome: float, strike: float) -> None:
        self.visits += 1
        estimate = self.estimates.get(move_id)
        if estimate is None:
            estimate = self.estimates[move_id] = Estimate(0.0, 0.0, 0.0)
        miss = outcome - estimate.value
        self.spread += (miss * miss - self.spread) / min(self.visits, _SPREAD_SPAN)
        count = estimate.count = min(estimate.count + 1, MEMORY_SPAN)
        estimate.value += miss / count
        estimate.strike += (strike - estimate.strike) / count

    def unlearn(self, child: "Node") -> None:
        """Take back the verdicts that were given in a finer situation."""
        for move_id in self.praise.keys() & child.praise.keys():
            mine, theirs = self.praise[move_id], child.praise[move_id]
            mine.given, mine.expected = (
                max(0.0, mine.given - theirs.given),
                max(0.0, mine.expected - theirs.expected),
            )
        for move_id in self.scolding.keys() & child.scolding.keys():
            self.scolding[move_id] = max(0.0, self.scolding[move_id] - child.scolding[move_id])

    def child_range(self, key: int) -> tuple[int, int]:
        """The values of the feature that lead to a child: from the first, to before the second."""
        bounds = (0, *self.edges, VALUES)
        return bounds[key], bounds[key + 1]

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children.values():
            yield from child.walk()


def sprout(depth: int) -> Node:
    if depth >= INBORN_DEPTH:
        return Node()
    feature, edges = _FIRST_BRANCHES[depth]
    return Node(feature=feature, edges=edges)


def path_to(root: Node, situation: Situation, grow: bool = False) -> list[Node]:
    """From the root down. The tree grows only where the fighter has really been."""
    path, node = [root], root
    while node.feature is not None:
        key = bisect_right(node.edges, situation[FEATURE_NUMBER[node.feature]])
        child = node.children.get(key)
        if child is None:
            if not grow:
                break
            child = node.children[key] = sprout(len(path))
        path.append(node := child)
    return path


def backed_off(path: list[Node], move_id: str, freshness: float = 1.0) -> float:
    """A move's value at the end of a path, each node's estimate blended with its parent's."""
    value = 0.0
    for depth, node in enumerate(path):
        # Whether a strike lands depends on distance and lane, so nodes above those cannot vouch for it.
        stale = 1.0 - freshness if depth >= PLACE_DEPTH else 1.0
        estimate = node.estimates.get(move_id)
        if estimate is not None:
            doubt = PARENT_WEIGHT if depth <= INBORN_DEPTH else FOUND_PARENT_WEIGHT
            own = estimate.value - stale * estimate.strike
            value += (own - value) * estimate.count / (estimate.count + doubt)
    return value
