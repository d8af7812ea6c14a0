"""Which sounds a fight makes."""

from collections.abc import Iterable, Iterator

from game.drama.changes import has_fallen, has_filled_its_chi
from game.drama.collapse import Bonked
from game.drama.weight import weight_of
from game.fight.events import (
    Blocked,
    Bounced,
    Caught,
    Charged,
    Entered,
    Event,
    Fell,
    Fined,
    Grabbed,
    GripsBroken,
    Hit,
    Landed,
    Snapped,
    Swung,
    Warned,
)
from game.fight.frame import Frame

_FIRM, _HEAVY = 0.45, 0.72  # weights at which a knock drops in pitch
_FRAYED = 0.35  # of a string, at which it creaks
_SOUNDS: dict[type[Event], str] = {
    Warned: "clapper", Fined: "clapper", Fell: "chirp startled", Grabbed: "grab", GripsBroken: "block",
    Caught: "catch", Charged: "signature", Bonked: "bonk", Entered: "hurl",
}  # fmt: skip

Noise = tuple[str, float]  # a sound's name, and its share of full volume


def noises(before: Frame, frame: Frame, events: Iterable[Event]) -> Iterator[Noise]:
    for event in events:
        yield from _noises_of(event)
        if isinstance(event, Bounced) and "bouncy walls" in frame.party:
            yield "launch", 0.8
    if any(was < 1 <= wear for was, wear in zip(before.ground, frame.ground, strict=False)):
        yield "fall", 0.5
    for was, puppet in zip(before.puppets, frame.puppets, strict=True):
        if has_fallen(was, puppet):
            yield "fall", 1.0
        if has_filled_its_chi(was, puppet, frame):
            yield "chi full", 1.0
        if any(
            0 < now < _FRAYED and now < then for then, now in zip(was.strings, puppet.strings, strict=True)
        ):
            yield "creak", 1.0


def _noises_of(event: Event) -> Iterator[Noise]:
    weight = weight_of(event)
    match event:
        case Hit(thrown=True):
            yield "hurl", 1.0
        case Hit():
            yield (
                f"knock {'heavy' if weight >= _HEAVY else 'firm' if weight >= _FIRM else 'light'}",
                0.5 + weight / 2,
            )
            if event.launches or event.charged:
                yield "launch", 1.0
            if event.missile is not None or event.friendly:
                yield "chirp startled" if event.friendly else "bonk", 1.0
        case Blocked():
            yield "block", min(1.0, 0.4 + 2 * weight)
        case Swung():
            yield "whoosh foot" if event.striker.endswith(("foot", "knee")) else "whoosh hand", 1.0
        case Bounced():
            yield "wall drum", 0.4 + 0.6 * weight
        case Landed():
            yield "thud", 0.3 + 0.7 * weight
        case Snapped():
            yield "last snap" if event.last else "snap", 1.0
        case _ if type(event) in _SOUNDS:
            yield _SOUNDS[type(event)], 1.0
