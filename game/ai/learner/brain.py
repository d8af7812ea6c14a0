"""Everything that a fighter has learned."""

from msgspec import Struct, field

from game.ai.learner import growth
from game.ai.learner.memory import Memory, SavedMemory
from game.ai.learner.qtree import DEEPEST, Node, path_to, sprout
from game.ai.learner.reward import Decision


class SavedBrain(Struct, forbid_unknown_fields=True):
    tree: Node = field(default_factory=lambda: sprout(0))
    memory: SavedMemory = field(default_factory=SavedMemory)

    def __post_init__(self) -> None:
        level, count = [self.tree], 0
        for _ in range(DEEPEST + 1):
            count += len(level)
            level = [child for node in level for child in node.children.values()]
        if level or count > 2 * growth.MOST_NODES:
            raise ValueError("the brain's `tree` is bigger than any fighter grows")


class Brain:
    def __init__(self, saved: SavedBrain | None = None) -> None:
        saved = saved or SavedBrain()
        self.tree = saved.tree
        self.memory = Memory(saved.memory)
        self._unfiled: list[Decision] = []

    @property
    def nodes(self) -> int:
        return sum(1 for _ in self.tree.walk())

    def learn(self, decision: Decision) -> None:
        """Move the chosen move's values toward the decision's return."""
        for node in path_to(self.tree, decision.situation, grow=True):
            node.learn(decision.move_id, decision.outcome, decision.strike)
        self._unfiled.append(decision)

    def reflect(self) -> None:
        """Between rounds: file what happened, and grow where it calls for a finer view."""
        self._file()
        growth.grow(self.tree, self.memory)

    def doubt(self, move_id: str) -> None:
        """A move has been changed: what it used to earn is now only a hint, and worth testing."""
        self._file()
        self.memory.drop_move(move_id)
        for node in self.tree.walk():
            if estimate := node.estimates.get(move_id):
                estimate.count = min(estimate.count, 1.0)

    def forget_move(self, move_id: str) -> None:
        self.doubt(move_id)
        for node in self.tree.walk():
            node.estimates.pop(move_id, None)
            node.praise.pop(move_id, None)
            node.scolding.pop(move_id, None)

    def forget(self, path: list[Node], way: tuple[growth.Condition, ...]) -> None:
        """Wipe the end of a path. What the wider situations above it know, it will go on from."""
        self._file()
        self.memory.drop(growth.rows_within(self.memory, way))
        *wider, node = path
        for above in wider:
            above.unlearn(node)
        fresh = sprout(len(wider))
        for name in node.__struct_fields__:
            setattr(node, name, getattr(fresh, name))

    def saved(self) -> SavedBrain:
        self._file()
        return SavedBrain(self.tree, self.memory.saved())

    def _file(self) -> None:
        self.memory.add(self._unfiled)
        self._unfiled = []
