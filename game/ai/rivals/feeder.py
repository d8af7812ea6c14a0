"""The dummy in a drill: it shows one cue again and again, with others in between."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from game.ai.cue_book import CUE_BOOK
from game.ai.driver import Driver
from game.ai.reflexes import toward_foes_lane
from game.base.clock import to_ticks
from game.fight.spacing import STANDING_GAP
from game.fight.view import View
from game.moves.repertoire import Repertoire
from game.talk.orders import FoeCue

_REST_TICKS = to_ticks(0.5)  # before the next, for the coach's verdict
_LEEWAY = 0.35  # m inside an attack's reach, from which it is still a fair example


class Feed(NamedTuple):
    cue: FoeCue
    moves: tuple[str, ...]  # ids, one straight after another
    near: float  # m between pelvises, from which it is given
    far: float
    ticks: int  # by which it has been seen and answered, and has landed


FEEDS = {
    cue: [Feed(cue, moves, row.near, row.far, to_ticks(row.seconds)) for moves in row.ways]
    for cue, row in CUE_BOOK.items()
}


def feed_of(cue: FoeCue, move_id: str, repertoire: Repertoire) -> Feed:
    """An attack is fed from where it would land."""
    far = max(STANDING_GAP + _LEEWAY / 2, repertoire.routines[move_id].reach)
    return Feed(cue, (move_id,), far - _LEEWAY, far, to_ticks(CUE_BOOK[cue].seconds))


class Feeder(Driver):
    """A partner and not a rival, so it sees with no delay, and waits until the pupil is `ready`."""

    reaction_ticks = 0

    def __init__(
        self,
        wanted: Sequence[list[Feed]],
        others: Sequence[list[Feed]],
        ready: Callable[[], bool],
        rng: Random,
    ) -> None:
        """Each list holds the ways to show one cue."""
        self._wanted, self._others, self._ready, self._rng = wanted, others, ready, rng
        self._deck: list[Feed] = []
        self.start_round(1)

    def start_round(self, side: int) -> None:
        self.latest: tuple[int, Feed] | None = None  # with its tick
        self._under_way: list[str] = []
        self._ready_since: int | None = None

    def rested(self, tick: int) -> bool:
        return self._ready_since is not None and tick >= self._ready_since + _REST_TICKS

    def choose(self, view: View) -> str | None:
        tick = to_ticks(view.time)
        if self._under_way and self.latest and tick <= self.latest[0] + self.latest[1].ticks:
            return self._under_way.pop(0)
        if not self._ready():
            self._ready_since = None
            return None
        self._ready_since, feed = self._ready_since or tick, self._next_feed()
        if view.foe_lane != view.lane:
            return toward_foes_lane(view, self._rng)
        if view.distance > feed.far:
            return "forward"
        if view.distance < feed.near:
            return "back"
        if not self.rested(tick):
            return None
        self.latest, self._ready_since = (tick, self._deck.pop()), None
        first, *self._under_way = feed.moves
        return first

    def _next_feed(self) -> Feed:
        """Dealt in threes, of which one is something else: the cue is never long in coming, nor sure to."""
        if not self._deck:
            cues = [*(list(self._wanted) * 2)[: max(2, len(self._wanted))], self._rng.choice(self._others)]
            self._deck = [self._rng.choice(feeds) for feeds in cues]
            self._rng.shuffle(self._deck)
        return self._deck[-1]
