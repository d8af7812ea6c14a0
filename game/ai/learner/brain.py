"""Everything that a fighter has learned."""

from msgspec import Struct, field

from game.ai.learner import growth
from game.ai.learner.memory import Memory
from game.ai.learner.qtree import Node, path_to, sprout
from game.ai.learner.reward import Decision
from game.formats.fighter_2 import SavedMemory


class SavedBrain(Struct):
    tree: Node | None = None
    memory: SavedMemory = field(default_factory=SavedMemory)


class Brain:
    def __init__(self, saved: SavedBrain | None = None) -> None:
        saved = saved or SavedBrain()
        self.tree = saved.tree or sprout(0)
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
