"""How much each event matters. Effects, the camera, slow motion and highlights all ask here."""

from game.fight.events import Blocked, Event, Fell, Hit, Snapped
from game.fight.frame import Frame
from game.fight.scoring import LOCATION

_HEAVIEST_FORCE = 11.0  # points before location and staleness count: a jab has 4, and a roundhouse 9
_FORCE_PER_SPEED = 0.4  # for each m/s: the least that a blow has, even one that scores nothing
_FLOORING = 0.2  # more for a blow that floors
_BLOCK_PER_SPEED, _HEAVIEST_BLOCK = 0.03, 0.3  # for each m/s, and at most
_FALL = 0.6
_LAST_SECONDS = 0.6  # before the bell, in which there is no time to answer a blow


def weight_of(event: Event) -> float:
    """From 0, for what passes unnoticed, to 1."""
    match event:
        case Hit():
            force = event.points / max(0.2, event.freshness) / LOCATION[event.part]
            share = max(force, _FORCE_PER_SPEED * event.speed, 0.0) / _HEAVIEST_FORCE
            return min(1.0, share + _FLOORING * event.floors)
        case Blocked():
            return min(_HEAVIEST_BLOCK, _BLOCK_PER_SPEED * abs(event.speed))
        case Fell():
            return _FALL
    return 0.0


def ends_round(event: Event, frame: Frame) -> bool:
    """Whether it cuts the last string, settles a tie, or lands as the bell goes."""
    if isinstance(event, Snapped):
        return event.last
    return isinstance(event, Hit) and frame.seconds_left < _LAST_SECONDS
