"""Everything that a fighter has learned."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct, field

from game.ai.learner import growth, taste
from game.ai.learner.memory import Memory
from game.ai.learner.order_book import Held, OrderBook
from game.ai.learner.perception import CUES, FEATURE_NUMBER
from game.ai.learner.qtree import Lesson, Node, path_to, sprout
from game.ai.learner.reward import Decision
from game.formats.fighter_2 import SavedMemory
from game.talk.orders import FoeCue

_A_LESSON = 2.5  # like verdicts at one cue, that are plainly about it
_LATELY = 200  # decisions


class SavedBrain(Struct):
    tree: Node | None = None
    memory: SavedMemory = field(default_factory=SavedMemory)
    orders: list[Held] = []
    lessons: dict[FoeCue, Lesson] = {}


class Brain:
    def __init__(self, saved: SavedBrain | None = None) -> None:
        saved = saved or SavedBrain()
        self.tree = saved.tree or sprout(0)
        self.memory = Memory(saved.memory)
        self.orders = OrderBook(saved.orders)
        self.lessons = saved.lessons  # the coach's verdicts that went with each cue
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
        self.orders.forget_move(move_id)
        for node in self.tree.walk():
            node.estimates.pop(move_id, None)
        for lesson in (*self.tree.walk(), *self.lessons.values()):
            lesson.praise.pop(move_id, None)
            lesson.scolding.pop(move_id, None)

    def likings_at(self, cue: FoeCue | None) -> dict[str, float]:
        """By move id: the share of a cue's answers that praise claims, or below 0 that scolding takes."""
        return self.likings_in(self.lessons[cue]) if cue and cue in self.lessons else {}

    def likings_in(self, lesson: Lesson) -> dict[str, float]:
        return taste.likings(lesson, self._overall())

    def tastes_on(self, path: list[Node]) -> dict[str, float]:
        """The likings that hold whatever the foe does."""
        return taste.tastes(path, self._overall()) if self.tree.praise or self.tree.scolding else {}

    def _overall(self) -> taste.Overall:
        return taste.overall(self.tree, self.lessons)

    def forget_lesson(self, cue: FoeCue) -> None:
        self.lessons.pop(cue, None)

    def uses(self, cue: FoeCue | None = None) -> Counter[str]:
        """Of each move lately, at one cue or anywhere."""
        self._file()
        return Counter(
            self.memory.latest(_LATELY, FEATURE_NUMBER["foe_cue"] if cue else None, CUES.index(cue))
        )

    def judge(
        self,
        path: list[Node],
        cue: FoeCue | None,
        move_id: str,
        praised: bool,
        amount: float,
        blind: Mapping[str, float],
    ) -> FoeCue | None:
        """File a verdict under its cue. Gives that, unless the move is so judged whatever the foe does."""
        places: list[Lesson] = [self.lessons.setdefault(cue, Lesson())] if cue else []
        here = sum(taste.verdicts_on(each, move_id, praised) for each in places)
        elsewhere = (
            taste.verdicts_on(each, move_id, praised) for key, each in self.lessons.items() if key != cue
        )
        # Odd verdicts scattered over other cues show that the cue is not the point.
        if cue is None or sum(each for each in elsewhere if each < _A_LESSON) > here + amount / 2:
            places, cue = [*places, *path], None
        if praised:
            taste.note_praise(places, move_id, amount, blind)
        else:
            taste.note_scolding(places, move_id, amount)
        return cue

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
        return SavedBrain(self.tree, self.memory.saved(), self.orders.held, self.lessons)

    def _file(self) -> None:
        self.memory.add(self._unfiled)
        self._unfiled = []
