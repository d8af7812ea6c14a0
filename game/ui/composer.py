"""An order put together from a menu, a few words at a time."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, get_args

import pygame

from game.talk.orders import FAMILIES, FOE_CUES, Aim, StandingOrder
from game.talk.sentences import as_they_do, sentence_for
from game.ui.menu import Button, grid
from game.ui.pager import Pager

_BLANK = "\N{HORIZONTAL ELLIPSIS}"
_GAP = 8
_MOVES_ACROSS, _MOVES_DOWN = 4, 6
# Each way to begin, an example of it, and the fields that it leaves to be chosen.
_OPENINGS: tuple[tuple[str, str, StandingOrder, tuple[str, ...]], ...] = (
    ("When they...", "When they kick, low block", StandingOrder("when"), ("cue", "move")),
    ("After...", "After the jab, sweep", StandingOrder("after"), ("first", "move")),
    ("More...", "More kicks", StandingOrder("more"), ("move",)),
    ("Less...", "Fewer punches", StandingOrder("less"), ("move",)),
    ("Never...", "Never jump", StandingOrder("never"), ("move",)),
    ("Go for...", "The head, the body or the legs", StandingOrder("aim"), ("aim",)),
    ("Stay close", "Where fists land", StandingOrder("range", range="close"), ()),
    ("Keep away", "Where only kicks land", StandingOrder("range", range="far"), ()),
)


class Composer:
    """`changed` is called when its buttons have, and `give` with each finished order."""

    def __init__(
        self,
        area: pygame.Rect,
        moves: Sequence[str],
        changed: Callable[[], object],
        give: Callable[[StandingOrder], object],
    ) -> None:
        self._area, self._changed, self._give = area, changed, give
        self._moves = {name: name for name in moves} | {
            family: f"any {family}" for family in FAMILIES if family not in moves
        }
        self._pager = Pager(list(self._moves), _MOVES_ACROSS * _MOVES_DOWN - 2)
        self._drafts: list[tuple[StandingOrder, tuple[str, ...]]] = []  # each with its fields still to choose

    @property
    def begun(self) -> bool:
        return bool(self._drafts)

    @property
    def so_far(self) -> str:
        """The sentence, as far as its first blank."""
        if not self._drafts:
            return ""
        draft, (wanted, *_) = self._drafts[-1]
        blank: dict[str, Any] = {wanted: _BLANK}
        sentence = sentence_for(replace(draft, **blank)).removesuffix(".")
        return (sentence if wanted == "move" else sentence.partition(_BLANK)[0] + _BLANK).strip()

    def finished_with(self, words: str) -> str:
        return self.so_far.replace(_BLANK, words) if self._drafts else words

    def take_up(self, draft: StandingOrder, wanted: tuple[str, ...]) -> None:
        if wanted:
            self._drafts.append((draft, wanted))
            self._changed()
        else:
            self.clear()
            self._give(draft)

    def clear(self) -> None:
        self._drafts = []

    def step_back(self) -> None:
        self._drafts.pop()
        self._changed()

    def buttons(self, turned: Callable[[], object]) -> list[Button]:
        """`turned` is called when only the page has changed."""
        if not self._drafts:
            return [
                Button(area, label, partial(self.take_up, draft, wanted), example, size=23)
                for (label, example, draft, wanted), area in zip(_OPENINGS, self._cells(2, 4), strict=True)
            ]
        wanted = self._drafts[-1][1][0]
        if wanted == "cue":
            return self._choices(
                {cue: as_they_do(cue) for cue in FOE_CUES}, self._cells(2, (len(FOE_CUES) + 1) // 2), 25
            )
        if wanted == "aim":
            return self._choices({aim: f"the {aim}" for aim in get_args(Aim)}, self._cells(1, 4), 25)
        *cells, spare, last = self._cells(_MOVES_ACROSS, _MOVES_DOWN)
        buttons = self._choices({name: self._moves[name] for name in self._pager.shown}, cells, 18)
        draft = self._drafts[-1][0]
        if wanted == "move" and draft.kind in ("when", "after"):
            forbid = partial(self.take_up, replace(draft, kind="never"), (wanted,))
            buttons.append(Button(spare, "never...", forbid, size=18))
        return buttons + self._pager.buttons(last, turned)

    def _choices(self, labels: dict[str, str], areas: Sequence[pygame.Rect], size: int) -> list[Button]:
        return [
            Button(area, label, partial(self._choose, value), size=size)
            for (value, label), area in zip(labels.items(), areas, strict=False)
        ]

    def _choose(self, value: Any) -> None:
        draft, wanted = self._drafts[-1]
        self.take_up(replace(draft, **{wanted[0]: value}), wanted[1:])

    def _cells(self, across: int, down: int) -> list[pygame.Rect]:
        area = self._area
        size = ((area.width + _GAP) // across - _GAP, (area.height + _GAP) // down - _GAP)
        cells = grid(across, size, area.topleft, _GAP)
        return [next(cells) for _ in range(across * down)]
