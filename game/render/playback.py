"""Feeds ticks to an arena against the watcher's clock. Live rounds, replays and previews all run on this."""

from collections.abc import Callable, Sequence

from game.base.clock import TICKS_PER_SECOND
from game.drama.changes import Passed
from game.fight.events import Event
from game.fight.frame import Frame
from game.render.arena import Arena

_ROUNDING = 1e-6  # of a tick

NextTick = Callable[[], tuple[Frame, Sequence[Event]] | None]  # None when there are no more


def play(arena: Arena, seconds: float, next_tick: NextTick) -> list[Passed]:
    arena.update(seconds)
    arena.progress += arena.tempo.spend(seconds) * TICKS_PER_SECOND
    passed = []
    while arena.progress > 1 + _ROUNDING:
        if tick := next_tick():
            passed.append(Passed(arena.frame, tick[0], arena.show(*tick)))
        # A freeze holds the very frame of the blow.
        arena.progress = 1.0 if arena.tempo.frozen or not tick else arena.progress - 1
    return passed
