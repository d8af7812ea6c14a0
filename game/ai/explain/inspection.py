"""A look inside a brain: one situation at a time, and a place in its tree."""

from bisect import bisect_right

from game.ai.explain.situations import ordinary, typical
from game.ai.learner.brain import Brain
from game.ai.learner.growth import Condition
from game.ai.learner.perception import FEATURE_NUMBER, Situation, cue_in
from game.ai.learner.policy import Policy, Weighing
from game.ai.learner.praise_credit import blind_shares
from game.ai.learner.qtree import Node, path_to
from game.ai.learner.remarks import Credited
from game.moves.repertoire import Repertoire
from game.talk.orders import FoeCue

# Times in a situation, and how sure that makes a fighter.
_SURENESS = (
    (0, "Has never been here"),
    (1, "Only guessing"),
    (30, "Getting an idea"),
    (150, "Fairly sure"),
    (600, "Very sure"),
)
Way = tuple[Condition, ...]


class Inspection:
    def __init__(self, brain: Brain, repertoire: Repertoire, situation: Situation | None = None) -> None:
        self._brain, self._stance = brain, repertoire.stance
        self._repertoire, self._policy = repertoire, Policy(repertoire)
        self.look_at(situation or ordinary(self._stance))

    def look_at(self, situation: Situation, depth: int | None = None) -> None:
        """With a depth, the branches below it are left out."""
        self.situation, self._depth = situation, depth
        self.path = path_to(self._brain.tree, situation)[: None if depth is None else depth + 1]
        self.way: Way = tuple(self._condition(node, self._key(node)) for node in self.path[:-1])
        self.weighing: Weighing = self._policy.weigh(self._brain, situation, depth=depth)

    def browse(self, way: Way) -> None:
        self.look_at(self.picture_of(way), len(way))

    def picture_of(self, way: Way) -> Situation:
        return typical(self._brain.memory, way, self._stance)

    def branches(self) -> list[Way]:
        """The finer situations within this one or, where there are none, it and its neighbours."""
        at_leaf = not self.path[-1].children and len(self.path) > 1
        node, way = (self.path[-2], self.way[:-1]) if at_leaf else (self.path[-1], self.way)
        return [(*way, self._condition(node, key)) for key in sorted(node.children)]

    @property
    def visits(self) -> int:
        unexplored = self._depth is None and self.path[-1].feature is not None
        return 0 if unexplored else self.path[-1].visits

    @property
    def sureness(self) -> str:
        return [words for least, words in _SURENESS if self.visits >= least][-1]

    def judge(self, move_id: str, praise: bool) -> Credited:
        path = path_to(self._brain.tree, self.situation, grow=True)[
            : None if self._depth is None else self._depth + 1
        ]
        cue = cue_in(self.situation)
        blind = blind_shares(self._brain, self._repertoire, cue)
        cue = self._brain.judge(path, cue, move_id, praise, 1.0, blind)
        self.look_at(self.situation, self._depth)
        return Credited(praise, move_id, cue)

    @property
    def lessons(self) -> list[FoeCue]:
        """The cues whose praise and scolding bear on what is being looked at."""
        return [cue for cue in self._brain.lessons if cue == cue_in(self.situation) or not self.way]

    def forget(self) -> None:
        for cue in self.lessons:
            self._brain.forget_lesson(cue)
        self._brain.forget(self.path, self.way)
        self.look_at(self.situation, self._depth)

    def _key(self, node: Node) -> int:
        return bisect_right(node.edges, self.situation[FEATURE_NUMBER[node.feature or ""]])

    @staticmethod
    def _condition(node: Node, key: int) -> Condition:
        return (FEATURE_NUMBER[node.feature or ""], *node.child_range(key))
