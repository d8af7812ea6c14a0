"""What the builder has found out about a draft so far. It works a little in each frame, and then rests."""

from collections.abc import Iterator
from itertools import repeat

from game.lab.survey import PLANNING_TICKS, Landing, distances_for, surveying, work_on
from game.movebuilder.draft import Draft
from game.movebuilder.hints import Hint, hinting
from game.movebuilder.mends import LAST_RESORT, Edit, mending
from game.moves.rulings import Rule, Ruling

_MOST_MENDS = 40  # at one press, since one mend can call for another


class Adviser:
    def __init__(self, draft: Draft) -> None:
        self._draft, self._mends_left = draft, 0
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
        if self._mends_left:
            self._go_on_mending()

    def mend_all(self) -> None:
        """One mark at a time, as each mend is found. All of them are one thing to undo."""
        self._mends_left = _MOST_MENDS

    def stop_mending(self) -> None:
        self._mends_left = 0

    def _go_on_mending(self) -> None:
        if (mend := self.mend) and mend.words != LAST_RESORT:
            self._mends_left -= 1
            self._draft.rewrite(mend.waypoints, mend.selected, gesture="mends")
        elif not self.mark or self.mark in self._mends:
            self.stop_mending()

    def _mend(self, ruling: Ruling) -> Iterator[None]:
        edit, sketch = None, self._sketch
        for edit in mending(sketch, self._draft.stance, self._draft.routine, ruling):
            yield from repeat(None, 0 if edit else PLANNING_TICKS * len(sketch.waypoints))
        self._mends[ruling] = edit

    def _try(self) -> Iterator[None]:
        sketch, routine = self._sketch, self._draft.routine
        if routine.strikes:
            self.landed = yield from surveying(self._draft.repertoire, distances_for(routine))
            self.hint = yield from hinting(sketch, self._draft.written_stance, routine, self.landed)
        self.done = True
