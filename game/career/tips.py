"""Which tip a player needs now: each is given as the thing first happens to them, and then let be."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Literal, get_args

from game.fight.events import Blocked, Caught, Charged, Event, Hit
from game.fight.frame import Footing, Frame

# The most urgent first.
Topic = Literal["target", "strings", "chi", "catch", "thrown", "throw", "juggle", "block", "tactic", "flip"]
TOPICS: tuple[Topic, ...] = get_args(Topic)

# The matches in which each is given: once for a fact, and a few times for a knack that is still not shown.
_TIMES: dict[Topic, int] = {"target": 2, "tactic": 2, "strings": 2, "chi": 3, "catch": 3, "throw": 2}
_TOO_QUICK_TO_COACH: set[Topic] = {"catch", "juggle"}
_SHOWN_SECONDS, _READ_SECONDS, _REST_SECONDS = 5.0, 2.5, 1.0
_WAITING_SECONDS = 4.0  # behind another, after which what called for it is forgotten
_BLOCKS, _HITS = 2, 4  # that a player meets before being told what answers them
_IDLE_SECONDS = 6.0  # with nothing else to say, before a move is offered for its own sake


class Tips:
    """For one seat in one match. `taught` counts the matches in which each has been given."""

    def __init__(
        self, side: int, topics: Collection[Topic], taught: Mapping[str, int], flip: str | None, pulls: bool
    ) -> None:
        """`flip` is the id of its flipping attack, and `pulls` whether the player picks every move."""
        self._side, self._flip, self._pulls = side, flip, pulls
        self.left = {topic for topic in topics if taught.get(topic, 0) < times_for(topic)}
        self.left -= set() if pulls else _TOO_QUICK_TO_COACH
        self.showing: Topic | None = None
        self.given: set[Topic] = set()  # for long enough to be read
        self.mastered: set[Topic] = set()  # the player has done it
        self._age = _REST_SECONDS  # since the last one came or went
        self._waiting: dict[Topic, float] = {}  # with the seconds for which each is still to the point
        self._met: Counter[Topic] = Counter()

    def watch(self, frame: Frame, events: Iterable[Event], seconds: float) -> None:
        self._age += seconds
        self._waiting = {topic: left - seconds for topic, left in self._waiting.items() if left > seconds}
        self._waiting |= dict.fromkeys(self._called_for(frame), 0.0)
        for event in events:
            self._waiting |= dict.fromkeys(self._met_in(event), _WAITING_SECONDS)
            self.mastered.update(self._shown_by(event) if self._pulls else ())
        self.left -= self.mastered
        if self.showing:
            if self._age >= _READ_SECONDS:
                self.given.add(self.showing)
                self.left.discard(self.showing)
            if self._age >= _SHOWN_SECONDS:
                self.put_away()
        elif self._age >= _REST_SECONDS and (due := self.left.intersection(self._waiting)):
            self.showing, self._age = min(due, key=TOPICS.index), 0.0

    def put_away(self) -> None:
        if self.showing:
            self.showing, self._age = None, 0.0

    def _called_for(self, frame: Frame) -> Iterator[Topic]:
        puppet = frame.puppets[self._side]
        if len(frame.puppets) > 2:
            yield from ("target", "tactic")
        if puppet.strings:
            yield "strings"
        if puppet.chi == 1:
            yield "chi"
        if puppet.footing is Footing.FLYING:
            yield "catch"
        if self._age >= _IDLE_SECONDS and not puppet.footing:
            yield "flip"

    def _met_in(self, event: Event) -> Iterator[Topic]:
        mine = event.side == self._side
        if isinstance(event, Blocked) and mine:
            self._met["throw"] += 1
            if self._met["throw"] >= _BLOCKS:
                yield "throw"
        elif isinstance(event, Hit) and mine and event.launches:
            yield "juggle"
        elif isinstance(event, Hit) and event.victim == self._side:
            self._met["block"] += not event.thrown
            if event.thrown or self._met["block"] >= _HITS:
                yield "thrown" if event.thrown else "block"

    def _shown_by(self, event: Event) -> Iterator[Topic]:
        if event.side != self._side:
            if isinstance(event, Blocked) and event.victim == self._side:
                yield "block"
        elif isinstance(event, Caught | Charged):
            topic: Topic = "catch" if isinstance(event, Caught) else "chi"
            if topic == self.showing or topic in self.given:  # or it was luck
                yield topic
        elif isinstance(event, Hit):
            done: dict[Topic, object] = {
                "throw": event.thrown,
                "juggle": event.juggle,
                "flip": event.move_id == self._flip,
            }
            yield from filter(done.__getitem__, done)


def times_for(topic: Topic) -> int:
    return _TIMES.get(topic, 1)


def taught_after(before: Mapping[str, int], seats: Collection[Tips]) -> dict[str, int]:
    """A match counts once, however many were told. A knack is done with when every player has shown it."""
    taught = dict(before)
    for topic in TOPICS:
        if seats and all(topic in seat.mastered for seat in seats):
            taught[topic] = times_for(topic)
        elif any(topic in seat.given for seat in seats):
            taught[topic] = before.get(topic, 0) + 1
    return taught
