"""How much each event matters. Effects, sounds, the camera, slow motion and highlights all ask here."""

from math import hypot
from typing import NamedTuple

from game.fight.events import (
    Blocked,
    Bounced,
    Caught,
    Charged,
    Event,
    Fell,
    Grabbed,
    GripsBroken,
    Hit,
    Landed,
    Snapped,
)
from game.fight.frame import Frame
from game.fight.scoring import LOCATION

_HEAVIEST_IMPULSE = 520.0  # N s: a jab has 180, and a front kick 380
_IMPULSE_PER_FORCE = 44.0  # N s for each point before location and staleness, where an old replay has none
_FLOORING = 0.1  # more for a blow that sends the body flying
_FASTEST_BLOCKED, _FASTEST_CRASH = 33.0, 7.0  # m/s that would weigh 1
_WEIGHTS: dict[type[Event], float] = {
    Fell: 0.6,
    Grabbed: 0.45,
    GripsBroken: 0.5,
    Caught: 0.25,
    Charged: 1.0,
    Snapped: 0.8,
}
_LAST_SECONDS = 0.6  # before the bell, in which there is no time to answer a blow

# Long enough to feel a blow land, and short enough not to break the rhythm.
_LONGEST_FREEZE = 0.12  # s, for a weight of 1


class Beat(NamedTuple):
    """What an event does to time, in seconds on the watcher's clock."""

    freeze: float = 0.0
    slow: float = 0.0


_SIGNATURE, _SIGNATURE_LANDS = Beat(0.5, 0.7), Beat(0.2, 0.7)
_SNAP, _LAST_BLOW = Beat(0.18, 0.45), Beat(0.2, 1.7)
_CUT_DOWN, _SKITTLE = Beat(0.18, 0.7), Beat(0.1, 0.4)  # one of a crowd, and one body flying into another
_IN_A_CROWD, _COMMON_CHI = 0.4, 0.3  # of a beat


def weight_of(event: Event) -> float:
    """From 0, for what passes unnoticed, to 1."""
    match event:
        case Hit(charged=True) | Snapped(last=True):
            return 1.0
        case Hit():
            force = abs(event.points) / max(0.2, event.freshness) / LOCATION[event.part]
            impulse = hypot(*event.impulse) or _IMPULSE_PER_FORCE * force
            return min(1.0, impulse / _HEAVIEST_IMPULSE + _FLOORING * event.floors)
        case Blocked():
            return min(1.0, abs(event.speed) / _FASTEST_BLOCKED)
        case Bounced() | Landed():
            return min(1.0, abs(event.speed) / _FASTEST_CRASH)
    return _WEIGHTS.get(type(event), 0.0)


def ends_round(event: Event, frame: Frame) -> bool:
    """Whether it cuts the last string of the last but one team, settles a tie, or lands as the bell goes."""
    if isinstance(event, Snapped):
        return event.last and len(frame.teams_standing) < 2
    return isinstance(event, Hit) and frame.seconds_left < _LAST_SECONDS


def beat_of(event: Event, frame: Frame) -> Beat:
    """Time stops for everybody, so it stops for less where more is going on, or where chi is no event."""
    if ends_round(event, frame):
        return _LAST_BLOW
    if isinstance(event, Snapped) and event.last:
        return _CUT_DOWN
    if isinstance(event, Hit) and event.missile is not None:
        return _SKITTLE
    freeze, slow = _beat_in_a_duel(event)
    charged = isinstance(event, Charged) or (isinstance(event, Hit) and event.charged)
    share = _COMMON_CHI if charged and "endless chi" in frame.party else 1.0
    share *= _IN_A_CROWD if len(frame.puppets) > 2 else 1.0
    return Beat(freeze * share, slow * share)


def _beat_in_a_duel(event: Event) -> Beat:
    match event:
        case Charged():
            return _SIGNATURE
        case Hit(charged=True):
            return _SIGNATURE_LANDS
        case Snapped():
            return _SNAP
        case Hit(thrown=False) | Blocked() | Grabbed() | GripsBroken():
            return Beat(_LONGEST_FREEZE * weight_of(event))
        case Bounced():
            return Beat(_LONGEST_FREEZE * weight_of(event) / 2)
    return Beat()


def spectacle_of(event: Event, frame: Frame) -> float:
    """What it adds to a highlight. Things that are seldom seen count for more than their weight."""
    worth = weight_of(event) * ends_round(event, frame)
    match event:
        case Hit():
            rare = 0.6 * event.charged + 0.5 * event.thrown + 0.3 * event.launches + 0.3 * event.juggle
            rare += 0.8 * (event.missile is not None) + 0.2 * event.friendly
            return worth + weight_of(event) + rare
        case Bounced() | Snapped():
            return worth + weight_of(event) / 2
    return worth
