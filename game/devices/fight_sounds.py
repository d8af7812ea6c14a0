"""Which sounds a fight makes."""

from collections.abc import Iterable, Iterator

from game.fight.events import Blocked, Event, Fell, Fined, Hit, Swung, Warned
from game.fight.frame import Footing, Frame

_FIRM, _HEAVY = 5.5, 9.0  # points at which a knock drops in pitch
_LOUDEST = 12.0  # points
_ON_THE_FLOOR = 0.3  # m: the hips of a falling body are this low as it lands

Noise = tuple[str, float]  # a sound's name, and its share of full volume


def noises(before: Frame, frame: Frame, events: Iterable[Event]) -> Iterator[Noise]:
    for event in events:
        if isinstance(event, Hit):
            weight = "heavy" if event.points >= _HEAVY else "firm" if event.points >= _FIRM else "light"
            yield f"knock {weight}", 0.5 + 0.5 * min(1.0, event.points / _LOUDEST)
        elif isinstance(event, Blocked):
            yield "block", min(1.0, 0.4 + event.speed / 15)
        elif isinstance(event, Swung):
            yield "whoosh foot" if event.striker.endswith(("foot", "knee")) else "whoosh hand", 1.0
        elif isinstance(event, Warned | Fined):
            yield "clapper", 1.0
        elif isinstance(event, Fell):
            yield "chirp startled", 1.0
    if any(was < 1 <= wear for was, wear in zip(before.ground, frame.ground, strict=False)):
        yield "fall", 0.5
    for was, puppet in zip(before.puppets, frame.puppets, strict=True):
        if puppet.footing is Footing.DOWN and puppet.bones[0][1] < _ON_THE_FLOOR <= was.bones[0][1]:
            yield "fall", 1.0
