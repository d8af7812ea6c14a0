"""How one side went about a round, counted from what happened."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, get_args

from game.base.clock import to_ticks
from game.fight.events import Began, Blocked, Bounced, Charged, Event, Hit, Snapped, Swung
from game.moves.repertoire import Repertoire
from game.moves.routine import Routine

_ANSWER_TICKS = to_ticks(0.7)  # after the foe's strike fails, within which an attack is a counter
Trait = Literal["attacks", "kicks", "low", "counters", "defences", "dodges", "seconds"]
Feat = Literal["knockdowns", "launches", "throws", "wall_bounces", "blocks", "signatures", "strings_cut"]
FEATS: tuple[Feat, ...] = get_args(Feat)
# Mine when the event is my own, and mine when it befalls the other.
_DONE: dict[type[Event], Feat] = {Charged: "signatures"}
_DEALT: dict[type[Event], Feat] = {Bounced: "wall_bounces", Blocked: "blocks", Snapped: "strings_cut"}


def _feats_of(event: Event, mine: bool) -> Iterator[Feat]:
    if feat := (_DONE if mine else _DEALT).get(type(event)):
        yield feat
    elif mine and isinstance(event, Hit) and event.floors and not event.juggle:
        yield "knockdowns"
        if event.thrown or event.launches:
            yield "throws" if event.thrown else "launches"


class Conduct:
    def __init__(self, side: int, repertoire: Repertoire) -> None:
        self._side, self._routines = side, repertoire.routines
        self.traits: Counter[Trait] = Counter()
        self.landed: Counter[str] = Counter()  # attacks that scored, by move id
        self.sequences: Counter[tuple[str, str]] = Counter()  # of two attacks in a row that both scored
        self.feats = dict.fromkeys(FEATS, 0)  # what it did to the other
        self._opening = -_ANSWER_TICKS  # when the foe last swung without hitting
        self._scored: tuple[str | None, str | None] = (None, None)  # the move before this one, and this one

    def observe(self, tick: int, events: Sequence[Event]) -> None:
        for event in events:
            for feat in _feats_of(event, event.side == self._side):
                self.feats[feat] += 1
            if event.side != self._side:
                if isinstance(event, Swung | Hit):
                    self._opening = tick if isinstance(event, Swung) else -_ANSWER_TICKS
            elif isinstance(event, Began):
                self._begin(tick, self._routines[event.move_id])
            elif isinstance(event, Hit) and event.points and not self._scored[1]:
                before, _ = self._scored = (self._scored[0], event.move_id)
                self.landed[event.move_id] += 1
                if before:
                    self.sequences[before, event.move_id] += 1

    def _begin(self, tick: int, routine: Routine) -> None:
        self._scored = (self._scored[1], None)
        if routine.strikes:
            strike = routine.strikes[0]
            self.traits["attacks"] += 1
            self.traits["kicks"] += strike.limb.endswith(("foot", "knee"))
            self.traits["low"] += strike.target.endswith("leg")
            self.traits["counters"] += tick - self._opening < _ANSWER_TICKS
            self._opening = -_ANSWER_TICKS
        elif not routine.casual:
            self.traits["defences" if routine.kind == "defence" else "dodges"] += 1
