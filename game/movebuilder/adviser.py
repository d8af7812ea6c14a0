"""What the builder has found out about a draft so far. It works a little in each frame, and then rests."""

from collections.abc import Iterator
from itertools import repeat

from game.lab.report import rehearsed
from game.lab.survey import PLANNING_TICKS, Landing, distances_for, surveying, work_on
from game.movebuilder.draft import Draft, playable
from game.movebuilder.hints import Hint, hinting
from game.movebuilder.mends import Edit, mending
from game.moves.rulings import Rule, Ruling
from game.moves.stance import Stance


class Adviser:
    def __init__(self, draft: Draft, stance: Stance) -> None:
        self._draft, self._stance = draft, stance
        self._begin()

    def _begin(self) -> None:
        self._sketch = self._draft.sketch
        self._mends: dict[Ruling, Edit | None] = {}
        self._mending: tuple[Ruling, Iterator[None]] | None = None
        self._trying = self._try()
        self.landed: list[Landing] | None = None  # once it has been tried from every distance
        self.hint: Hint | None = None
        self.done = False

    def follow(self) -> None:
        """Forget whatever was about an older draft."""
        if self._draft.sketch.waypoints is not self._sketch.waypoints:
            self._begin()

    @property
    def mark(self) -> Ruling | None:
        """The selected pose's first, or else the move's. A lost leap goes before all that follows from it."""
        rulings, selected = self._draft.routine.rulings, self._draft.sketch.selected
        return min(
            rulings,
            key=lambda each: (each.waypoint != selected, each.rule is not Rule.BROUGHT_DOWN),
            default=None,
        )

    @property
    def mend(self) -> Edit | None:
        return self._mends.get(self.mark) if self.mark else None

    def work(self) -> None:
        self.follow()
        mark, work = self.mark, self._trying
        if mark and mark not in self._mends:
            if self._mending is None or self._mending[0] != mark:
                self._mending = (mark, self._mend(mark))
            work = self._mending[1]
        work_on(work)

    def _mend(self, ruling: Ruling) -> Iterator[None]:
        edit, sketch = None, self._sketch
        for edit in mending(sketch, self._draft.stance, self._draft.routine, ruling):
            yield from repeat(None, 0 if edit else PLANNING_TICKS * len(sketch.waypoints))
        self._mends[ruling] = edit

    def _try(self) -> Iterator[None]:
        sketch, routine = self._sketch, self._draft.routine
        if routine.strikes:
            self.landed = yield from surveying(
                rehearsed(playable(sketch), self._stance), distances_for(routine)
            )
            self.hint = yield from hinting(sketch, self._stance, routine, self.landed)
        self.done = True
